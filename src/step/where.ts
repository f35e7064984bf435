import { type Digits, digitBit } from '../grid/digits.ts';
import type { Layout } from '../grid/layout.ts';
import type { DeadlyTruth, HouseTruth, SumTruth, Truth } from './proof/truth.ts';
import { sayCells, sayDigits, sayHouses } from './wording.ts';

/** More places than this are no help as a hint; a chain's first few say where it starts. */
const MOST = 6;

/** Where to look for a step, without giving it away: the cells, houses and digits that its proof starts from. */
export function sayWhere(layout: Layout, proof: readonly Truth[]): string {
  const shown = proof.length > MOST ? proof.slice(0, MOST / 2) : proof;
  const cells = [...new Set(shown.flatMap((truth) => (truth.kind === 'cell' ? [truth.cell] : [])))];
  const places = [
    ...shown.filter((truth) => truth.kind === 'deadly').map((truth) => sayDeadly(layout, truth)),
    ...(cells.length > 0 ? [`which digits can go in ${sayCells(layout, cells)}`] : []),
    ...sayPlaces(shown.filter((truth) => truth.kind === 'house')),
    ...sayTotals(shown.filter((truth) => truth.kind === 'sum')),
  ];
  const listed = places.map((place, at) => `${at > 0 && at === places.length - 1 ? 'and ' : ''}at ${place}`);
  return `${shown === proof ? 'Look' : 'Start by looking'} ${listed.join(', ')}.`;
}

/** A pattern whose digits change from cell to cell is a BUG, which takes in every open cell. */
function sayDeadly(layout: Layout, { cells }: DeadlyTruth): string {
  if (cells.some(({ digits }) => digits !== cells[0].digits)) return 'any cell that has more than two candidates';
  return sayCells(
    layout,
    cells.map(({ cell }) => cell).sort((a, b) => a - b),
  );
}

/** Digits go together only if they have the same houses, so that no reader tries a digit in the wrong one. */
function sayPlaces(truths: readonly HouseTruth[]): string[] {
  const digitsByHouses = new Map<string, Digits>();
  for (const { digit } of truths) {
    const houses = truths.filter((truth) => truth.digit === digit).map(({ house }) => house);
    const said = sayHouses([...new Set(houses)]);
    digitsByHouses.set(said, (digitsByHouses.get(said) ?? 0) | digitBit(digit));
  }
  return [...digitsByHouses].map(([houses, digits]) => `where ${sayDigits(digits)} can go in ${houses}`);
}

function sayTotals(truths: readonly SumTruth[]): string[] {
  const totals = truths.map(({ add, subtract }) => {
    const houses = [...add, ...subtract].filter((group) => group.kind !== 'cage');
    return `the total of ${sayHouses([...new Set(houses.length > 0 ? houses : add)])}`;
  });
  return [...new Set(totals)];
}
