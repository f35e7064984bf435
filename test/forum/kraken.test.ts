import { expect, it } from 'vitest';
import { readGoldenTexts } from '../../scripts/golden-texts.ts';
import { loadPosition } from '../../scripts/technique-cases.ts';
import { checkChain } from '../../src/forum/check-chain.ts';
import { Board } from '../../src/grid/board.ts';
import { digitSet, digitsOf } from '../../src/grid/digits.ts';
import { createGrid } from '../../src/grid/grid.ts';
import { explain } from '../../src/step/explained.ts';
import { positionAt } from '../support/read-back.ts';

it.each([
  [2, 'a 2'],
  [8, 'an 8'],
])('states the fish behind the cases of a Kraken on %i', (digit, said) => {
  const swap = (own: number) => (own === 2 ? digit : own === digit ? 2 : own);
  const { rules, givens, entries, candidates } = loadPosition(readGoldenTexts('kraken-fish')[0].position);
  const grid = createGrid({
    rules,
    givens: givens.map(swap),
    entries: entries.map(swap),
    candidates: candidates.map((own) => digitSet(digitsOf(own).map(swap))),
  });
  const text = '(2)r35c8 - r8c8 || (2)r3c1 - r1c2 = r8c2 - r8c8 || (2)r5c4 - r4c6 = r1c6 - r1c2 = r8c2 - r8c8';
  const { step } = checkChain(positionAt(Board.of(grid)), text.replaceAll('(2)', `(${digit})`));
  expect(explain(step).explanation).toContain(`no way to fit ${said} into each of rows 3 and 5`);
});
