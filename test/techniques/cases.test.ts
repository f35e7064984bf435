import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { changed, loadPosition, noteAll, type TechniqueCases } from '../../scripts/technique-cases.ts';
import { Board } from '../../src/grid/board.ts';
import { examine } from '../../src/solver/examine.ts';
import { fitting, stepsOf } from '../../src/solver/pipeline.ts';
import { Budget } from '../../src/step/budget.ts';
import { explain, proofOf } from '../../src/step/explained.ts';
import { noteEffects } from '../../src/step/notation.ts';
import { proofFault } from '../../src/step/proof/checker.ts';
import { TECHNIQUES } from '../../techniques/index.ts';
import { agrees, audit } from '../support/audit.ts';

/** Enough to show a fault, and few enough that the widest searches stay quick. */
const AUDITED = 12;

function budgetFor({ allowance }) {
  const budget = new Budget();
  budget.begin(allowance);
  return budget;
}

describe.each(TECHNIQUES.map((technique) => [technique.id, technique] as const))('%s', (id, technique) => {
  const file = new URL(`../../fixtures/techniques/${id}.json`, import.meta.url);
  const cases: TechniqueCases = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { finds: [], misses: [] };

  function run(position) {
    const grid = loadPosition(position);
    const board = Board.of(grid);
    const uniqueness = examine(grid);
    if (uniqueness.kind !== 'unique') throw new Error('A fixture must have one solution.');
    const raw = fitting([technique], board.layout, true).flatMap((fit) => [...fit.find(board, budgetFor(fit))]);
    const steps = [...stepsOf(board, { ...technique, find: () => raw }, new Budget())].map((step) => ({
      ...step,
      technique,
    }));
    expect(steps.slice(0, AUDITED).flatMap((step) => audit(step, uniqueness.solution) ?? [])).toEqual([]);
    // A finding that changes nothing would be taken for ever.
    expect(raw.filter(({ placements, eliminations }) => placements.length + eliminations.length === 0)).toEqual([]);
    const findings = steps.map(({ finding }) => finding);
    expect(findings.filter((finding) => !agrees(finding, uniqueness.solution))).toEqual([]);
    const found = findings.map((finding) => noteEffects(board.layout, finding));
    return { board, steps, found, together: noteAll(board.layout, findings) };
  }

  function stepWith(board, effects) {
    for (const step of stepsOf(board, technique, new Budget())) {
      if (noteEffects(board.layout, step.finding) === effects) return step;
    }
    throw new Error(`There is no step ${effects}.`);
  }

  it('has its own file, cases and near misses', () => {
    expect(existsSync(new URL(`../../techniques/${technique.family}/${id}.ts`, import.meta.url))).toBe(true);
    expect(cases.finds.length).toBeGreaterThan(0);
    expect(cases.misses.length).toBeGreaterThan(0);
  });

  it.each(cases.finds)('finds $effects', ({ position, effects, all = effects }) => {
    const { steps, found, together } = run(position);
    expect(together).toBe(all);
    expect(found).toContain(effects);
    const step = steps[found.indexOf(effects)];
    const { title, notation, explanation, where, picture } = explain(step);
    expect([title, notation, explanation, where].join(' ')).not.toMatch(/undefined|NaN|\[object| {2}| [,.;]/);
    expect(notation).not.toContain('\n');
    expect(picture.parts.length).toBeGreaterThan(0);
    expect(proofFault(step.board, step.finding, [], true)).toBeDefined();
    if (cases.truths === undefined) return;
    const [least, most = least] = [cases.truths].flat();
    expect(proofOf(step).length).toBeGreaterThanOrEqual(least);
    expect(proofOf(step).length).toBeLessThanOrEqual(most);
  });

  it.each(cases.misses)('does not fire when $note', ({ position, after, effects, all }) => {
    const { board, found, together } = run(position);
    expect(together).toBe(all);
    expect(found).not.toContain(effects);
    if (after === undefined) return;
    const step = stepWith(changed(board, after), effects);
    expect(proofFault(step.board, step.finding, proofOf(step), true)).toBeUndefined();
    expect(proofFault(board, step.finding, proofOf(step), true)).toBeDefined();
  });
});
