import { describe, expect, it } from 'vitest';
import examples from '../../fixtures/examples.json' with { type: 'json' };
import { shuffle } from '../../src/generator/shuffle.ts';
import { digitLine } from '../../src/grid/grid.ts';
import { Random } from '../../src/grid/random.ts';
import { stepdoku } from '../support/command.ts';
import { gridOf, MANY_SOLUTIONS, PUZZLES } from '../support/puzzles.ts';

const disguised = (puzzle: string, seed: number) => digitLine(shuffle(gridOf(puzzle), new Random(seed)).givens);
const killer = examples.find(({ name }) => name === 'Killer 6x6').puzzle;

const COLLECTION = [
  `${PUZZLES.chain} chain`,
  `${PUZZLES.xWing} xWing`,
  JSON.stringify({ ...killer, label: 'killer' }),
  `${disguised(PUZZLES.xWing, 1)} again`,
  `${PUZZLES.singles} singles`,
  `${PUZZLES.pointing} pointing`,
].join('\n');

const select = (flags: string, input = COLLECTION) => stepdoku(['select', ...flags.split(' ')], { input });

describe('select', () => {
  it.each([
    ['--unique', 'chain xWing killer singles pointing'],
    ['--level medium-hard', 'xWing again pointing'],
    ['--se 4-4.5 --count 1', 'xWing'],
    ['--uses fish,pointing --unique --level hard', 'xWing'],
    ['--techniques singles,intersections', 'singles pointing'],
    ['--sort score --unique --count 4', 'singles killer pointing xWing'],
    ['--sort level --without chains,forcing,als,wings,coloring', 'singles killer pointing xWing again'],
    ['--sort se', 'singles pointing xWing again chain killer'],
    ['--sort time --level easy-hard --unique', 'singles pointing xWing killer'],
  ])('%s keeps %s', (flags, labels) => {
    const { status, records } = select(`${flags} --json`);
    expect([status, records().map(({ label }) => label)]).toEqual([0, labels.split(' ')]);
  });

  it('prints puzzles with their labels in a form that it reads back, and counts them', () => {
    const { stdout, stderr } = select('--unique');
    expect(stdout.split('\n')[0]).toBe(`${PUZZLES.chain} # chain`);
    expect(stderr).toBe('Selected 5 of 6 puzzles, leaving out 1 repeat.\n');
    expect(select('-', stdout).stdout).toBe(stdout);
  });

  it('names a puzzle that is unsound, and goes on', () => {
    expect(select('--unique', `${PUZZLES.xWing}\n${MANY_SOLUTIONS}\n${PUZZLES.chain}`)).toMatchObject({
      status: 1,
      stdout: `${PUZZLES.xWing}\n${PUZZLES.chain}\n`,
      stderr: expect.stringContaining('line 2: The puzzle has more than one solution.'),
    });
  });

  it('keeps the first of each puzzle when threads share the work', () => {
    const originals = Object.values(PUZZLES);
    const repeats = Array.from({ length: 2000 }, (_, seed) => disguised(originals[seed % 6], seed));
    const { stdout } = select('--unique --jobs 2', [...originals.slice(0, 6), ...repeats, originals[6]].join('\n'));
    expect(stdout).toBe(`${originals.join('\n')}\n`);
  });

  it.each([
    ['--level hard-easy', 'the easier end first'],
    ['--uses x-wong', 'Did you mean x-wing?'],
    ['--uses x-wing --without fish', 'switched off'],
  ])('refuses %s as wrong usage', (flags, message) => {
    expect(select(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
  });
});
