import { describe, expect, it } from 'vitest';
import { stepdoku } from '../support/command.ts';

/** Easter Monster, by JPF. No command gets through it in a millisecond. */
const MONSTER = '1.......2.9.4...5...6...7...5.9.3.......7.......85..4.7.....6...3...9.8...2.....1';

/** Each row is a cage, and so tells nothing. Counting its solutions outlasts a millisecond. */
const row = (at: number) => Array.from({ length: 9 }, (_, column) => `r${at + 1}c${column + 1}`);
const KILLER = JSON.stringify({
  size: 9,
  givens: '.'.repeat(81),
  cages: Array.from({ length: 9 }, (_, at) => ({ sum: 45, cells: row(at) })),
});

const limited = (...args: string[]) => stepdoku([...args, '--time-limit', '0.001']);

describe('a run that meets its limit', () => {
  it.each([
    [['hint', MONSTER], 'The search reached a limit before it found a step.'],
    [['why', MONSTER, 'r1c2'], 'The search reached its limit.'],
    [['rate', MONSTER, '--scale', 'se'], '+ means at least'],
  ])('says so: %j', async (args, words) => {
    const { stdout } = await limited(...args);
    expect(stdout).toContain(words);
  });

  it('gives no verdict on a log whose solutions it could not count', async () => {
    const log = await limited('solve', KILLER, '--json');
    const { stdout } = await stepdoku(['verify', '-', '--json', '--time-limit', '0.001'], { input: log.stdout });
    expect(JSON.parse(stdout).error.code).toBe('limit');
  });
});
