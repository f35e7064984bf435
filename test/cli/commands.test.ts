import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { BIN, scratchFolder, stepdoku } from '../support/command.ts';
import { MANY_SOLUTIONS, NO_SOLUTION, PUZZLES } from '../support/puzzles.ts';

const { singles, xWing, chain, groupedChain } = PUZZLES;

describe('solve', () => {
  it('is what the bare command does when piped, and takes dashes for blanks', () => {
    const { stdout, status } = stepdoku([], { input: chain });
    expect(status).toBe(0);
    expect(stdout).toMatch(/Hidden Single {2}r\dc\d=\d[\s\S]*1\. Suppose[\s\S]*Solved in \d+ steps/);
    expect(stepdoku(['solve', chain.replaceAll('.', '-')]).stdout).toBe(stdout);
  });

  it('prints the position at a stall in a form that it reads back', () => {
    const { stdout, status } = stepdoku(['solve', xWing, '--techniques', 'singles,intersections,subsets']);
    expect([status, stdout.includes('Stalled after')]).toEqual([0, true]);
    const [{ steps }] = stepdoku(['hint', '--json', '--path', 'standard'], {
      input: stdout.split('\n\n').at(-2),
    }).records();
    expect(steps.map(({ technique }) => technique)).toEqual(['x-wing']);
  });

  it('goes on past bad lines, with a record for each', () => {
    const input = [singles, singles.slice(1), `33${singles.slice(2)}`, NO_SOLUTION, MANY_SOLUTIONS, xWing].join('\n');
    const { status, records } = stepdoku(['solve', '--json'], { input });
    expect(status).toBe(1);
    expect(records().map(({ status, line, error }) => status ?? `${line} ${error.code}`)).toEqual([
      ...['solved', '2 too-few-cells', '3 duplicate-digit', '4 no-solution', 'multiple', 'solved'],
    ]);
  });

  it('writes the page to standard output for a dash', () => {
    expect(stepdoku(['solve', singles, '--html', '-'], { cwd: scratchFolder() }).stdout).toMatch(/^<!doctype html>/);
  });

  it('ends quietly when its reader goes away', () => {
    const cwd = scratchFolder({ 'many.txt': `${singles}\n`.repeat(500) });
    const script = `set -o pipefail; "${process.execPath}" "${BIN}" solve many.txt 2>errors | head -1`;
    expect(execFileSync('bash', ['-c', script], { cwd, encoding: 'utf8' })).toMatch(/^\+-/);
    expect(readFileSync(join(cwd, 'errors'), 'utf8')).toBe('');
  });

  it('names a wrong entry first, and offers to go on', () => {
    const position = `:0000:x:3+7${singles.slice(2)}:::`;
    expect(stepdoku(['hint', position])).toMatchObject({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/r1c2.*--full-candidates/),
    });
    expect(stepdoku(['hint', position, '--full-candidates']).status).toBe(0);
  });

  it.each(['twins.ts', 'twins.mjs'])('runs the plug-in of the guide as %s, from any folder', async (name) => {
    const source = readFileSync(new URL('../../docs/examples/twins.ts', import.meta.url), 'utf8');
    const { code } = await (await import('esbuild')).transform(source, { loader: 'ts' });
    const cwd = scratchFolder({ [name]: name.endsWith('.ts') ? source : code });
    expect(stepdoku(['solve', groupedChain, '--plugin', name], { cwd }).stdout).toMatch(
      /Twins {2}\d\d r\dc\d,r\dc\d =>/,
    );
  });
});

it('verify passes logs from solve and why, laid out in any way, and names a tampered step', () => {
  const [log] = stepdoku(['solve', chain, '--short', '--json']).records();
  const reason = stepdoku(['why', chain, 'R5C5', '--json']).stdout;
  const tampered = JSON.stringify({ ...log, steps: log.steps.with(4, { ...log.steps[4], proof: [] }) });
  const { status, stdout, stderr } = stepdoku(['verify'], {
    input: `${tampered}\n${reason}${JSON.stringify(log, null, 2)}`,
  });
  expect([status, stdout.match(/ok: \d+ steps proved/g).length]).toEqual([1, 2]);
  expect(stderr).toMatch(/^stepdoku: Step 5 \([a-z-]+\) fails: its proof does not show/);
});

it('why takes a piped puzzle with no dash', () => {
  expect(stepdoku(['why', 'r5c5'], { input: chain }).stdout).toBe(stepdoku(['why', chain, 'r5c5']).stdout);
});

it.each(['solve', 'rate', 'check'])('%s names the size of what may be a 9x9 cut short', (command) => {
  const { status, stdout, stderr } = stepdoku([command, '1234567'.padEnd(64, '.')]);
  expect([status, stdout + stderr]).toEqual([1, expect.stringContaining('64 cells, so it was read as 8x8')]);
});

