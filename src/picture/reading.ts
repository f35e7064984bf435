// A picture as the Reading that text gives too. This is also the entry `stepdoku/picture`.
import type * as Library from '../../types/picture.d.ts';
import { type PuzzleObject, toPuzzleObject } from '../formats/puzzle-object.ts';
import { attempt, READ_VARIANTS, type ReadOptions } from '../formats/reading.ts';
import { writeCells, writePuzzle } from '../formats/write.ts';
import { createGrid, digitLine, type Grid, type GridParts, hasOwnMarks } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { type ErrorDetails, orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { checkArgument, oneOf } from '../library/arguments.ts';
import { settled } from '../library/doubts.ts';
import { counted, sayCells } from '../step/wording.ts';
import { checkPicture, type SeenReading } from './kinds.ts';
import { type PictureReading, readPicture } from './read.ts';

/** More cells than this are counted, and named only in the JSON. */
const MOST_NAMED = 12;

/** A fault of the picture is the reading's error. */
export async function pictureReading(bytes: Uint8Array, options: ReadOptions = {}): Promise<SeenReading> {
  try {
    checkPicture(String.fromCharCode(...bytes.subarray(0, 12)), bytes.length);
    const read = await readPicture(bytes, options);
    const { parts, unsure, warning } = read;
    const seen = textOf(parts);
    if (unsure.length > 0) return { line: 1, seen, error: unsureError(read) };
    return { ...settled(attempt({ line: 1 }, () => createGrid(parts))), seen, warning };
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    return { line: 1, seen: '', error };
  }
}

export const parsePicture: typeof Library.parsePicture = async (bytes, options = {}) => {
  if (!(bytes instanceof Uint8Array)) throw new TypeError('The bytes of a file are needed: readFile(path) gives them.');
  checkArgument('variant', oneOf(READ_VARIANTS), options.variant ?? 'classic');
  const { grid, error } = await pictureReading(bytes, options);
  if (error) throw error;
  return grid;
};

/** The rules alone, since digits that clash make no Grid. */
function emptyGrid({ rules, givens }: GridParts): Grid {
  return createGrid({ rules, givens: givens.map(() => 0) });
}

function textOf(parts: GridParts): string {
  const { givens, entries = [] } = parts;
  const cells = givens.map((given, cell) => (entries[cell] ? `+${entries[cell]}` : String(given || '.')));
  const grid = orFault(() => createGrid(parts));
  return [
    `Read from the picture${entries.some(Boolean) ? ', with + before each digit of your own' : ''}:`,
    writeCells(emptyGrid(parts), cells),
    ...(grid instanceof PuzzleError || !hasOwnMarks(grid)
      ? []
      : ['With its pencil marks:', writePuzzle(grid, 'pencilmarks')]),
  ].join('\n');
}

function objectOf(parts: GridParts): PuzzleObject {
  const grid = orFault(() => createGrid(parts));
  if (!(grid instanceof PuzzleError)) return toPuzzleObject(grid);
  const { givens, entries } = parts;
  return {
    ...toPuzzleObject(emptyGrid(parts)),
    givens: digitLine(givens),
    ...(entries && { placed: digitLine(entries) }),
  };
}

function unsureError({ parts, unsure, doubt }: PictureReading): PuzzleError {
  const layout = layoutOf(parts.rules);
  const cells = unsure.length > MOST_NAMED ? counted(unsure.length, 'cell') : sayCells(layout, unsure);
  const message = ['The picture could not be read with confidence.', doubt, `In doubt: ${cells}.`]
    .filter(Boolean)
    .join(' ');
  const details: Library.Unsure = { cells: unsure.map((cell) => layout.nameOf[cell]), reading: objectOf(parts) };
  return new PuzzleError('unsure-picture', message, details as unknown as ErrorDetails);
}
