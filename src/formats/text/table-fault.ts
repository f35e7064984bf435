import { MAX_SIZE } from '../../grid/digits.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { MIN_SIZE } from '../../grid/rules.ts';
import { commonest } from '../cells.ts';
import { checkSize } from '../rule-parts.ts';
import { fieldFault } from './fields.ts';
import type { Row } from './rows.ts';
import { type SplitRow, splittings } from './splitters.ts';

/** Why rows make no grid, going by the way of splitting them that comes nearest. */
export function tableFault(rows: readonly Row[]): PuzzleError {
  const tries = [...splittings(rows)].map((split) => {
    const widths = split.map(({ fields }) => fields.length);
    const usual = commonest(widths) ?? 0;
    const isFair = usual >= MIN_SIZE && split.every(({ fields }) => fields.every((field) => !/\s/.test(field)));
    const bonus = usual === MAX_SIZE ? rows.length : Number(usual === split.length);
    const score = (isFair ? widths.filter((width) => width === usual).length : 0) + bonus;
    return { split, usual, score };
  });
  const { split, usual } = tries.reduce((best, next) => (next.score > best.score ? next : best));
  const tooLarge = usual === split.length && split.some(({ fields }) => fields[0]) && orFault(() => checkSize(usual));
  if (usual > MAX_SIZE && tooLarge instanceof PuzzleError) return tooLarge;
  const size = split.length === MAX_SIZE || usual < MIN_SIZE || usual > MAX_SIZE ? MAX_SIZE : usual;
  return (
    raggedFault(split, size) ??
    countFault(split, size) ??
    fieldFault(
      split.flatMap(({ fields }) => fields),
      size,
    )
  );
}

function raggedFault(rows: readonly SplitRow[], size: number): PuzzleError | undefined {
  const ragged = rows.flatMap(({ fields }, index) =>
    fields.length === size ? [] : [{ row: index + 1, found: fields.length }],
  );
  if (ragged.length === 0) return undefined;
  const told = ragged.slice(0, 3).map(({ row, found }) => `row ${row} has ${found}`);
  const isEven = ragged.length === rows.length && ragged.every(({ found }) => found === ragged[0].found);
  const rest = ragged.length > told.length ? `, and ${ragged.length - told.length} more differ` : '';
  const hasMargin = rows.every(({ fields }) => fields.length > size && fields.includes(''));
  const advice = hasMargin ? ' It is unclear which of the empty columns belong to the grid.' : '';
  const found = isEven ? `each has ${ragged[0].found}` : `${told.join(' and ')}${rest}`;
  const message = `Each row needs ${size} cells, but ${found}.${advice}`;
  return new PuzzleError('row-length', message, { rows: ragged.map(({ row }) => row) });
}

function countFault(rows: readonly SplitRow[], size: number): PuzzleError | undefined {
  if (rows.length % size === 0) return undefined;
  const advice = rows.some(({ isDoubtful }) => isDoubtful)
    ? ' It is unclear which of the empty rows belong to it.'
    : '';
  const message = `The grid has ${rows.length} rows of ${size} cells where ${size} rows are needed.${advice}`;
  return new PuzzleError('row-count', message, { found: rows.length });
}
