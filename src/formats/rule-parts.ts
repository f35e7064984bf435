import { cellName, parseCell } from '../grid/cell-names.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { type BoxShape, type CageRule, CLASSIC, checkRules, defaultBoxShape, type Rules } from '../grid/rules.ts';
import { printable, quoted } from './printable.ts';
import { damaged, type ReadOptions } from './reading.ts';

/** Rules as a format states them. Regions may carry any labels. */
export interface RuleParts {
  readonly size: number;
  readonly boxes?: boolean;
  readonly regions?: readonly unknown[];
  readonly diagonals?: Rules['diagonals'];
  readonly cages?: readonly CageRule[];
}

export function unsupportedRules(names: readonly string[]): PuzzleError {
  const list = names.slice(0, 8).map(quoted).join(', ');
  const subject = names.length === 1 ? `The rule ${list} is` : `The rules ${list} are`;
  const message = `${subject} not supported. Boxes, regions, diagonals and killer cages are.`;
  return new PuzzleError('unsupported-rule', message, { rules: names.map(printable) });
}

export function checkSize(size: number): number {
  checkRules({ size, boxes: true });
  return size;
}

/** The same rules always come out the same, whichever format stated them. */
export function rulesOf({ size, boxes = true, regions, diagonals, cages }: RuleParts): Rules {
  if (size === CLASSIC.size && boxes && !regions && !diagonals && !cages?.length) return CLASSIC;
  const shape = defaultBoxShape(checkSize(size));
  const map = regions && numbered(regions);
  const isMap = (boxShape?: BoxShape): boolean => !!boxShape && String(map) === String(boxMap(size, boxShape));
  // Regions that are the rows add nothing: that is how some formats write a Latin square.
  const areRows = isMap({ height: 1, width: size });
  const isJigsaw = map && !areRows && !isMap(shape);
  return {
    size,
    boxes: map ? !areRows : boxes && shape !== undefined,
    ...(diagonals && { diagonals }),
    ...(isJigsaw && { regions: map }),
    ...(cages?.length && { cages }),
  };
}

/** What `variant` says of a puzzle whose text gives only digits. */
export function assumedRules(size: number, { variant }: ReadOptions): RuleParts {
  return { size, boxes: variant !== 'latin', diagonals: variant === 'diagonal' ? 'both' : undefined };
}

export function diagonalsOf(main: boolean, anti: boolean): Rules['diagonals'] {
  if (main) return anti ? 'both' : 'main';
  return anti ? 'anti' : undefined;
}

/** The box of each cell, for boxes of any shape. */
export function boxMap(size: number, { height, width }: BoxShape): number[] {
  const boxOf = (cell: number): number => Math.floor(cell / size / height) * height + Math.floor((cell % size) / width);
  return Array.from({ length: size * size }, (_, cell) => boxOf(cell));
}

function numbered(labels: readonly unknown[]): number[] {
  const numbers = new Map([...new Set(labels)].map((label, index) => [label, index]));
  return labels.map((label) => numbers.get(label) ?? 0);
}

/** Labels each cell with the first cell of its area. `joins` is asked of each cell and the one right of or below it. */
export function areasOf(size: number, joins: (cell: number, next: number) => boolean): number[] {
  let labels = Array.from({ length: size * size }, (_, cell) => cell);
  for (let cell = 0; cell < labels.length; cell++) {
    const neighbours = [
      ...(cell % size < size - 1 ? [cell + 1] : []),
      ...(cell + size < labels.length ? [cell + size] : []),
    ];
    for (const next of neighbours.filter((other) => joins(cell, other))) {
      const [kept, dropped] = [Math.min(labels[cell], labels[next]), Math.max(labels[cell], labels[next])];
      labels = labels.map((label) => (label === dropped ? kept : label));
    }
  }
  return labels;
}

/** The cells that carry each label, in reading order. */
export function cellsByLabel<T>(labels: readonly T[]): Map<T, number[]> {
  const groups = new Map<T, number[]>();
  for (const [cell, label] of labels.entries()) groups.set(label, [...(groups.get(label) ?? []), cell]);
  return groups;
}

export function cageCells(names: readonly string[], size: number): number[] {
  if (names.length > size * size) throw new PuzzleError('cage-too-large', 'A cage lists more cells than the grid has.');
  return names.map((name) => {
    const cell = parseCell(name.trim(), size);
    if (cell !== undefined) return cell;
    throw new PuzzleError(
      'unknown-cell',
      `A cage lists ${quoted(name)}, which is no cell from r1c1 to r${size}c${size}.`,
    );
  });
}

/** The cages that areas make, when each has its sum in one of its cells and 0 in the others. */
export function cagesOf(areas: readonly number[], sums: readonly number[], format: string): CageRule[] {
  return [...cellsByLabel(areas).values()].map((cells) => {
    const totals = cells.map((cell) => sums[cell]).filter(Boolean);
    if (totals.length === 1) return { sum: totals[0], cells };
    const at = cellName(cells[0], Math.sqrt(areas.length));
    throw damaged(format, `the cage at ${at} has ${totals.length === 0 ? 'no sum' : 'more than one sum'}`);
  });
}
