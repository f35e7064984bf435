import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { writePuzzle } from '../../src/formats/write.ts';
import { solve } from '../../src/solver/solve.ts';
import { isBasic } from '../../src/step/technique.ts';
import { scratchFolder, stepdoku } from '../support/command.ts';
import { gridOf, PUZZLES } from '../support/puzzles.ts';

const stall = solve(gridOf(PUZZLES.xWing), DEFAULT_PIPELINE.filter(isBasic)).end.toGrid();
const input = writePuzzle(stall, 'pencilmarks');
const hint = (args: string[], cwd?: string) => stepdoku(['hint', ...args], { input, cwd });

describe('hint', () => {
  it('gives the route to the next digit, with pictures and a post that reads back', () => {
    const [{ steps, route, post }] = hint(['--json', '--pictures', '--post']).records();
    expect(steps).toEqual(route.slice(0, 1));
    expect(route.map(({ placements }) => placements.length).slice(-2)).toEqual([0, 1]);
    expect(route[0].picture.parts).not.toEqual([]);
    expect(post).toContain(route[0].title);
    expect(gridOf(post).candidates).toEqual(gridOf(input).candidates);
  });

  it('sorts and filters the open steps', () => {
    const [{ steps }] = hint(['--json', '--techniques', 'singles,fish,chains', '--sort', 'effort']).records();
    const efforts = steps.map(({ effort }) => effort);
    expect(efforts).toEqual(efforts.toSorted((a, b) => a - b));
    const { cell } = steps[0].eliminations[0];
    const changes = (step) => [...step.placements, ...step.eliminations].some((item) => item.cell === cell);
    const wanted = steps.filter((step) => changes(step) && step.unlocks.finish === 'singles');
    expect(wanted).not.toEqual([]);
    expect(
      hint(['--json', '--techniques', 'singles,fish,chains', '--sort', 'effort', '--stte', '--cell', cell]).records()[0]
        .steps,
    ).toEqual(wanted);
  });

  it('draws the step that is picked, and replaces no file unasked', () => {
    const cwd = scratchFolder();
    const args = ['--all', '--techniques', 'fish,chains', '--step', '2', '--output', 'step.svg'];
    const [{ steps }] = hint([...args, '--json'], cwd).records();
    expect(steps).toHaveLength(1);
    expect(readFileSync(join(cwd, 'step.svg'), 'utf8')).toContain(steps[0].title);
    expect(hint(args, cwd)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  });

  it.each([
    [['--step', '99'], 1, /no step 99: the route has \d steps/],
    [['--output', 'step.jpg'], 2, /\.svg or \.png/],
    [['--post', '--level', '1'], 2, /takes no --level/],
  ])('refuses %s', (args, status, message) => {
    expect(hint(args, scratchFolder())).toMatchObject({ status, stderr: expect.stringMatching(message) });
  });
});

it('solve posts from where basics stall, and leaves the last singles to stte', () => {
  const { stdout } = stepdoku(['solve', PUZZLES.xWing, '--post']);
  expect(stdout).toMatch(/^After basics:\n\[code\][\s\S]*\[\/code\]\nX-Wing.*\nRemote Pair.*; stte\n$/);
  expect(gridOf(stdout).candidates).toEqual(gridOf(input).candidates);
});

it('backdoors lists placements, or says that none is needed', () => {
  const [{ backdoors }] = stepdoku(['backdoors', PUZZLES.xWing, '--json']).records();
  expect(backdoors).toContainEqual({ cell: expect.stringMatching(/^r\dc\d$/), digit: expect.any(Number) });
  expect(stepdoku(['backdoors', PUZZLES.pointing, '--basics']).stdout).toContain('needs no backdoor');
});

it.each(['hint', 'check'])(
  '%s says how to mark entries in a crowded grid, and then names the wrong ones',
  (command) => {
    const digits = solve(gridOf(PUZZLES.xWing), DEFAULT_PIPELINE).end.values();
    const entries = [...PUZZLES.xWing].map((given, cell) => (given === '.' && cell > 35 ? `+${digits[cell]}` : given));
    const marked = entries.with(1, '+5').with(6, '+3').join('');
    const said = (puzzle: string) =>
      Object.values(stepdoku([command, puzzle]))
        .slice(1, 3)
        .join('');
    expect(said(marked.replaceAll('+', ''))).toContain('write each as +5');
    expect(said(marked)).toContain('two entries are wrong: the 5 at r1c2 and the 3 at r1c7');
  },
);
