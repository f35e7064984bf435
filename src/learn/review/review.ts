// A game, move by move, beside the easiest reasoning that was open at each. It sees only what was written, never what
// was thought, so it gives credit only where a step is the plain way to what the player did.
import { type Candidate, cellOf } from '../../grid/candidate.ts';
import type { Grid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { settles } from '../../solver/dependencies.ts';
import { effortOf, totalEffort } from '../../solver/effort.ts';
import { type Limits, running } from '../../step/budget.ts';
import { type ExplainedStep, explain } from '../../step/explained.ts';
import { isBasic, isSingleStep, levelRank, type Step, type Technique } from '../../step/technique.ts';
import { grouped } from '../../step/wording.ts';
import type { Game } from '../game/game.ts';
import { type Act, actsOf, positionBefore } from './acts.ts';
import { Reasoner } from './reasoner.ts';

/** A technique's id and name. */
export interface Named {
  readonly technique: string;
  readonly name: string;
}

/** Some steps, as far as a review tells them. */
export interface Reason {
  /** The name of each one's technique. */
  readonly names: readonly string[];
  readonly hardest: ExplainedStep;
  /** The position in which the hardest is taken, and its place among the steps. */
  readonly grid: Grid;
  readonly at: number;
}

/** `filled`: the singles key or a copy from paper wrote it. `guess`: it is right, but no short reasoning supports it. */
export type Verdict = 'reasoned' | 'hinted' | 'filled' | 'guess' | 'mistake';

/** A digit, or the candidates that one step rules out. */
export interface Turn extends Act {
  /** The further candidates that the same step ruled out. */
  readonly others: readonly Candidate[];
  readonly verdict: Verdict;
  /** All that was right on the board before it. */
  readonly grid: Grid;
  /** For it or, if it is a mistake, against it. Absent if the digit clashes, or if the search reached its limit. */
  readonly reason?: Reason;
  /** The easiest way to any digit. */
  readonly open?: Reason;
  /** The technique that a hint gave for it. */
  readonly hint?: Named;
  /** Since the turn before. */
  readonly milliseconds?: number;
  /** The techniques that it shows the player to have used unaided. */
  readonly credits: readonly Named[];
}

const MOST_ACTS = 2000;
/** A reason of this many steps is short, however easy another digit was. */
const SHORT = 3;
/** A reason with more steps than this beyond the medium level is never short. */
const MOST_ADVANCED = 2;
/** A reason within this much effort of the easiest is as good. */
const SLACK = 1;
const PATTERNS = levelRank('hard');

function rankOf(steps: readonly Step[]): number {
  return Math.max(0, ...steps.map(({ technique }) => levelRank(technique.level)));
}

function reasonOf(steps: readonly Step[]): Reason | undefined {
  const [hardest] = steps.toSorted((a, b) => rankOf([b]) - rankOf([a]) || effortOf(b) - effortOf(a));
  const names = steps.map(({ technique }) => technique.name);
  return hardest && { names, hardest: explain(hardest), grid: hardest.board.toGrid(), at: steps.indexOf(hardest) };
}

/** Whether a person could have seen it: it is no net, and not much longer or harder than the easiest way on. */
function isShort(steps: readonly Step[], open: readonly Step[]): boolean {
  if (steps.length === 0 || steps.some(({ technique }) => technique.isNet || technique.guesses)) return false;
  return (
    steps.length <= Math.max(SHORT, open.length + 1) &&
    steps.filter((step) => rankOf([step]) >= PATTERNS).length <= MOST_ADVANCED &&
    rankOf(steps) <= Math.max(PATTERNS, rankOf(open))
  );
}

/** Some chain stands behind most lucky guesses, so a digit earns none: only ruling out its victim does. */
function creditsOf({ isPlaced }: Act, steps: readonly Step[], open: readonly Step[]): readonly Step[] {
  const patterns = steps.filter(({ technique }) => !isSingleStep(technique));
  if (steps.length === 1 && isBasic(steps[0].technique)) return isPlaced ? steps : patterns;
  if (open.every(({ technique }) => isSingleStep(technique))) return [];
  if (!isPlaced) return steps.length === 1 && rankOf(steps) <= Math.max(PATTERNS, rankOf(open)) ? patterns : [];
  return rankOf(steps) <= PATTERNS && totalEffort(steps) <= totalEffort(open) + SLACK ? patterns : [];
}

/** The hint that came just before a move, or that told one of its steps, however long ago. */
function hintFor({ hints }: Game, act: Act, steps: readonly Step[], last?: Turn): Turn['hint'] {
  const isJustBefore = ({ move = -1 }: { move?: number }): boolean => move < act.move && move >= (last?.move ?? 0);
  const earlier = hints.filter(({ move = 0 }) => move < act.move);
  const told = earlier.length > 0 ? steps.map((step) => explain(step).notation) : [];
  return hints.findLast(isJustBefore) ?? earlier.find(({ step }) => told.includes(step));
}

function turnOf(game: Game, reasoner: Reasoner, act: Act, grid: Grid, before: readonly Turn[]): [Turn, Step?] {
  const { item, isPlaced, isWrong, by, clock } = act;
  const direct = isPlaced || isWrong ? undefined : reasoner.removal(grid, item);
  const open = reasoner.route(grid);
  const briefest = direct ? [direct] : reasoner.why(grid, item);
  // One hard chain may be less to read than several easy steps, but a player who took the easiest way on saw those.
  const isOnRoute = isPlaced && open.at(-1)?.finding.placements.includes(item);
  const steps = isOnRoute && (briefest.length === 0 || rankOf(briefest) > rankOf(open)) ? open : briefest;
  const last = before.at(-1);
  const hint = hintFor(game, act, steps, last);
  const verdictOf = (): Verdict => {
    if (isWrong) return 'mistake';
    if (by === 'singles' || by === 'copy') return 'filled';
    if (hint || by === 'hint') return 'hinted';
    return direct || by === 'chain' || isShort(steps, open) ? 'reasoned' : 'guess';
  };
  const verdict = verdictOf();
  // What was written before, or found by trying the cell's other digits, shows nothing. Nor does a game with the solution open.
  const isKnown = before.some((turn) => (turn.isWrong ? cellOf(turn.item) === cellOf(item) : turn.item === item));
  const isOwn = verdict === 'reasoned' && !isKnown && game.stepperVisits === 0;
  const turn = {
    ...{ ...act, others: [], verdict, grid, hint, reason: reasonOf(steps), open: reasonOf(open) },
    milliseconds: clock === undefined ? undefined : Math.max(0, clock - (last?.clock ?? 0)),
    credits: (isOwn ? creditsOf(act, steps, open) : []).map(({ technique: { id, name } }) => ({ technique: id, name })),
  };
  return [turn, direct];
}

/** Every turn of a game in the order made, undone ones too. Throws a PuzzleError if there are too many. */
export function reviewGame(game: Game, techniques: readonly Technique[], limits: Limits = {}): Turn[] {
  const moves = actsOf(game);
  if (moves.flat().length > MOST_ACTS) {
    const message = `The game has more than ${grouped(MOST_ACTS)} digits and removals, which is the limit.`;
    throw new PuzzleError('too-large', message, { limit: MOST_ACTS });
  }
  const reasoner = new Reasoner(techniques, game.solution, running(limits));
  const turns: Turn[] = [];
  /** The step behind the last turn, if that was a removal. */
  let removal: Step | undefined;
  for (const left of moves) {
    const placed: Candidate[] = [];
    while (left.length > 0) {
      // The digits of one move are taken in an order in which each is a single, if there is one.
      const singles =
        left.length > 1 && left[0].isPlaced ? reasoner.singles(positionBefore(game, left[0], placed)) : [];
      const next = left.findIndex(({ item }) => singles.includes(item));
      const [act] = left.splice(Math.max(0, next), 1);
      const last = turns.at(-1);
      if (
        last &&
        removal &&
        !act.isPlaced &&
        !act.isWrong &&
        act.isUndone === last.isUndone &&
        settles(removal, act.item)
      ) {
        const { move, clock } = act;
        const milliseconds = clock && (last.milliseconds ?? 0) + Math.max(0, clock - (last.clock ?? 0));
        turns[turns.length - 1] = { ...last, move, clock, milliseconds, others: [...last.others, act.item] };
        continue;
      }
      [turns[turns.length], removal] = turnOf(game, reasoner, act, positionBefore(game, act, placed), turns);
      if (act.isPlaced && !act.isWrong) placed.push(act.item);
    }
  }
  return turns;
}

/** The techniques that were used unaided, each once. */
export function techniquesUsed(turns: readonly Turn[]): Named[] {
  return [...new Map(turns.flatMap(({ credits }) => credits).map((used) => [used.technique, used])).values()];
}
