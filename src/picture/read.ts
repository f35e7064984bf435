// bytes -> pixels -> lattice -> tiles -> cells -> houses, cages and entries -> one settled reading -> its marks
import type { ReadOptions } from '../../types/puzzle.d.ts';
import { MAX_SIZE } from '../grid/digits.ts';
import type { GridParts } from '../grid/grid.ts';
import { orFault, PuzzleError } from '../grid/puzzle-error.ts';
import { MIN_SIZE } from '../grid/rules.ts';
import { readCages } from './cages.ts';
import { type Cell, readCells } from './cells.ts';
import { decode, matOf } from './decode.ts';
import { guessEntries } from './givens.ts';
import { readHouses } from './houses.ts';
import { findLattices } from './lattice.ts';
import { readMarks } from './marks.ts';
import { range } from './numbers.ts';
import { loadOpenCv, withMats } from './opencv.ts';
import { type Settled, settle } from './settle.ts';

export interface PictureReading {
  /** The best reading. Its rules describe a grid, but its digits may clash: a person's slip is not mended. */
  readonly parts: GridParts;
  /** The cells in doubt, in reading order. The reading may be relied on only when there are none. */
  readonly unsure: readonly number[];
  /** A sentence on a doubt that is about more than digits. `unsure` then names cells too. */
  readonly doubt?: string;
  /** What was left unread. */
  readonly warning?: string;
}

const NONE_FOUND = 'No Sudoku grid was found in the picture.';

/** Reads a PNG, JPEG or WebP picture. Throws a PuzzleError if it is damaged, too large, or shows no grid to read. */
export async function readPicture(bytes: Uint8Array, options: ReadOptions = {}): Promise<PictureReading> {
  const pixels = await decode(bytes);
  await loadOpenCv();
  return withMats((keep) => {
    const image = keep(matOf(pixels));
    const lattices = findLattices(image);
    if (lattices.length === 0) throw noGrid(NONE_FOUND);
    const [{ size }] = lattices;
    if (size > MAX_SIZE) {
      const message = `The picture shows a ${size}x${size} grid, but sizes run from ${MIN_SIZE} to ${MAX_SIZE}.`;
      throw new PuzzleError('unsupported-size', message, { size });
    }
    const failed: (PictureReading | PuzzleError)[] = [];
    for (const lattice of lattices.filter(({ size }) => size <= MAX_SIZE)) {
      const reading = orFault(() => readGrid(readCells(image, lattice), lattice.photographed, options));
      failed.push(reading);
      if (reading instanceof PuzzleError || reading.doubt) continue;
      if (reading.unsure.length === 0 || lattice.photographed) return reading;
    }
    const nearest = failed.find((reading) => !(reading instanceof PuzzleError || reading.doubt)) ?? failed[0];
    if (nearest instanceof PuzzleError) throw nearest;
    return nearest;
  });
}

function noGrid(cause: string): PuzzleError {
  return new PuzzleError('no-grid', `${cause} Take the whole puzzle, flat and in focus.`);
}

function readGrid(cells: readonly Cell[] | undefined, photographed: boolean, options: ReadOptions): PictureReading {
  if (!cells) throw noGrid(NONE_FOUND);
  const size = Math.sqrt(cells.length);
  const cages = readCages(cells, photographed);
  if (cages.ways.length === 0 && !cages.plain && cells.filter(({ digit }) => digit).length < size - 1) {
    throw noGrid('The grid in the picture shows no puzzle.');
  }
  if (cells.filter(({ digit }) => digit > size).length > 2) {
    throw noGrid('Only a part of a grid was found in the picture.');
  }

  const odds = cells.map((cell) => cell.odds);
  const entries = guessEntries(cells, photographed, cages.ways.length > 0);
  const houses = readHouses(cells, options);
  const tried: Settled[] = [];
  for (const way of [...cages.ways, ...(cages.plain && cages.ways.length > 0 ? [] : [[]])]) {
    for (const { rules } of houses) {
      const settled = settle(rules, odds, way, entries);
      const solved = settled.verdict === 'unique' || settled.verdict === 'slip';
      if (solved && (way.length > 0 || !cages.plain)) return readingOf(cells, settled);
      tried.push(settled);
    }
  }

  // No way to see it makes a puzzle. That is the person's slip only where all else is plain.
  const [first] = tried;
  const killer = cages.plain || cages.ways.length > 0;
  if (!killer && houses[0].plain && first.verdict === 'none') return readingOf(cells, first);
  const doubt = killer
    ? 'The cages and their sums could not be made out.'
    : houses[0].plain
      ? 'As read it has more than one solution, so a digit or a rule may have been missed.'
      : 'Its boxes or regions could not be made out, or do not fit its digits.';
  return { ...readingOf(cells, { ...first, unsure: suspectsOf(first) }), doubt };
}

/** Where to look first in a reading that makes no puzzle. */
function suspectsOf({ unsure, solutions: [one, other], rules, digits }: Settled): readonly number[] {
  if (unsure.length > 0) return unsure;
  if (other) return range(one.length).filter((cell) => one[cell] !== other[cell]);
  return rules.cages?.map(({ cells }) => cells[0]) ?? range(digits.length);
}

function readingOf(cells: readonly Cell[], settled: Settled): PictureReading {
  const { rules, digits } = settled;
  const { candidates, warning } = readMarks(cells, settled);
  const [givens, entries] = [false, true].map((entered) =>
    digits.map((digit, cell) => (settled.entries.has(cell) === entered ? digit : 0)),
  );
  return {
    parts: { rules, givens, ...(entries.some(Boolean) && { entries }), ...(candidates && { candidates }) },
    unsure: [...new Set(settled.unsure)].sort((one, other) => one - other),
    ...(warning && { warning }),
  };
}
