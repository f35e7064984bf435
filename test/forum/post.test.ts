import { describe, expect, it } from 'vitest';
import { pinnedStep, readGoldenTexts, WORDED } from '../../scripts/golden-texts.ts';
import { postStep } from '../../src/forum/post.ts';
import { explain } from '../../src/step/explained.ts';

function posted(id: string): string {
  const step = pinnedStep(
    WORDED.find((technique) => technique.id === id),
    readGoldenTexts(id)[0],
  );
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
