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
export interface LearnerMark {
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

/** A way for all that a step rests on to hold, and for the mark to be false. There is none if the step proves it. */
function counterexample(step: Step, { item, isPlaced }: LearnerMark): Candidate[] | undefined {
  const { board } = step;
  const { layout } = board;
  const trial = trialOn(board);
  const clauses = clausesOf(board, proofOf(step), trial);
  const holdsWith = (option: Candidate): boolean => {
    const further = copyOf(trial);
    take(layout, further, option);
    return refute(layout, clauses, further) === 'holds';
  };
  if (isPlaced) drop(trial, item);
  else take(layout, trial, item);
  if (refute(layout, clauses, copyOf(trial)) === 'refuted') return undefined;
  const taken: Candidate[] = [];
  for (const choice of clauses.choices) {
    if (choice.some((option) => trial.taken[cellOf(option)] === digitOf(option))) continue;
    const option = choice.find((each) => isPossible(trial, each) && holdsWith(each));
    if (option === undefined) continue;
    take(layout, trial, option);
    taken.push(option);
  }
  return taken;
}

/** Whether the reasoning of a step proves a mark, although the step may not list it. */
export function proves(step: Step, mark: LearnerMark): boolean {
  return counterexample(step, mark) === undefined;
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

/** For a learner who is still to find the pattern, and so must not be shown it. `name`: the drill's technique. */
export function nothingRemoves({ layout }: Board, item: Candidate, name?: string): Objection {
  const [digit, cell] = [digitOf(item), layout.nameOf[cellOf(item)]];
  return {
    paragraphs: [
      `${cell} could still be ${digit}: no ${name ? `${name} on this board` : 'step that you have learnt'} removes it.`,
      `Test your pattern: suppose that ${cell} is ${digit}. The removal holds only if the pattern then cannot be filled.`,
    ],
    picture: { parts: [yours(item)] },
  };
}

/** The step's own pattern, filled in so that it holds with the learner's candidate true. */
function patternHolds(step: Step, mark: LearnerMark): Objection {
  const { board } = step;
  const { name, picture } = explain(step);
  const way = counterexample(step, mark) ?? [];
  const named =
    way.length > 0 && way.length <= MOST_NAMED && sayList(way.map((item) => sayCandidate(board.layout, item)));
  const how = way.length > 0 ? `, with ${named || 'the digits that are marked'}` : '';
  const [digit, cell] = [digitOf(mark.item), board.layout.nameOf[cellOf(mark.item)]];
  const backdrop = picture.parts
    .filter(({ role, cells = [], houses = [] }) => role !== 'fin' && cells.length + houses.length > 0)
    .map((part) => ({ ...part, candidates: [] }));
  return {
    paragraphs: [
      `${cell} could still be ${digit}. Suppose that it is: the ${name} drawn here works out all the same${how}.`,
      'Remove a candidate only if it fails whichever way the pattern is filled.',
    ],
    picture: { parts: [...backdrop, { role: 'on', label: 'one way to fill it', candidates: way }, yours(mark.item)] },
  };
}

/** Why a mark does not follow from `step`, the instance that the learner came nearest to. */
export function objectionTo(mark: LearnerMark, step: Step): Objection {
  const { board, technique } = step;
  const { item, isPlaced } = mark;
  if (!isPlaced) return patternHolds(step, mark);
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
