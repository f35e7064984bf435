import { describe, expect, it } from 'vitest';
import { pinnedStep, readGoldenTexts, textOf, WORDED } from '../../scripts/golden-texts.ts';

describe.each(WORDED.map((technique) => [technique.id, technique] as const))('%s', (id, technique) => {
  const goldens = readGoldenTexts(id);

  it('has a golden text (scripts/write-golden-texts.ts writes one)', () => {
    expect(goldens).not.toEqual([]);
  });

  it.each(goldens)('words $effects as its golden text does', (golden) => {
    const step = pinnedStep(technique, golden);
    expect(step && textOf(step)).toBe(golden.text);
  });
});
