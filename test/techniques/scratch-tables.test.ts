// Searches share module-level scratch tables, which is safe only if none of them is read again after a `yield`.
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { loadPosition } from '../../scripts/technique-cases.ts';
import { Board } from '../../src/grid/board.ts';
import { fitting } from '../../src/solver/pipeline.ts';
import { Budget } from '../../src/step/budget.ts';
import { noteEffects } from '../../src/step/notation.ts';
import { scopeOf } from '../../src/step/proof/truth.ts';
import { TECHNIQUES } from '../../techniques/index.ts';

const TURNS = 4;

function* search(technique, grid) {
  const board = Board.of(grid);
  for (const finding of technique.find(board, new Budget())) yield { technique, finding, board };
}

function summary({ technique, finding, board }) {
  const truths = technique.prove(finding, board).map((truth) => scopeOf(board.layout, truth));
  return `${technique.id} ${noteEffects(board.layout, finding)} ${truths}`;
}

/** The first findings of each search, when all the searches take turns and nothing is read until the end. */
function inTurns(starts) {
  const searches = starts.map((start) => ({ running: start(), steps: [] }));
  for (let turn = 0; turn < TURNS; turn++) {
    for (const { running, steps } of searches) {
      const { done, value } = running.next();
      if (!done) steps.push(value);
    }
  }
  return searches.map(({ steps }) => steps.map(summary));
}

const alone = (starts) => starts.flatMap((start) => inTurns([start]));

it('gives every technique the same findings whether its search runs alone or in turns with others', () => {
  const starts = TECHNIQUES.flatMap((technique) => {
    const file = new URL(`../../fixtures/techniques/${technique.id}.json`, import.meta.url);
    return JSON.parse(readFileSync(file, 'utf8'))
      .finds.slice(0, 2)
      .map(({ position }) => loadPosition(position))
      .filter((grid) => fitting([technique], Board.of(grid).layout, true).length > 0)
      .map((grid) => () => search(technique, grid));
  });
  expect(starts.length).toBeGreaterThan(TECHNIQUES.length);
  expect(inTurns(starts)).toEqual(alone(starts));
});

it('would catch a search that keeps a table across a yield', () => {
  let table = [];
  const careless = {
    id: 'careless',
    *find(board) {
      table = board.candidatesIn(board.layout.allCells.cells());
      for (let at = 0; at < TURNS; at++) yield { placements: [], eliminations: [table[at]] };
    },
    prove: () => [],
  };
  const starts = ['1', '.1'].map(
    (givens) => () => search(careless, loadPosition(`:0000:x:${givens.padEnd(81, '.')}:::`)),
  );
  expect(inTurns(starts)).not.toEqual(alone(starts));
});
