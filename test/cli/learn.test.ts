import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { scratchFolder, stepdoku } from '../support/command.ts';

const learn = (...args: string[]) => stepdoku(['learn', ...args], { env: { STEPDOKU_DATA_DIR: scratchFolder() } });

test('prints the course', () => {
  const { status, stdout } = learn();
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^1\. First steps \(0 of 8 done\)\n {2}rules .*x-wing .*fish-puzzle .*Optional: .*Variants: Killer.*\nUp next: stepdoku learn rules/s,
  );
});

test('prints a lesson with its worked example on the board', () => {
  expect(learn('x-wing').stdout).toMatch(
    /┏.*Remove \d from.*The idea.*Why it holds.*┏.*How to spot it.*Did you find one.*The usual mistake.*learn swordfish/s,
  );
});

test('suggests a lesson for an unknown id', () => {
  expect(learn('x-wnig')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Did you mean x-wing?'),
  });
});

test('takes the name that another site uses, in several words', () => {
  expect(learn('box/line', 'reduction').stdout).toMatch(/^Claiming/);
});

test('writes a worksheet, and does not replace it unasked', () => {
  const sheet = join(scratchFolder(), 'sheet.pdf');
  expect(learn('cross-hatching', '--output', sheet, '--count', '2').status).toBe(0);
  expect(readFileSync(sheet, 'latin1').match(/\/Type \/Page\b/g)).toHaveLength(2);
  expect(learn('x-wing', '--output', sheet)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
});

test.each([
  ['rules -o sheet.pdf', 'rules has no drills'],
  ['x-wing -o sheet.png', 'takes a .pdf file'],
  ['x-wing --count 3', 'Add --output'],
])('refuses learn %s', (args, message) => {
  expect(learn(...args.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});

test('prints the glossary, a word of it, or what a technique is', () => {
  expect(stepdoku(['glossary']).stdout).toMatch(/^band .*^subset .*^weak link /ms);
  expect(stepdoku(['glossary', 'y-wing']).stdout).toMatch(/^XY-Wing +\(stepdoku learn xy-wing\)\n {2}One cell is/);
  expect(stepdoku(['glossary', 'qqq'])).toMatchObject({ status: 2, stdout: '' });
});
