// Why a mark in a drill does not follow, as something to see on the board. Like a technique, it never uses the solution.
import type { Board } from '../grid/board.ts';
import { type Candidate, candidate, cellOf, digitOf } from '../grid/candidate.ts';
import { digitBit } from '../grid/digits.ts';
import type { House } from '../grid/layout.ts';
import { explain, proofOf } from '../step/explained.ts';
import { indexes, type Part, type Picture } from '../step/picture.ts';
import { clausesOf } from '../step/proof/checker.ts';
import { copyOf, drop, isPossible, refute, take, trialOn } from '../step/proof/refute.ts';
import type { Step } from '../step/technique.ts';
import { sayCandidate, sayCells, sayDigits, sayList } from '../step/wording.ts';

/** A candidate that the learner placed or removed. */
export interface Claim {
  readonly item: Candidate;
  readonly isPlaced: boolean;
}

export interface Objection {
  readonly paragraphs: readonly string[];
  readonly picture: Picture;
}

/** More digits than this are left to the board. */
const MOST_NAMED = 6;

function yours(item: Candidate): Part {
  return { role: 'fin', label: 'your answer', cells: [cellOf(item)], candidates: [item] };
}

/** A way for all that a step rests on to hold, and for the claim to be false. There is none if the step proves it. */
function counterexample(step: Step, { item, isPlaced }: Claim): Candidate[] | undefined {
  const { board } = step;
  const { layout } = board;
  const trial = trialOn(board);
  const claims = clausesOf(board, proofOf(step), trial);
  const holdsWith = (option: Candidate): boolean => {
    const further = copyOf(trial);
    take(layout, further, option);
    return refute(layout, claims, further) === 'holds';
  };
  if (isPlaced) drop(trial, item);
  else take(layout, trial, item);
  if (refute(layout, claims, copyOf(trial)) === 'refuted') return undefined;
  const taken: Candidate[] = [];
  for (const choice of claims.choices) {
    if (choice.some((option) => trial.taken[cellOf(option)] === digitOf(option))) continue;
    const option = choice.find((each) => isPossible(trial, each) && holdsWith(each));
    if (option === undefined) continue;
    take(layout, trial, option);
    taken.push(option);
  }
  return taken;
}

/** Whether the reasoning of a step proves a claim, although the step may not list it. */
export function proves(step: Step, claim: Claim): boolean {
  return counterexample(step, claim) === undefined;
}

function otherCandidates(board: Board, item: Candidate): Objection | undefined {
  const cell = cellOf(item);
  const others = board.candidates(cell) & ~digitBit(digitOf(item));
  if (others === 0) return undefined;
  const [name, digits] = [board.layout.nameOf[cell], sayDigits(others, 'or')];
  const candidates = board.candidatesIn([cell], others);
  return {
    paragraphs: [`${name} could also be ${digits}. Nothing on the board rules that out yet.`],
    picture: {
      parts: [
        { role: 'cover', label: 'the cells that it sees', cells: board.layout.peersOf[cell] },
        yours(item),
        { role: 'on', label: 'also possible', candidates },
      ],
    },
  };
}

function otherPlaces(board: Board, item: Candidate): Objection | undefined {
  const { layout } = board;
  const [cell, digit] = [cellOf(item), digitOf(item)];
  const othersIn = (house: House): number[] => board.cellsIn(house, digit).filter((other) => other !== cell);
  const houses = layout.housesOf[cell].toSorted((a, b) => Number(b.kind === 'box') - Number(a.kind === 'box'));
  if (houses.some((house) => othersIn(house).length === 0)) return undefined;
  const [first, ...rest] = houses.map((house) => `${sayCells(layout, othersIn(house), 'or')} in ${house.name}`);
  const candidates = houses.flatMap(othersIn).map((other) => candidate(other, digit));
  return {
    paragraphs: [
      `${digit} could also go in ${first}, so nothing forces it into ${layout.nameOf[cell]} yet.`,
      `It is the same along the lines: ${rest.join('; ')}.`,
    ],
    picture: {
      parts: [
        { role: 'cover', label: 'its houses', houses: indexes(houses) },
        yours(item),
        { role: 'on', label: 'could also go here', candidates },
      ],
    },
  };
}

/** The step's own pattern, filled in so that it holds with the learner's candidate true. */
function patternHolds(step: Step, claim: Claim): Objection {
  const { board } = step;
  const { name, picture } = explain(step);
  const way = counterexample(step, claim) ?? [];
  const named =
    way.length > 0 && way.length <= MOST_NAMED && sayList(way.map((item) => sayCandidate(board.layout, item)));
  const how = way.length > 0 ? `, with ${named || 'the digits that are marked'}` : '';
  const [digit, cell] = [digitOf(claim.item), board.layout.nameOf[cellOf(claim.item)]];
  const backdrop = picture.parts
    .filter(({ role, cells = [], houses = [] }) => role !== 'fin' && cells.length + houses.length > 0)
    .map((part) => ({ ...part, candidates: [] }));
  return {
    paragraphs: [
      `${cell} could still be ${digit}. Suppose that it is: the ${name} drawn here works out all the same${how}.`,
      'Remove a candidate only if it fails whichever way the pattern is filled.',
    ],
    picture: { parts: [...backdrop, { role: 'on', label: 'one way to fill it', candidates: way }, yours(claim.item)] },
  };
}

/** Why a claim does not follow from `step`, the instance that the learner came nearest to. */
export function objectionTo(claim: Claim, step: Step): Objection {
  const { board, technique } = step;
  const { item, isPlaced } = claim;
  if (!isPlaced) return patternHolds(step, claim);
  const [inCell, inHouses] = [otherCandidates(board, item), otherPlaces(board, item)];
  const isAboutHouses = proofOf(step).some(({ kind }) => kind === 'house');
  if (inCell && inHouses) return isAboutHouses ? inHouses : inCell;
  // The digit is forced after all, but not in the way that is being practised.
  const name = board.layout.nameOf[cellOf(item)];
  const reason = inCell ? 'it has no other place in one of its houses' : 'no other digit fits there';
  const shown = isAboutHouses ? inHouses : inCell;
  return {
    paragraphs: [
      `${digitOf(item)} does go in ${name}, because ${reason}. But that is no ${technique.name}.`,
      ...(shown ? [`Look at it the other way: ${sayAlternatives(board, item, isAboutHouses)}.`] : []),
    ],
    picture: shown?.picture ?? { parts: [yours(item)] },
  };
}

function sayAlternatives(board: Board, item: Candidate, isAboutHouses: boolean): string {
  const others = sayDigits(board.candidates(cellOf(item)) & ~digitBit(digitOf(item)), 'or');
  return isAboutHouses
    ? `each of its houses has another place for ${digitOf(item)}`
    : `the digits that it sees leave it ${others} as well`;
}
