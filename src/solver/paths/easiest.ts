// The easiest path goes from one digit to the next. For each it scouts ahead by the steps of least effort until a digit
// can be placed, and then takes only the steps which that digit rests on.
import type { Board } from '../../grid/board.ts';
import type { Step, Technique } from '../../step/technique.ts';
import { isBasic } from '../../step/technique.ts';
import { stepsBehind } from '../dependencies.ts';
import { effortOf, leastEffortOf, mostTruthsOf, totalEffort } from '../effort.ts';
import { coreOf, distinctSteps } from '../naming.ts';
import { nextStep, stepsOf } from '../pipeline.ts';
import { openSingles, type Repertoire, stallOf } from '../repertoire.ts';
import { replay, spoils } from '../replay.ts';

/**
 * Steps this close to the least effort count as equally easy, and the one that leads furthest is taken. An extreme
 * technique gets no such allowance: it is used only where it is the easiest.
 */
const SLACK = 0.5;
/** A technique yields its simplest steps first, though not strictly by effort. It is left after this many too hard. */
const PATIENCE = 3;

export function* easiestPath(start: Board, repertoire: Repertoire): Generator<Step> {
  for (let board = start; board.openCount > 0; ) {
    const route = named(board, easiestRoute(board, repertoire), repertoire);
    yield* route;
    const last = route.at(-1);
    if (!last || last.finding.placements.length === 0) return;
    board = last.board.after(last.finding);
  }
}

/** The steps up to and including the next placement; where logic reaches none, all that it can still remove. */
function easiestRoute(start: Board, repertoire: Repertoire): Step[] {
  const [single] = openSingles(start, repertoire);
  if (single) return [single];
  const { techniques, singles, budget } = repertoire;
  const deductions = techniques.filter((technique) => !singles.includes(technique) && !technique.guesses);
  const routine = deductions.filter((technique) => isBasic(technique) || technique.level === 'easy');
  const advanced = deductions.filter((technique) => !routine.includes(technique) && !technique.isNet);
  const nets = deductions.filter((technique) => technique.isNet);
  const scouted: Step[] = [];
  let board = start;
  let reached = 0;
  while (!budget.exhausted) {
    let offers = easiestSteps(board, routine, repertoire, 0);
    if (offers.length === 0) offers = easiestSteps(board, advanced, repertoire, reached);
    if (offers.length === 0) offers = easiestSteps(board, nets, repertoire, reached);
    if (offers.length === 0) break;
    reached = Math.max(reached, effortOf(offers[0]));
    const direct = offers.flatMap((step) => routesBy([...scouted, step], board.after(step.finding), repertoire));
    if (direct.length > 0) return asSeen(start, best(direct, start, repertoire), repertoire);
    const round = scouted.length;
    for (const step of offers) {
      if (!step.finding.eliminations.some((item) => board.hasCandidate(item))) continue;
      if (scouted.slice(round).some((earlier) => spoils(earlier.finding, step))) continue;
      scouted.push(step);
      board = board.after(step.finding);
    }
    const joint = routesBy(scouted, board, repertoire);
    if (joint.length > 0) return asSeen(start, best(joint, start, repertoire), repertoire);
  }
  // Only logic that has run out calls for a guess, so here every step counts.
  const guesses = techniques.filter((technique) => technique.guesses);
  const guess = budget.exhausted ? undefined : nextStep(board, guesses, budget);
  return replay(start, guess ? [...scouted, guess] : scouted, repertoire);
}

/** The open steps of least effort, easiest first. Any up to `reached` are as good, since one that hard was needed. */
function easiestSteps(board: Board, techniques: readonly Technique[], { budget }: Repertoire, reached: number): Step[] {
  const weighed: { step: Step; effort: number }[] = [];
  let least = Number.POSITIVE_INFINITY;
  const ceilingOf = ({ level }: Technique): number => Math.max(least, reached) + (level === 'extreme' ? 0 : SLACK);
  for (const technique of techniques) {
    if (leastEffortOf(technique) > ceilingOf(technique)) continue;
    const reach = (): number => mostTruthsOf(technique, ceilingOf(technique));
    let tooHard = 0;
    for (const step of stepsOf(board, technique, budget, reach)) {
      const effort = effortOf(step);
      weighed.push({ step, effort });
      least = Math.min(least, effort);
      if (effort > ceilingOf(technique) && ++tooHard === PATIENCE) break;
    }
  }
  const easiest = weighed.filter(({ step, effort }) => effort <= ceilingOf(step.technique)).map(({ step }) => step);
  return [...distinctSteps(easiest)].sort((a, b) => effortOf(a) - effortOf(b));
}

/** A route for each digit that can be placed at the end of these steps. */
function routesBy(steps: readonly Step[], end: Board, repertoire: Repertoire): Step[][] {
  const last = steps[steps.length - 1];
  if (last.finding.placements.length > 0) return [stepsBehind(steps, last.finding.placements)];
  return openSingles(end, repertoire).map((single) => stepsBehind([...steps, single], single.finding.placements));
}

/** A route as it is walked. Its removals may open a single sooner, or a plainer one, and then that is its end. */
function asSeen(start: Board, scouted: readonly Step[], repertoire: Repertoire): Step[] {
  const route = replay(start, scouted, repertoire);
  for (const [at, { board }] of route.entries()) {
    const [single] = openSingles(board, repertoire);
    if (!single) continue;
    const taken = [...route.slice(0, at), single];
    const needed = stepsBehind(taken, single.finding.placements);
    return needed.length === taken.length ? taken : asSeen(start, needed, repertoire);
  }
  const needed = stepsBehind(route, route[route.length - 1].finding.placements);
  return needed.length === route.length ? route : asSeen(start, needed, repertoire);
}

/** A route under the narrowest names. Only one that is chosen is worth naming. A narrower step may reach a digit sooner. */
function named(start: Board, route: Step[], repertoire: Repertoire): Step[] {
  for (const [at, step] of route.entries()) {
    const core = coreOf(step, repertoire, 'singles');
    if (core === step) continue;
    const direct = routesBy([...route.slice(0, at), core], step.board.after(core.finding), repertoire);
    const mayDoMore = !route.slice(at + 1).some((next) => spoils(core.finding, next));
    const finding = mayDoMore ? core.finding : { ...core.finding, eliminations: step.finding.eliminations };
    const steps = direct.length > 0 ? best(direct, start, repertoire) : route.with(at, { ...core, finding });
    const reachesDigit = steps[steps.length - 1].finding.placements.length > 0;
    return named(start, (reachesDigit ? asSeen : replay)(start, steps, repertoire), repertoire);
  }
  return route;
}

/**
 * The route of least effort, with some allowance for the digits that it unlocks. Of equals, the one by better-known
 * patterns, which stand earlier in the pipeline, and then the one that removes more.
 */
function best(routes: readonly Step[][], start: Board, { techniques, singles, budget }: Repertoire): Step[] {
  const weighed = routes.map((route) => {
    const end = route.reduce((board, { finding }) => board.after(finding), start);
    const digits = start.openCount - stallOf(end, singles, budget).openCount;
    return {
      route,
      cost: totalEffort(route) / Math.sqrt(digits),
      rank: Math.max(...route.map(({ technique }) => techniques.indexOf(technique))),
      removes: route.reduce((sum, { finding }) => sum + finding.eliminations.length, 0),
    };
  });
  return weighed.sort((a, b) => a.cost - b.cost || a.rank - b.rank || b.removes - a.removes)[0].route;
}
