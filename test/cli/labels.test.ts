import { expect, it } from 'vitest';
import { A, B, boxed } from '../formats/samples.ts';
import { stepdoku } from '../support/command.ts';

const convert = (input: string, ...flags: string[]) => stepdoku(['convert', ...flags], { input });

it('convert leaves out the label of a lone grid, and all labels when asked', () => {
  const [one, two] = [`${A} # Daily no. 12`, `${A} # Daily no. 12\n${B} # 13`];
  expect(convert(one, '--to', 'grid').stdout).toBe(`${boxed(A)}\n`);
  expect(convert(two, '--to', 'grid').stdout).toBe(`# Daily no. 12\n${boxed(A)}\n\n# 13\n${boxed(B)}\n`);
  expect(convert(two, '--to', 'line', '--no-labels').stdout).toBe(`${A}\n${B}\n`);
});

it('convert says that a grid is classic once a Rules line has come before it', () => {
  const { stdout } = convert(`Rules: latin\n${A}\nRules: classic\n${B}`, '--to', 'grid');
  expect(stdout).toContain(`Rules: classic\n${boxed(B)}`);
});

it('a command warns of a rule that a title names, and goes on', () => {
  const { status, stderr } = convert(`Sudoku X no. 4\n${A}`, '--to', 'line');
  expect([status, stderr]).toEqual([0, expect.stringContaining("'Sudoku X' in line 1")]);
});
