// Krakens, and chains through a held set. No technique finds them in the form written, so each is told from an Argument.
import { deathBlossom } from '../../techniques/als/death-blossom.ts';
import { ahsAic } from '../../techniques/chains/ahs-aic.ts';
import { alsAic } from '../../techniques/chains/als-aic.ts';
import { krakenFish } from '../../techniques/fish/kraken-fish.ts';
import { forcingChain } from '../../techniques/forcing/forcing-chain.ts';
import { type PatternFact, reasonsOf } from '../../techniques/shared/facts/fact.ts';
import { ruleFactsOf } from '../../techniques/shared/facts/rule-facts.ts';
import { type Chain, follow, inferencesIn, ruledOut, type StrongLink } from '../../techniques/shared/links/chain.ts';
import type { Board } from '../grid/board.ts';
import { ascending, type Candidate, cellsOf, digitOf } from '../grid/candidate.ts';
import type { House, Layout } from '../grid/layout.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import type { Position } from '../solver/position.ts';
import {
  type Argument,
  assumed,
  branchTo,
  type Fact,
  factsOf,
  forced,
  type Inference,
  type Options,
  proveArgument,
} from '../step/argument/argument.ts';
import { sayCandidates } from '../step/argument/claims.ts';
import { tellArgument } from '../step/argument/tell.ts';
import { noteHouses } from '../step/notation.ts';
import { indexes } from '../step/picture.ts';
import { cellTruth, houseTruth, type Truth } from '../step/proof/truth.ts';
import { type Description, type Finding, NONE, type Step, type Technique } from '../step/technique.ts';
import { sayHouses, sayOne } from '../step/wording.ts';
import { patternTechnique } from './chain-step.ts';
import { patternsAt, type SoundBranch, type SoundLink } from './check-links.ts';
import {
  failWithout,
  fewest,
  type Packed,
  plainSide,
  ruledOutByAll,
  type Side,
  sayPacked,
  saySide,
} from './held-sets.ts';
import { noteWritten } from './written.ts';
import { factSource, type Node, plainSource } from './written-links.ts';

const LARGEST_FISH = 4;

function plainLink({ from, to, source }: SoundLink): StrongLink[] {
  return from.said || to.said || source.kind === 'packed' ? [] : [{ from: from.candidates, to: to.candidates, source }];
}

export function hasHeldSet({ links }: SoundBranch): boolean {
  return links.some((link) => plainLink(link).length === 0);
}

/** The links of some branches that have no held set, as one chain. */
export function plainChain(branches: readonly SoundBranch[]): Chain {
  const links = branches.flatMap((branch) => branch.links.flatMap(plainLink));
  return { links, clashes: branches.flatMap(({ clashes }) => clashes), loop: branches[0].loop };
}

/** As `follow`, through held sets too. */
function followSides(board: Board, all: Chain, links: readonly SoundLink[], first?: Inference): Inference {
  return links.reduce((last, link) => {
    const { from, to, source } = link;
    if (plainLink(link).length > 0) return follow(board, all, last, plainLink(link));
    const packed = source.kind === 'set' ? { truths: source.segment.cells.map(cellTruth) } : (source as Packed);
    const off = last ? ruledOut(board, all, from.candidates, last) : assumed(false, from.candidates);
    const reason = { kind: 'rule', text: sayPacked(board, packed), truths: packed.truths } as const;
    return { ...forced(to.candidates, reason, [{ ...off, said: from.said?.[0] }]), said: to.said?.[1] };
  }, first) as Inference;
}

function sayEither(layout: Layout, sides: readonly Side[]): string {
  return [...new Set(sides.map((side) => saySide(layout, side, true)))].join(', or ');
}

function sayNoRoom(layout: Layout, victims: readonly Candidate[]): string {
  return `Whichever it is, there is no room for ${sayCandidates(layout, victims, 'or')}.`;
}

/** A step of `base` that is told and proved by its argument. */
function arguedStep(
  board: Board,
  base: Technique,
  finding: Finding<Argument>,
  wording: Parameters<typeof tellArgument>[3],
  branches: readonly SoundBranch[],
): Step {
  const { pattern: argument } = finding;
  const describe = (): Description => {
    const told = tellArgument(board.layout, argument, finding, wording);
    if (!branches.some(hasHeldSet)) return told;
    // The author's own nodes, since the teller has no notation for a held set.
    const facts = factsOf(argument).flatMap(({ notation }) => notation ?? []);
    const lines = branches.map(({ written }) => noteWritten(board.layout, written));
    const heading = facts.length > 0 ? [`${facts.join('; ')}:`] : [];
    const notation = [...heading, lines.join(' || ')].join(' ');
    return {
      ...told,
      notation,
      posted: lines.length > 1 ? [...heading, ...lines.join('\n||\n').split('\n')] : [notation],
    };
  };
  return { technique: { ...base, prove: () => proveArgument(argument), describe }, board, finding };
}

