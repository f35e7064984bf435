// The saved form of a game, which docs/playing.md describes. It is a promise to users, so it shares no type with the
// model: cells go by name and digits are written out. Moves are kept as what they wrote, and replayed on reading.
import * as v from 'valibot';
import { fromPuzzleObject, toPuzzleObject } from '../../formats/puzzle-object.ts';
import { cellName, parseCell } from '../../grid/cell-names.ts';
import { type Digits, digitBit, digitSet, digitsOf } from '../../grid/digits.ts';
import { digitLine, type Grid, restarted } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { clueDomains } from '../../solver/examine.ts';
import { search } from '../../solver/search/search.ts';
import type { Game } from './game.ts';
import { BLANK_SQUARE, type Square } from './sheet.ts';
import { type Changes, changesOf, startHistory, withMove, woundTo } from './sheet-history.ts';

export const GAME_VERSION = 1;

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const digit = v.pipe(v.string(), v.regex(/^[1-9]$/));
const digits = v.pipe(v.string(), v.regex(/^[1-9]+$/));

const storedCell = v.strictObject({
  digit: v.optional(digit),
  marks: v.optional(digits),
  struck: v.optional(digits),
  colours: v.optional(v.record(digit, v.picklist(['a', 'b', 'c', 'd']))),
});
const storedCells = v.record(v.string(), storedCell);

const storedGame = v.object({
  puzzle: v.unknown(),
  solution: digits,
  label: v.optional(v.string()),
  level: v.optional(v.picklist(['easy', 'medium', 'hard', 'unfair', 'extreme'])),
  techniques: v.optional(v.array(v.string())),
  chapter: v.optional(v.string()),
  start: storedCells,
  moves: v.array(storedCells),
  played: count,
  automaticMarks: v.boolean(),
  cursor: v.string(),
  milliseconds: count,
  hints: v.array(v.object({ technique: v.string(), name: v.string(), step: v.string() })),
  stepperVisits: count,
});

type StoredCell = v.InferOutput<typeof storedCell>;
type StoredCells = v.InferOutput<typeof storedCells>;

function toStoredCell({ digit, marks, struck, colours }: Square): StoredCell {
  return {
    ...(digit > 0 && { digit: String(digit) }),
    ...(marks > 0 && { marks: digitsOf(marks).join('') }),
    ...(struck > 0 && { struck: digitsOf(struck).join('') }),
    ...(Object.keys(colours).length > 0 && { colours }),
  };
}

export function toStoredGame(game: Game): v.InferOutput<typeof storedGame> {
  const { puzzle, history } = game;
  const { size } = puzzle.rules;
  const named = (changes: Changes): [string, StoredCell][] =>
    changes.map(([cell, square]) => [cellName(cell, size), toStoredCell(square)]);
  return {
    puzzle: toPuzzleObject(puzzle),
    solution: digitLine(game.solution),
    label: game.label,
    level: game.level,
    techniques: game.techniques?.slice(),
    chapter: game.chapter,
    start: Object.fromEntries(named([...history.start.entries()]).filter(([, cell]) => Object.keys(cell).length > 0)),
    moves: history.moves.map((move) => Object.fromEntries(named(changesOf(move)))),
    played: history.played,
    automaticMarks: game.hasAutomaticMarks,
    cursor: cellName(game.cursor, size),
    milliseconds: Math.round(game.milliseconds),
    hints: game.hints.map(({ technique, name, step }) => ({ technique, name, step })),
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
  return Object.entries(cells).map(([name, { digit = '', marks = '', struck = '', colours = {} }]) => {
    const cell = readCell(name, puzzle);
    if (puzzle.givens[cell]) throw new Error(`${name} is a given.`);
    const [entry = 0] = digitsOf(readDigits(digit, puzzle));
    return [cell, { digit: entry, marks: readDigits(marks, puzzle), struck: readDigits(struck, puzzle), colours }];
  });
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
  const written = new Map(readChanges(stored.start, puzzle));
  const start = startHistory(puzzle.givens.map((_, cell) => written.get(cell) ?? BLANK_SQUARE));
  const history = stored.moves.reduce((before, move) => withMove(before, readChanges(move, puzzle)), start);
  if (stored.played > history.played) throw new Error('More moves are played than were made.');
  return {
    puzzle,
    solution: readSolution(stored.solution, puzzle),
    label: stored.label,
    level: stored.level,
    techniques: stored.techniques,
    chapter: stored.chapter,
    history: woundTo(history, stored.played),
    hasAutomaticMarks: stored.automaticMarks,
    cursor: readCell(stored.cursor, puzzle),
    milliseconds: stored.milliseconds,
    hints: stored.hints,
    stepperVisits: stored.stepperVisits,
  };
}
