import type { CellDigit, Truth as TruthObject } from '../../../types/step.d.ts';
import { type Candidate, candidate, cellOf, digitOf, type Effects } from '../../grid/candidate.ts';
import { parseCell } from '../../grid/cell-names.ts';
import { digitSet, digitsOf } from '../../grid/digits.ts';
import type { Group, Layout } from '../../grid/layout.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { cellTruth, deadlyTruth, houseTruth, sumTruth, type Truth } from './truth.ts';

export type { CellDigit, TruthObject };

export function toCellDigit(layout: Layout, item: Candidate): CellDigit {
  return { cell: layout.nameOf[cellOf(item)], digit: digitOf(item) };
}

export function toEffectsObject(layout: Layout, effects: Effects): Record<keyof Effects, CellDigit[]> {
  const named = (items: readonly Candidate[]): CellDigit[] => items.map((item) => toCellDigit(layout, item));
  return { placements: named(effects.placements), eliminations: named(effects.eliminations) };
}

export function toTruthObject(layout: Layout, truth: Truth): TruthObject {
  const ids = (groups: readonly Group[]): string[] => groups.map(({ id }) => id);
  switch (truth.kind) {
    case 'cell':
      return { cell: layout.nameOf[truth.cell] };
    case 'house':
      return { house: truth.house.id, digit: truth.digit };
    case 'deadly':
      return {
        deadly: truth.cells.map(({ cell, digits }) => ({ cell: layout.nameOf[cell], digits: [...digitsOf(digits)] })),
      };
    case 'sum':
      return { sum: ids(truth.add), ...(truth.subtract.length > 0 && { minus: ids(truth.subtract) }) };
  }
}

// The readers below take data from logs and plug-ins, so they trust nothing, and throw a PuzzleError.

function refuse(value: unknown, wanted: string): never {
  const shown = JSON.stringify(value) ?? 'nothing';
  throw new PuzzleError(
    'bad-step',
    `it has ${shown.length > 40 ? `${shown.slice(0, 40)}…` : shown} where ${wanted} is needed`,
  );
}

export function readFields(value: unknown, wanted: string): Record<string, unknown> {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject ? (value as Record<string, unknown>) : refuse(value, wanted);
}

function readList<T>(value: unknown, wanted: string, read: (item: unknown) => T): T[] {
  return Array.isArray(value) ? Array.from(value, read) : refuse(value, `a list of ${wanted}`);
}

export function readCell(layout: Layout, value: unknown): number {
  return (
    (typeof value === 'string' ? parseCell(value, layout.size) : undefined) ?? refuse(value, 'a cell of this grid')
  );
}

export function readDigit(layout: Layout, value: unknown): number {
  const fits = typeof value === 'number' && Number.isInteger(value) && value >= 1 && value <= layout.size;
  return fits ? value : refuse(value, `a digit from 1 to ${layout.size}`);
}

export function readGroup<G extends Group>(groups: readonly G[], value: unknown): G {
  return groups.find(({ id }) => id === value) ?? refuse(value, 'a house of this grid');
}

export function readCandidates(layout: Layout, value: unknown): Candidate[] {
  return readList(value, 'cells and digits', (item) => {
    const { cell, digit } = readFields(item, 'a cell and a digit');
    return candidate(readCell(layout, cell), readDigit(layout, digit));
  });
}

export function readEffects(layout: Layout, step: { placements?: unknown; eliminations?: unknown }): Effects {
  return {
    placements: readCandidates(layout, step.placements),
    eliminations: readCandidates(layout, step.eliminations),
  };
}

export function readProof(layout: Layout, value: unknown): Truth[] {
  return readList(value, 'truths', (item) => readTruth(layout, item));
}

function readTruth(layout: Layout, value: unknown): Truth {
  const { cell, house, digit, deadly, sum, minus = [] } = readFields(value, 'a truth');
  const groups = (ids: unknown): Group[] => readList(ids, 'houses and cages', (id) => readGroup(layout.groups, id));
  if (house !== undefined) return houseTruth(readGroup(layout.houses, house), readDigit(layout, digit));
  if (cell !== undefined) return cellTruth(readCell(layout, cell));
  if (sum !== undefined) return sumTruth(groups(sum), groups(minus));
  if (deadly === undefined) return refuse(value, 'a truth');
  return deadlyTruth(
    readList(deadly, 'cells', (item) => {
      const fields = readFields(item, 'a cell and its digits');
      const digits = readList(fields.digits, 'digits', (listed) => readDigit(layout, listed));
      return { cell: readCell(layout, fields.cell), digits: digitSet(digits) };
    }),
  );
}
