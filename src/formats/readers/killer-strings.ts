import { cellName } from '../../grid/cell-names.ts';
import { createGrid, type Grid } from '../../grid/grid.ts';
import type { CageRule } from '../../grid/rules.ts';
import { cellCountFault, checkDigit } from '../cells.ts';
import type { Passage } from '../detect.ts';
import { quoted } from '../printable.ts';
import { damaged, type Reading, readingOf } from '../reading.ts';
import { boxMap, cellsByLabel, checkSize, type RuleParts, rulesOf, unsupportedRules } from '../rule-parts.ts';

const SUMOCUE = 'SumoCue string';
const SUMOCUE_CELL = /([=+])(\d+)(?:J(\d))?/gi;

/** `3x3::k:` and a number a cell: the cage's sum times 256, plus its id. */
export function readPerfectSudoku(passage: Passage): Reading[] {
  const [shape, flag, , ...fields] = passage.text.replace(/\s/g, '').replace(/:$/, '').toLowerCase().split(':');
  const sides = shape.split('x').map(Number);
  const size = checkSize(sides[0] * sides[1]);
  if (size !== sides[0] ** 2) throw unsupportedRules([`${shape} boxes`]);
  if (flag !== '' && flag !== 'd') throw unsupportedRules([flag]);
  if (fields.length !== size * size) throw cellCountFault(fields.length, size * size);
  if (fields.includes('')) throw damaged('killer string', `${cellName(fields.indexOf(''), size)} has no number`);
  const groups = [...cellsByLabel(fields.map(Number))];
  const cages = groups.map(([number, cells]) => ({ sum: Math.floor(number / 256), cells }));
  const regions = boxMap(size, { height: sides[0], width: sides[1] });
  return [readingOf(passage, killerOf({ size, regions, diagonals: flag ? 'both' : undefined }, cages))];
}

/** `SumoCueV1` and an entry a cell: `=` starts a cage with its sum, `+` joins that of a cell, and `J` gives the region. */
export function readSumoCue(passage: Passage): Reading[] {
  const [, version, diagonal, body] = /^SumoCueV(\d)(D?)(.*)$/i.exec(passage.text.replace(/\s/g, '')) ?? [];
  if (version !== '1') throw damaged(SUMOCUE, 'only version 1 is known');
  const rest = body.replace(SUMOCUE_CELL, '');
  if (rest !== '') throw damaged(SUMOCUE, `${quoted(rest)} is no cell`);
  const entries = [...body.matchAll(SUMOCUE_CELL)].map(([, sign, number, region]) => ({
    sign,
    number: Number(number),
    region,
  }));
  if (entries.length !== 81) throw cellCountFault(entries.length, 81);
  const heads = entries.map(({ sign, number }, cell) => {
    if (sign === '=') return cell;
    if (entries[number]?.sign === '=') return number;
    throw damaged(SUMOCUE, `${cellName(cell, 9)} joins a cage that starts nowhere`);
  });
  const cages = [...cellsByLabel(heads)].map(([head, cells]) => ({ sum: entries[head].number, cells }));
  const regions = entries.some(({ region }) => region) ? entries.map(({ region }) => region) : undefined;
  return [readingOf(passage, killerOf({ size: 9, regions, diagonals: diagonal ? 'both' : undefined }, cages))];
}

/** Both formats write no cage as a sum of 0, and a given as a cage of one cell. */
function killerOf(parts: RuleParts, groups: readonly Required<CageRule>[]): Grid {
  const { size } = parts;
  const cages = groups.filter(({ sum }) => sum > 0);
  const givens = Array<number>(size * size).fill(0);
  if (cages.some(({ cells }) => cells.length > 1)) return createGrid({ rules: rulesOf({ ...parts, cages }), givens });
  for (const { sum, cells } of cages) givens[cells[0]] = checkDigit(sum, cells[0], size);
  return createGrid({ rules: rulesOf(parts), givens });
}
