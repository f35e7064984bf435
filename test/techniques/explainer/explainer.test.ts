import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadPosition } from '../../../scripts/technique-cases.ts';
import { CATALOGUE } from '../../../src/catalogue.ts';
import { Board } from '../../../src/grid/board.ts';
import { parseCell } from '../../../src/grid/cell-names.ts';
import { digitBit } from '../../../src/grid/digits.ts';
import { createGrid, type Grid } from '../../../src/grid/grid.ts';
import { examine } from '../../../src/solver/examine.ts';
import { nextStep } from '../../../src/solver/pipeline.ts';
import { Budget } from '../../../src/step/budget.ts';
import { explain, proofOf } from '../../../src/step/explained.ts';
import { noteEffects } from '../../../src/step/notation.ts';
import { proofFault } from '../../../src/step/proof/checker.ts';
import { lengthRating } from '../../../techniques/explainer/search/rated.ts';
import { EXPLAINER } from '../../../techniques/explainer-preset.ts';
import { audit } from '../../support/audit.ts';

/** Each step has a `spoiler`: a candidate that, put back, makes a near miss of it. */
const { steps } = JSON.parse(readFileSync(new URL('../../../fixtures/explainer.json', import.meta.url), 'utf8'));

const own = EXPLAINER.filter(({ id }) => !CATALOGUE.some((technique) => technique.id === id));

function stepOf(id: string, grid: Grid, budget = new Budget()) {
  return nextStep(
    Board.of(grid),
    EXPLAINER.filter((technique) => technique.id === id),
    budget,
  );
}

const effectsOf = (step) => step && noteEffects(step.board.layout, step.finding);

describe.each(steps)('$technique, $note', ({ technique, position, effects, rating, spoiler }) => {
  const grid = loadPosition(position);

  it('is found, rated, proved and explained', () => {
    const step = stepOf(technique, grid);
    expect([effectsOf(step), step.finding.rating]).toEqual([effects, rating]);
    const uniqueness = examine(grid);
    expect(audit(step, uniqueness.kind === 'unique' ? uniqueness.solution : [])).toBeUndefined();
    expect(proofFault(step.board, step.finding, proofOf(step).slice(1), true)).toBeDefined();
    const { title, notation, explanation } = explain(step);
    expect([title, notation, explanation].join(' ')).not.toMatch(/undefined|NaN|\[object| {2}| [,.;]/);
  });

  it('is not found once a candidate spoils it', () => {
    const cell = parseCell(spoiler.cell, 9);
    const candidates = grid.candidates.with(cell, grid.candidates[cell] | digitBit(spoiler.digit));
    expect(effectsOf(stepOf(technique, createGrid({ ...grid, candidates })))).not.toBe(effects);
  });
});

describe('the preset', () => {
  it.each(own)('has a case of $id, and a lesson that builds on the catalogue', ({ id, lesson }) => {
    expect(steps.map(({ technique }) => technique)).toContain(id);
    expect(CATALOGUE.map((technique) => technique.id)).toEqual(expect.arrayContaining([...lesson.buildsOn]));
  });

  it.each(['simple-forcing-chain', 'dynamic-forcing-chain'])('offers no %s from a search that was cut short', (id) => {
    const { position } = steps.findLast(({ technique }) => technique === id);
    expect(stepOf(id, loadPosition(position), new Budget({ work: 200 }))).toBeUndefined();
  });

  it.each([
    [4, 0],
    [6, 0],
    [7, 1],
    [8, 1],
    [10, 2],
    [11, 3],
    [14, 3],
    [18, 4],
    [26, 5],
    [27, 6],
    [98, 9],
    [99, 10],
    [1026, 16],
  ])('adds to a chain of %i nodes %i tenths', (nodes, tenths) => {
    expect(lengthRating(nodes)).toBe(tenths);
  });
});
