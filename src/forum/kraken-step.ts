// Sound chains from several cases as one step.
import { krakenFish } from '../../techniques/fish/kraken-fish.ts';
import { forcingChain } from '../../techniques/forcing/forcing-chain.ts';
import { type PatternFact, reasonsOf } from '../../techniques/shared/facts/fact.ts';
import { ruleFactsOf } from '../../techniques/shared/facts/rule-facts.ts';
import { inferencesIn, ruledOut } from '../../techniques/shared/links/chain.ts';
import type { Board } from '../grid/board.ts';
import { ascending, cellsOf, digitOf } from '../grid/candidate.ts';
import type { House } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Position } from '../solver/position.ts';
import { type Argument, assumed, type Fact, type Options, proveArgument } from '../step/argument/argument.ts';
import { sayCandidates } from '../step/argument/claims.ts';
import { tellArgument } from '../step/argument/tell.ts';
import { noteHouses } from '../step/notation.ts';
import { indexes } from '../step/picture.ts';
import { houseTruth } from '../step/proof/truth.ts';
import { type Description, NONE, type Step } from '../step/technique.ts';
import { sayHouses, sayOne } from '../step/wording.ts';
import { patternTechnique } from './chain-step.ts';
import { patternsAt, type SoundBranch } from './check-links.ts';
import { failWithout, fewest, plainSide, ruledOutByAll } from './held-sets.ts';
import { followSides, hasHeldSet, noteAsWritten, plainChain, sayEither, sayNoRoom } from './held-step.ts';
import { factSource, type Node, plainSource } from './written-links.ts';

const LARGEST_FISH = 4;

/** Throws a PuzzleError, `bad-cases`, if the cases leave one out. The step may have no effects. */
export function krakenStep(position: Position, sound: readonly SoundBranch[]): Step {
  const { board } = position;
  const { layout } = board;
  const entries = sound.map(({ entry }) => entry as Node);
  const { split, fact } = splitOf(position, ascending(entries.flat()));
  const tips = sound.map(({ links }, at) => links.at(-1)?.to ?? plainSide(entries[at]));
  const tipped = ascending(tips.flatMap(({ candidates }) => candidates));
  const seen = ruledOutByAll(board, tips);
  const [first, ...others] = sound.map(({ exit = NONE }) => exit);
  const written = first.filter((victim) => others.every((exit) => exit.includes(victim)));
  const isPlaced = written.length === 0 && tipped.length === 1;
  // The branches are told up to their victims where those are all, or where a sum reaches one that the tips do not see.
  const keepsExits = written.length > 0 && (seen.length === written.length || written.some((v) => !seen.includes(v)));
  const all = plainChain(sound);
  const branches = sound.map(({ links, exit }, at) => {
    const start = assumed(true, entries[at]);
    const tip = followSides(board, all, links, start);
    return { start, ends: [keepsExits && exit ? ruledOut(board, all, exit, tip) : tip] };
  });
  const argument: Argument = { kind: 'cases', branches, split };
  const ofPattern = patternTechnique([...(fact ? [fact] : []), ...all.links.map(({ source }) => source)]);
  const base = ofPattern ?? (split.kind === 'fact' && !fact ? krakenFish : forcingChain);
  const title = `${base.name} (${split.kind === 'fact' ? 'cases' : `${split.kind} verity`})`;
  const eliminations = isPlaced ? NONE : keepsExits ? written : seen;
  const finding = {
    placements: isPlaced ? tipped : NONE,
    eliminations,
    pattern: argument,
    inferences: inferencesIn(all),
  };
  const endsHeld = !keepsExits && tips.some(({ said }) => said);
  const describe = (): Description => ({
    ...tellArgument(layout, argument, finding, {
      title,
      ...(endsHeld && { closing: `So ${sayEither(layout, tips)}. ${sayNoRoom(layout, eliminations)}` }),
    }),
    ...(sound.some(hasHeldSet) && noteAsWritten(layout, argument, sound)),
  });
  return { technique: { ...base, prove: () => proveArgument(argument), describe }, board, finding };
}

/** Why one of the cases is true. */
function splitOf(position: Position, cases: Node): { split: Options; fact?: PatternFact } {
  const { board } = position;
  const plain = plainSource(board, cases);
  if (plain.kind !== 'fault') return { split: plain };
  const patterns = patternsAt(position);
  const fact = factSource([...ruleFactsOf(board), ...patterns], cases);
  const split = fact ? reasonsOf(board, [fact])(fact, cases).fact : fishFor(board, cases);
  if (split) return { split, fact };
  const isMixed = new Set(cases.map(digitOf)).size > 1 && cellsOf(cases).length > 1;
  const [ofPattern] = patterns.flatMap(({ noun, alternatives }) =>
    alternatives
      .filter((all) => all.length <= cases.length + 1 && cases.every((item) => all.includes(item)))
      .map(
        (all) =>
          `the ${noun} has another way out, ${sayCandidates(
            board.layout,
            all.filter((item) => !cases.includes(item)),
            'or',
          )}`,
      ),
  );
  const why =
    ofPattern ?? (isMixed ? 'they are neither the candidates of one cell nor the places of one digit' : plain.why);
  throw new PuzzleError('bad-cases', `Every link holds, but none of the cases need be true: ${why}.`);
}

/** A few houses that cannot each have the digit once these candidates are gone. */
function fishFor(board: Board, cases: Node): Fact | undefined {
  const { layout } = board;
  const digit = digitOf(cases[0]);
  if (cases.some((item) => digitOf(item) !== digit)) return undefined;
  const areShort = (houses: readonly House[]): boolean =>
    failWithout(
      board,
      houses.map((house) => houseTruth(house, digit)),
      cases,
    );
  const { rows, columns, boxes } = layout;
  const base = [rows, columns, [...rows, ...boxes], [...columns, ...boxes]]
    .filter(areShort)
    .map((houses) => fewest(houses, areShort))
    .find(({ length }) => length <= LARGEST_FISH);
  if (!base) return undefined;
  const statement = `Without ${sayCandidates(layout, cases, 'and')}, there is no way to fit ${sayOne(digit)} into each of ${sayHouses(base)}. Call this the fish.`;
  return {
    kind: 'fact',
    name: 'the fish',
    statement,
    notation: `${digit} ${noteHouses(base)}`,
    truths: base.map((house) => houseTruth(house, digit)),
    parts: [{ role: 'pattern', label: 'base', sentence: statement, houses: indexes(base) }],
  };
}