it('convert says once that a line drops the entries', () => {
  const { status, stderr } = stepdoku(['convert', '--to', 'line'], {
    input: `:0000:x:3+7${singles.slice(2)}:::\n`.repeat(2),
  });
  expect([status, stderr.match(/only the givens/g).length]).toEqual([0, 1]);
});

it('hint says which of several puzzles it is about', () => {
  expect(stepdoku(['hint'], { input: `${singles}\n${chain} Friday` }).stdout).toMatch(/^Line 1\n[\s\S]*\n\nFriday\n/);
});

it('hint gives away more at each level', () => {
  const [first, second, third] = ['1', '2', '3'].map((level) => stepdoku(['hint', singles, '--level', level]).stdout);
  expect(first).toMatch(/^Hidden Single\nA digit fits.*\nThis step places a digit.*\n--level 2/);
  expect(second).toMatch(/Look at/);
  expect(second).not.toMatch(/Place|=/);
  expect(third).toMatch(/Place\s\d\sin\sr\dc\d/);
});

it('check counts solutions by either method', () => {
  const input = [singles, NO_SOLUTION, '.'.repeat(81)].join('\n');
  const [quick, plain] = ['candidates', 'plain'].map((method) =>
    stepdoku(['check', '--json', '--method', method], { input }),
  );
  for (const { status, records } of [quick, plain]) {
    expect([status, ...records().map(({ solutions }) => solutions)]).toEqual([1, 1, 0, 2]);
    expect(records()[2].solution).not.toBe(records()[2].other);
  }
  expect(quick.records()[0].guesses).toBeLessThan(plain.records()[0].guesses);
  expect(stepdoku(['check', MANY_SOLUTIONS]).stdout).toMatch(/Here are two solutions, which differ in/);
});

describe('rate', () => {
  it('reports on one puzzle', () => {
    expect(stepdoku(['rate', xWing]).stdout).toMatch(
      /^Hard \d+ · SE \d\.\d · about \d+ min[\s\S]*Hardest step +X-Wing[\s\S]*▲/,
    );
  });

  it('gives the same lines for any number of jobs', () => {
    const lines = Object.values(PUZZLES).map((puzzle, at) => `${puzzle} puzzle ${at}`);
    const input = `${[...lines, 'broken 123', MANY_SOLUTIONS].join('\n')}\n`.repeat(6);
    const [one, three] = ['1', '3'].map((jobs) =>
      stepdoku(['rate', '--scale', 'hodoku,time', '--json', '--jobs', jobs], { input }),
    );
    expect(three.stdout).toBe(one.stdout);
    expect(one.records().at(-1)).toMatchObject({ line: 54, error: { code: 'multiple-solutions' } });
    expect(one.records()[2]).toMatchObject({
      label: 'puzzle 2',
      hodoku: { level: 'hard' },
      hardest: 'x-wing',
      guesses: 0,
    });
    expect([one.status, one.stderr]).toEqual([1, expect.stringMatching(/easy +6 █/)]);
  });

  it('keeps a label that looks like a formula as text', () => {
    const { stdout } = stepdoku(['rate', '--csv', '--scale', 'hodoku'], {
      input: `${singles} =SUM(A1,A2)\n${xWing} @home\n`,
    });
    expect(
      stdout
        .split('\n')
        .slice(0, 3)
        .map((line) => line.replace(/^[\d.]+/, '').replace(/,\d{3},.*/, '')),
    ).toEqual(['puzzle,label,line,level,score,hardest,guesses,note,error', `,"'=SUM(A1,A2)",1,easy`, ",'@home,2,hard"]);
  });
});

it.each([
  [['solve', singles, '--nope'], /unknown option/],
  [['slove'], /no command or file "slove"/],
  [['solve', singles, '--with', 'x-wign'], /Did you mean x-wing/],
  [['solve', singles, '--plugin', 'absent.mjs'], /no plug-in file absent.mjs/],
  [['rate', singles, '--jobs', '0'], /whole number/],
  [['why', singles, 'e5'], /is no cell/],
  [['why', singles], /Name the cell/],
  [['rate', 'a.txt', 'b.txt'], /'b.txt' is one argument too many/],
  [['convert', singles], /--to/],
  [['convert', singles, '--to', 'SVG', '--per-page', '6'], /--per-page is for --to pdf, and the format is svg/],
])('%j is wrong usage', (args, message) => {
  expect(stepdoku(args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

it('has help with examples, a version and a catalogue', () => {
  expect(stepdoku(['--help']).stdout).toMatch(/Commands:[\s\S]*verify[\s\S]*Examples:/);
  expect(stepdoku(['--version']).stdout).toMatch(/^\d+\.\d+\.\d+\n$/);
  const listed = stepdoku(['techniques', '--json', '--without', 'fish']).records();
  expect(listed.find(({ id }) => id === 'x-wing')).toMatchObject({
    name: 'X-Wing',
    score: 140,
    default: true,
    enabled: false,
  });
});
