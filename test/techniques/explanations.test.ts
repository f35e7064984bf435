import { describe, expect, it } from 'vitest';
import { pinnedStep, readGoldenTexts, textOf, WORDED } from '../../scripts/golden-texts.ts';
import { textFaults } from '../support/text-audit.ts';

describe.each(WORDED.map((technique) => [technique.id, technique] as const))('%s', (id, technique) => {
  const goldens = readGoldenTexts(id);

  it('has a golden text (scripts/write-golden-texts.ts writes one)', () => {
    expect(goldens).not.toEqual([]);
  });

  it.each(goldens)('words $effects as its golden text does, and truly', (golden) => {
    const step = pinnedStep(technique, golden);
    expect(step && textOf(step)).toBe(golden.text);
    expect(textFaults(step)).toEqual([]);
  });
});

describe('a falsified sentence', () => {
  const reworded = (from, to) => (technique) => (finding, board) => {
    const description = technique.describe(finding, board);
    return { ...description, reasoning: description.reasoning.replace(from, to) };
  };
  const swapped = (technique) => (finding, board) => {
    const { base, cover } = finding.pattern;
    const { reasoning } = technique.describe(
      { ...finding, pattern: { ...finding.pattern, base: cover, cover: base } },
      board,
    );
    return { ...technique.describe(finding, board), reasoning };
  };
  const relined = (from, to) => (technique) => (finding, board) => {
    const description = technique.describe(finding, board);
    return { ...description, lines: description.lines.map((line) => ({ ...line, text: line.text.replace(from, to) })) };
  };

  it.each([
    [
      'naked-pair',
      'a pair that can never be its digits',
      reworded('can each only be', 'can never be'),
      /can never be .* is false/,
    ],
    ['naked-pair', 'another digit', reworded(/be \d/, 'be 9'), /9 is not in the picture/],
    ['hidden-pair', 'another cell', reworded(/r\dc\d/, 'r1c9'), /r1c9 is not in the picture/],
    ['x-wing', 'base and cover swapped', swapped, /can only go in row .* is false/],
    ['finned-swordfish', 'base and cover swapped', swapped, /can only go in column .* is false/],
    ['xy-chain', 'a line negated', relined(' is not ', ' is '), /not what its stage shows/],
    ['aic', 'another house', relined('place in row 2', 'place in box 1'), /does not follow/],
    ['nested-forcing-net', 'a citation left out', relined('lines 2 and 3', 'line 2'), /does not follow/],
  ])('is caught by the golden text and by the audit: %s with %s', (id, _, falsify, fault) => {
    const technique = WORDED.find((found) => found.id === id);
    const [golden] = readGoldenTexts(id);
    const step = { ...pinnedStep(technique, golden), technique: { ...technique, describe: falsify(technique) } };
    expect(textOf(step)).not.toBe(golden.text);
    expect(textFaults(step).join('\n')).toMatch(fault);
  });
});
