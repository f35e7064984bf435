import { expect, it } from 'vitest';
import { stepdoku } from '../support/command.ts';

const generate = (flags: string) => stepdoku(['generate', ...flags.split(' ')]);

it('prints the same lines for any number of jobs', () => {
  const [one, two] = [1, 2].map((jobs) => generate(`--count 400 --seed 3 --jobs ${jobs}`));
  expect(one.stdout).toMatch(/^([.1-9]{81}\n){400}$/);
  expect([two.stdout, two.stderr, two.status]).toEqual([one.stdout, '', 0]);
});

it('prints a variant in a form that other commands read, and with --json its solution', () => {
  const flags = '--variant killer,diagonal --size 6 --count 2 --seed 1';
  const records = generate(`${flags} --json`).records();
  expect(records[0]).toMatchObject({ size: 6, diagonals: true, puzzle: '.'.repeat(36), givens: '.'.repeat(36) });
  const checked = stepdoku(['check', '-', '--json'], { input: generate(flags).stdout }).records();
  expect(checked).toMatchObject(records.map(({ solution }) => ({ solutions: 1, solution })));
});

it('keeps what it found when the tries run out, and says why it stopped', () => {
  const { stdout, stderr, status } = generate('--level easy --count 100 --tries 5 --seed 1');
  const found = stdout.split('\n').length - 1;
  expect(stderr).toContain(`Found ${found} of 100 puzzles: 5 tries in a row gave no new puzzle that is easy.`);
  expect([found > 0, status]).toEqual([true, 1]);
});

it.each([
  ['--variant samurai', 'There is no variant "samurai"'],
  ['--se 7-3', 'lower end first'],
  ['--variant jigsaw --fill restart', 'classic and Latin grids only'],
])('refuses %s as wrong usage', (flags, message) => {
  expect(generate(flags)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringContaining(message) });
});

it('spreads a range of levels evenly', () => {
  const input = generate('--level easy-hard --count 12 --seed 1').stdout;
  const rated = stepdoku(['rate', '--scale', 'hodoku', '--json'], { input }).records();
  expect(rated.map(({ hodoku }) => hodoku.level).join(' ')).toBe('easy medium hard '.repeat(4).trim());
});

it('makes puzzles that the chosen techniques solve, and rates them by those', () => {
  const choice = '--techniques singles,intersections';
  const input = generate(`${choice} --level medium --count 3 --seed 1`).stdout;
  const rated = stepdoku(['rate', '--json', ...choice.split(' ')], { input }).records();
  expect(rated.map(({ hodoku }) => [hodoku.level, hodoku.lowerBound])).toEqual(Array(3).fill(['medium', undefined]));
});
