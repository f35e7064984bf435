// The saved form of a game, which docs/playing.md describes. It is a promise to users, so it shares no type with the
// model: cells go by name and digits are written out. Moves are kept as what they wrote, and replayed on reading.

import * as v from 'valibot';
import { printable, quoted } from '../../formats/printable.ts';
import { fromPuzzleObject, toPuzzleObject } from '../../formats/puzzle-object.ts';
import { candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { cellName, parseCell } from '../../grid/cell-names.ts';
import { type Digits, digitBit, digitSet, digitsOf } from '../../grid/digits.ts';
import { digitLine, type Grid, restarted } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { clueDomains, examine } from '../../solver/examine.ts';
import { search } from '../../solver/search/search.ts';
import type { Link } from '../../step/picture.ts';
import type { Game, Moment } from './game.ts';
import { type History, lineTo } from './history.ts';
import type { ChainNode } from './links.ts';
import { BLANK_SQUARE, type Changes, changed, changesBetween, type Square } from './sheet.ts';

/** Version 2 only adds fields. Without a `timeline`, each move follows the one before it, and has no time. */
export const GAME_VERSION = 2;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const digit = v.pipe(v.string(), v.regex(/^[1-9]$/));
const digits = v.pipe(v.string(), v.regex(/^[1-9]+$/));
const colour = v.picklist(['a', 'b', 'c', 'd']);

const storedCell = v.strictObject({
  digit: v.optional(digit),
  marks: v.optional(digits),
  struck: v.optional(digits),
  snyder: v.optional(digits),
  colours: v.optional(v.record(digit, colour)),
  colour: v.optional(colour),
});
const storedCells = v.record(v.string(), storedCell);

const storedNode = v.object({ digit, cells: v.pipe(v.array(v.string()), v.nonEmpty()) });
const storedMoment = v.object({
  after: count,
  milliseconds: v.optional(count),
  by: v.optional(v.picklist(['hint', 'chain', 'singles', 'mend', 'copy'])),
  links: v.optional(v.array(v.object({ from: storedNode, to: storedNode, strong: v.boolean() }))),
});

const storedGame = v.object({
  puzzle: v.unknown(),
  solution: digits,
  label: v.optional(v.string()),
  level: v.optional(v.picklist(['easy', 'medium', 'hard', 'unfair', 'extreme'])),
  techniques: v.optional(v.array(v.string())),
  chapter: v.optional(v.string()),
  start: storedCells,
  moves: v.array(storedCells),
  timeline: v.optional(v.array(storedMoment)),
  played: count,
  tip: v.optional(count),
  bookmark: v.optional(count),
  automaticMarks: v.boolean(),
  cursor: v.string(),
  milliseconds: count,
  hints: v.array(v.object({ technique: v.string(), name: v.string(), step: v.string(), move: v.optional(count) })),
  stepperVisits: count,
});

const fileHead = v.looseObject({ version: v.pipe(count, v.minValue(1)) });
/** Enough to count the solutions of all but the slowest killers. */
const COUNTING_WORK = 5_000_000;

type StoredCell = v.InferOutput<typeof storedCell>;
type StoredCells = v.InferOutput<typeof storedCells>;
type StoredNode = v.InferOutput<typeof storedNode>;
type StoredGame = v.InferOutput<typeof storedGame>;

function toStoredCell({ digit, marks, struck, snyder, colours, colour }: Square): StoredCell {
  return {
    ...(digit > 0 && { digit: String(digit) }),
    ...(marks > 0 && { marks: digitsOf(marks).join('') }),
    ...(struck > 0 && { struck: digitsOf(struck).join('') }),
    ...(snyder > 0 && { snyder: digitsOf(snyder).join('') }),
    ...(Object.keys(colours).length > 0 && { colours }),
    ...(colour && { colour }),
  };
}

export function toStoredGame(game: Game): StoredGame {
  const { puzzle, history } = game;
  const { size } = puzzle.rules;
  const named = (changes: Changes): [string, StoredCell][] =>
    changes.map(([cell, square]) => [cellName(cell, size), toStoredCell(square)]);
  const node = (items: ChainNode): StoredNode => ({
    digit: String(digitOf(items[0])),
    cells: items.map((item) => cellName(cellOf(item), size)),
  });
  const { states, parents } = history;
  const moves = states.slice(1).map((moment, at) => ({ moment, after: parents[at + 1] }));
  return {
    puzzle: toPuzzleObject(puzzle),
    solution: digitLine(game.solution),
    label: game.label,
    level: game.level,
    techniques: game.techniques?.slice(),
    chapter: game.chapter,
    start: Object.fromEntries(named([...states[0].sheet.entries()]).filter(([, cell]) => Object.keys(cell).length > 0)),
    moves: moves.map(({ moment, after }) =>
      Object.fromEntries(named(changesBetween(states[after].sheet, moment.sheet))),
    ),
    timeline: moves.map(({ moment: { milliseconds, by, links }, after }) => ({
      after,
      milliseconds,
      by,
      links:
        links === states[after].links
          ? undefined
          : links.map(({ from, to, strong }) => ({ from: node(from), to: node(to), strong })),
    })),
    played: history.played,
    tip: history.tip,
    bookmark: game.bookmark,
    automaticMarks: game.hasAutomaticMarks,
    cursor: cellName(game.cursor, size),
    milliseconds: Math.round(game.milliseconds),
    hints: game.hints.map(({ technique, name, step, move }) => ({ technique, name, step, move })),
    stepperVisits: game.stepperVisits,
  };
}

function readCell(name: string, { rules }: Grid): number {
  const cell = parseCell(name, rules.size);
  if (cell === undefined) throw new Error(`${name} is no cell of the puzzle.`);
  return cell;
}

function readDigits(text: string, { rules }: Grid): Digits {
  const listed = [...text].map(Number);
  if (listed.some((digit) => digit > rules.size)) throw new Error(`${text} has a digit too high for the puzzle.`);
  return digitSet(listed);
}

function readChanges(cells: StoredCells, puzzle: Grid): Changes {
  return Object.entries(cells).map(([name, { digit, marks, struck, snyder, colours = {}, colour }]) => {
    const cell = readCell(name, puzzle);
    if (puzzle.givens[cell] && (digit || marks || struck || snyder)) throw new Error(`${name} is a given.`);
    const read = (text = ''): Digits => readDigits(text, puzzle);
    const [entry = 0] = digitsOf(read(digit));
    return [cell, { digit: entry, marks: read(marks), struck: read(struck), snyder: read(snyder), colours, colour }];
  });
}

/** Replays the moves. */
function readHistory(
  { start, moves, timeline, played, tip = moves.length, bookmark = 0 }: StoredGame,
  puzzle: Grid,
): History<Moment> {
  const node = ({ digit, cells }: StoredNode): ChainNode =>
    cells.map((name) => candidate(readCell(name, puzzle), digitsOf(readDigits(digit, puzzle))[0]));
  const blank = puzzle.givens.map(() => BLANK_SQUARE);
  const states: Moment[] = [{ sheet: changed(blank, readChanges(start, puzzle)), links: [] }];
  const parents = [0];
  for (const [at, move] of moves.entries()) {
    const { after, links, ...note } = timeline?.[at] ?? { after: at };
    if (after > at) throw new Error('A move follows a later one.');
    const drawn = links?.map(({ from, to, strong }): Link => ({ from: node(from), to: node(to), strong }));
    states.push({
      sheet: changed(states[after].sheet, readChanges(move, puzzle)),
      links: drawn ?? states[after].links,
      ...note,
    });
    parents.push(after);
  }
  const history = { states, parents, played, tip };
  if (Math.max(tip, bookmark) > moves.length || !lineTo(history, tip).includes(played)) {
    throw new Error('The game stands at a move that was not made.');
  }
  return history;
}

/** The coach trusts the solution, so one that does not solve the puzzle must not get through. */
function readSolution(text: string, puzzle: Grid): number[] {
  const solution = [...text].map(Number);
  const domains = clueDomains(puzzle).map((digits, cell) => digits & digitBit(solution[cell]));
  const fits = solution.length === domains.length && domains.every(Boolean);
  if (!fits || search(layoutOf(puzzle.rules), domains).solutions.length === 0) {
    throw new Error('The solution does not solve the puzzle.');
  }
  return solution;
}

/** Throws if the fields are not those of a saved game. */
export function fromStoredGame(fields: unknown): Game {
  const stored = v.parse(storedGame, fields);
  const puzzle = restarted(fromPuzzleObject(stored.puzzle));
  return {
    puzzle,
    solution: readSolution(stored.solution, puzzle),
    label: stored.label,
    level: stored.level,
    techniques: stored.techniques,
    chapter: stored.chapter,
    history: readHistory(stored, puzzle),
    bookmark: stored.bookmark,
    hasAutomaticMarks: stored.automaticMarks,
    cursor: readCell(stored.cursor, puzzle),
    milliseconds: stored.milliseconds,
    hints: stored.hints,
    stepperVisits: stored.stepperVisits,
  };
}

/** The game in a file from anywhere. Throws a PuzzleError that says what is wrong with it. */
export function gameInFile(text: string): Game {
  const refusal = (message: string): PuzzleError => new PuzzleError('bad-game', message);
  const head = v.safeParse(v.pipe(v.string(), v.parseJson(), fileHead), text);
  if (!head.success) {
    throw refusal('This is no saved game, or is cut short. `stepdoku play` saves them in `games`, in its data folder.');
  }
  if (head.output.version > GAME_VERSION) throw refusal('This game was saved by a newer Stepdoku.');
  let game: Game;
  try {
    game = fromStoredGame(head.output);
  } catch (error) {
    const field = v.isValiError(error) && v.getDotPath(error.issues[0]);
    const cause = field ? `${quoted(field)} is missing or wrong.` : printable((error as Error).message).slice(0, 200);
    throw refusal(`The saved game is damaged: ${cause}`);
  }
  // The reasons of a review may rest on there being one solution.
  if (examine(game.puzzle, { work: COUNTING_WORK }).kind === 'multiple') {
    throw refusal('The puzzle of this game has more than one solution.');
  }
  return game;
}
