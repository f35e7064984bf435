import { describe, expect, it } from 'vitest';
import { pinnedStep, readGoldenTexts, WORDED } from '../../scripts/golden-texts.ts';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { logPost } from '../../src/cli/text/posts.ts';
import { readText } from '../../src/formats/read.ts';
import { postLabel, postOf, postStep } from '../../src/forum/post.ts';
import { Board } from '../../src/grid/board.ts';
import { parseAll } from '../../src/library/text.ts';
import { Position } from '../../src/solver/position.ts';
import { explain } from '../../src/step/explained.ts';
import { isBasic } from '../../src/step/technique.ts';
import { PUZZLES } from '../support/puzzles.ts';

function stepOf(id: string) {
  return pinnedStep(
    WORDED.find((technique) => technique.id === id),
    readGoldenTexts(id)[0],
  );
}

function whole(id: string, style = {}): string {
  const step = stepOf(id);
  return postOf(step.board.toGrid(), [explain(step)], 'singles', style);
}

function posted(id: string): string {
  const step = stepOf(id);
  return postStep(step.board.layout, explain(step));
}

describe('a posted step', () => {
  it.each([
    ['skyscraper', 'Skyscraper on 9: (9)r2c7 = (9)r2c3 - (9)r5c3 = (9)r5c9 => -9 r6c7'],
    ['als-aic', 'AIC with ALS: (6=9)r9c9 - (9)r4c9 = (9)r4c56 - (9=2476)r2567c4 => -6 r9c4'],
    ['x-wing', 'X-Wing on 9: 9 r1,r9 / c5,c6 => -9 r8c5'],
    ['hidden-single', 'Hidden Single: +9 r3c1'],
  ])('is in the idiom of the forums: %s', (id, text) => {
    expect(posted(id)).toBe(text);
  });

  it("gives each of a Kraken's branches a line", () => {
    expect(posted('forcing-chain').split('\n')).toEqual([
      'Forcing Chain (cell verity):',
      'Kraken cell r4c4:',
      '(2)r4c4 - (2=4)r4c8 - (4)r5c9',
      '||',
      expect.stringMatching(/^\(4\)r4c4 - /),
      '||',
      expect.stringMatching(/^\(9\)r4c4 - /),
      '=> -4 r5c9',
    ]);
  });

  it('writes out a net with its inner arguments', () => {
    expect(posted('nested-forcing-net')).toMatch(
      /: r8c1=4 -> r5c1=6, .* r7c9<>4 \[r7c9=4 -> .*\], .* -> no 4 in r2 => -4 r8c1$/,
    );
  });
});

describe('a post', () => {
  const marked = (id: string) =>
    whole(id)
      .split('[/code]')[0]
      .match(/(?<= )(\S*\d-\d+|[a-zA-Z*#]+\d+)(?= )/g)
      .join(' ');

  it.each([
    ['skyscraper', 'b79 a79 c39 d39 35-9'],
    ['als-aic', 'd267 c4569 c569 b469 d269 d249 d47 129-6 a69'],
    ['finned-x-wing', '*168 *468 #156 *168 *1456 34-6'],
  ])('draws its step in the grid: %s', (id, marks) => {
    expect(marked(id)).toBe(marks);
  });

  const KINDS = [
    'x-wing',
    'als-xz',
    'aic',
    'uniqueness-chain',
    'medusa',
    'forcing-net',
    'junior-exocet',
    'avoidable-rectangle-1',
    'innies-outies',
    'law-of-leftovers',
  ];
  it.each(KINDS)('reads back as its position, in each style: %s', (id) => {
    for (const style of [{}, { words: true }, { markdown: true, words: true }]) {
      const read = [...readText(whole(id, style))].map(({ grid, error }) => error?.message ?? Board.of(grid).domains());
      expect(read).toEqual([stepOf(id).board.domains()]);
    }
  });

  it('takes the diagonals of a Tridagon for no rule', () => {
    const [{ grid, warning }] = parseAll(whole('tridagon', { words: true }));
    expect([grid !== undefined, warning]).toEqual([true, undefined]);
  });

  it('keeps the lines of a Kraken and of its words apart in Markdown', () => {
    const post = whole('forcing-chain', { markdown: true, words: true });
    expect(post).toMatch(/^```\n\+-.*\+\n```\n\n```\nForcing Chain.*; stte\n```\n\n[^\n]+\n\n1\. [^\n]+\n2\. /s);
  });

  it('gives a label no markup', () => {
    const label = '1. [/code][url=x]*a*\n`b` <i>';
    expect(postLabel(label, {})).toBe('1. (/code)(url=x)*a* `b` <i>');
    expect(postLabel(label, { markdown: true })).toBe('1\\. \\[/code\\]\\[url=x\\]\\*a\\* \\`b\\` \\<i\\>');
  });

  it('has no basic step open after basics, though its path puts some off', () => {
    const open = (text: string) => Position.open([...readText(text)][0].grid, DEFAULT_PIPELINE);
    const position = open(PUZZLES.chain);
    const log = position.solve('shortest');
    const post = logPost(position, log, {});
    const stall = position.afterBasics().board;
    expect(log.steps.find(({ technique }) => !isBasic(technique)).board.candidateCount).toBeGreaterThan(
      stall.candidateCount,
    );
    expect(post).toMatch(/^After basics:/);
    expect(open(post).board.domains()).toEqual(stall.domains());
  });
});