/** `stated` are the removals that the author drew, for which a part of the chain will do. */
export function heldStep(board: Board, branch: SoundBranch, stated: readonly Candidate[]): Step {
  const { layout } = board;
  const { links, loop } = branch;
  const all = plainChain([branch]);
  const argument: Argument = { kind: 'chain', branch: branchTo([followSides(board, all, links)]) };
  const ends = [links[0].from, links[links.length - 1].to];
  const weak = loop ? links.slice(1).map(({ from }, at) => [links[at].to, from]) : [];
  const parts = links.flatMap(({ from }, at) => links.slice(loop ? 0 : at).map(({ to }) => [from, to]));
  const eliminations: Candidate[] = [];
  const closing = [
    `So ${sayEither(layout, ends)}.`,
    ...(loop ? ['Those two rule each other out, so the links close into a loop.'] : []),
  ];
  for (const pair of [ends, ...weak, ...parts]) {
    const isPart = parts.includes(pair);
    if (isPart && stated.every((item) => eliminations.includes(item))) break;
    const victims = ruledOutByAll(board, pair).filter((item) => !eliminations.includes(item));
    if (!victims.some((item) => !isPart || stated.includes(item))) continue;
    eliminations.push(...victims);
    if (pair !== ends) closing.push(`The same links show that ${sayEither(layout, pair)}.`);
    closing.push(sayNoRoom(layout, victims));
  }
  const isHidden = ({ source }: SoundLink): boolean =>
    source.kind === 'hidden-set' || (source.kind === 'packed' && source.truths.every(({ kind }) => kind === 'house'));
  const base = patternTechnique(all.links.map(({ source }) => source)) ?? (links.some(isHidden) ? ahsAic : alsAic);
  const plan = `This chain shows that ${sayEither(layout, ends)}.`;
  const effects = { placements: NONE, eliminations: ascending(eliminations) };
  const finding = { ...effects, pattern: argument, inferences: 2 * links.length };
  return arguedStep(board, base, finding, { title: base.name, plan, closing: closing.join(' ') }, [branch]);
}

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
  const eliminations = isPlaced ? NONE : keepsExits ? written : seen;
  const digit = digitOf(tipped[0]);
  const isPetal = ({ links }: SoundBranch): boolean =>
    links.length === 1 && ['set', 'cell'].includes(links[0].source.kind);
  const isBlossom =
    split.kind === 'cell' &&
    sound.every(isPetal) &&
    !sound.some(hasHeldSet) &&
    tipped.every((item) => digitOf(item) === digit);
  const base = ofPattern ?? (isBlossom ? deathBlossom : split.kind === 'fact' && !fact ? krakenFish : forcingChain);
  const kind = isBlossom ? `on ${digit}` : split.kind === 'fact' ? '(cases)' : `(${split.kind} verity)`;
  const effects = { placements: isPlaced ? tipped : NONE, eliminations };
  const finding = { ...effects, pattern: argument, inferences: inferencesIn(all) };
  const endsHeld = !keepsExits && tips.some(({ said }) => said);
  const closing = endsHeld ? `So ${sayEither(layout, tips)}. ${sayNoRoom(layout, eliminations)}` : undefined;
  return arguedStep(board, base, finding, { title: `${base.name} ${kind}`, closing }, sound);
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
  const [ofPattern] = patterns.flatMap(({ noun, alternatives }) => {
    const all = alternatives.find((own) => own.length <= cases.length + 1 && cases.every((item) => own.includes(item)));
    const others = all?.filter((item) => !cases.includes(item));
    return others ? `the ${noun} has another way out, ${sayCandidates(board.layout, others, 'or')}` : [];
  });
  const why =
    ofPattern ?? (isMixed ? 'they are neither the candidates of one cell nor the places of one digit' : plain.why);
  throw new PuzzleError('bad-cases', `Every link holds, but none of the cases need be true: ${why}.`);
}

/** A few houses that cannot each have the digit once these candidates are gone. */
function fishFor(board: Board, cases: Node): Fact | undefined {
  const { layout } = board;
  const digit = digitOf(cases[0]);
  if (cases.some((item) => digitOf(item) !== digit)) return undefined;
  const truthsOf = (houses: readonly House[]): Truth[] => houses.map((house) => houseTruth(house, digit));
  const areShort = (houses: readonly House[]): boolean => failWithout(board, truthsOf(houses), cases);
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
    truths: truthsOf(base),
    parts: [{ role: 'pattern', label: 'base', sentence: statement, houses: indexes(base) }],
  };
}
