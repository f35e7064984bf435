import { expect, test } from 'vitest';
import { scratchFolder, stepdoku } from '../support/command.ts';

const learn = (...args: string[]) => stepdoku(['learn', ...args], { env: { STEPDOKU_DATA_DIR: scratchFolder() } });

test('prints the course', () => {
  const { status, stdout } = learn();
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /^1\. First steps\n {2}rules .*x-wing .*Optional: .*Variants: Killer.*\n0 of \d+ lessons done/s,
  );
});

test('prints a lesson with its worked example on the board', () => {
  expect(learn('x-wing').stdout).toMatch(
    /The idea.*Why it holds.*How to spot it.*The usual mistake.*Worked example.*┏.*Remove \d from.*\[\d\].*learn swordfish/s,
  );
});

test('suggests a lesson for an unknown id', () => {
  expect(learn('x-wnig')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('Did you mean x-wing?'),
  });
});
