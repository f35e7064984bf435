import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import twins from '../../docs/examples/twins.ts';
import * as library from '../../src/index.ts';
import { MANY_SOLUTIONS, PUZZLES } from '../support/puzzles.ts';

const { allSteps, applyStep, format, nextStep, parse, solve, verify } = library;

describe('the library', () => {
  it.each([
    [() => solve(PUZZLES.singles), /parse\(text\) makes one/],
    [() => parse([[1, 0]]), /A string is needed/],
    [() => parse(PUZZLES.singles, { variant: 'killer' }), /variant takes classic/],
    [() => format(parse(PUZZLES.singles), 'svg'), /format takes line, .*not "svg"/],
    [() => nextStep(parse(PUZZLES.singles), { without: 'fish' }), /without takes an array/],
    [() => allSteps(parse(PUZZLES.singles), { preset: 'SE' }), /preset takes se/],
    [() => library.rate(parse(PUZZLES.singles), { scales: ['er'] }), /scales takes hodoku/],
  ])('names a wrong argument: %#', (call, message) => expect(call).toThrow(message));

  it('exports what the types declare, from source and from the package', async () => {
    const declared = readFileSync(new URL('../../types/index.d.ts', import.meta.url), 'utf8');
    const promised = ['PuzzleError', ...declared.match(/(?<=^export declare function )\w+/gm)].sort();
    expect(Object.keys(library).sort()).toEqual(promised);
    const packaged = await import('../../bin/library.js');
    expect(
      Object.keys(packaged)
        .filter((name) => packaged[name])
        .sort(),
    ).toEqual(promised);
  });

  it('walks a puzzle to its solution one step at a time', () => {
    let grid = parse(PUZZLES.xWing);
    const { solution } = solve(grid);
    for (let step = nextStep(grid); step; step = nextStep(grid)) {
      expect(allSteps(grid, { techniques: [step.technique] }).steps[0]).toEqual(step);
      grid = applyStep(grid, step);
    }
    expect(grid.givens.map((given, cell) => given || grid.entries[cell]).join('')).toBe(solution);
    expect(format(grid, 'line')).toBe(PUZZLES.xWing);
  });

  it('refuses a step from another position, and several puzzles as one', () => {
    const grid = parse(PUZZLES.singles);
    expect(() => applyStep(applyStep(grid, nextStep(grid)), nextStep(grid))).toThrow(/does not fit/);
    expect(() => parse(`${PUZZLES.singles}\n${PUZZLES.chain}`)).toThrow(/2 puzzles/);
  });
});

describe('verify', () => {
  const log = solve(parse(PUZZLES.rectangle));
  const at = log.steps.findIndex(({ technique }) => technique === 'unique-rectangle-1');
  const step = log.steps[at];
  const withStep = (changes: object) => ({ ...log, steps: log.steps.with(at, { ...step, ...changes }) });
  const { cell } = step.eliminations[0];
  const trueDigit = Number(log.solution[(Number(cell[1]) - 1) * 9 + Number(cell[3]) - 1]);

  it('passes sound logs: plain, with guesses, and under the preset', () => {
    expect(verify(log)).toEqual({ puzzle: PUZZLES.rectangle, proved: log.steps.length, guesses: 0 });
    expect(verify(solve(parse(PUZZLES.chain), { techniques: ['singles', 'backtracking'] })).guesses).toBeGreaterThan(0);
    expect(verify(solve(parse(PUZZLES.chain), { preset: 'se' })).guesses).toBe(0);
  });

  it.each([
    ['a true digit removed', withStep({ eliminations: [{ cell, digit: trueDigit }] })],
    ['an emptied proof', withStep({ proof: [] })],
    ['no proof', withStep({ proof: undefined })],
    ['a deduction passed off as a guess', withStep({ technique: 'backtracking', proof: undefined })],
    ['a cell off the grid', withStep({ proof: [{ cell: 'r0c1' }] })],
    ['a step that is no object', { ...log, steps: log.steps.with(at, null) }],
  ])('names the step with %s', (_, tampered) => {
    expect(() => verify(tampered)).toThrow(new RegExp(`^Step ${at + 1}\\b`));
  });

  it.each([
    ['a step left out', { ...log, steps: log.steps.toSpliced(at, 1) }, /^Step \d+/],
    ['its end cut off', { ...log, steps: log.steps.slice(0, -1) }, /says "solved"/],
    ['another solution', { ...log, solution: '1'.repeat(81) }, /"solution"/],
    ['a wrong count of guesses', { ...log, guesses: 1 }, /"guesses"/],
    ['a newer version', { ...log, version: 2 }, /version 2/],
    ['nothing in it', null, /no step log/],
  ])('fails a log with %s', (_, tampered, message) => {
    expect(() => verify(tampered)).toThrow(message);
  });

  it('fails a guess in a puzzle with many solutions', () => {
    const open = solve(parse(MANY_SOLUTIONS), { techniques: ['full-house'] });
    const guess = { technique: 'backtracking', placements: [{ cell: 'r1c1', digit: 3 }], eliminations: [] };
    expect(() => verify({ ...open, steps: [guess] })).toThrow(/not known to have one solution/);
  });
});

describe('plug-ins', () => {
  const grid = parse(PUZZLES.groupedChain);
  const plugin = (find) => ({ plugins: [{ ...twins, id: 'mine', before: 'full-house', find }] });
  const unproved = { eliminations: [{ cell: 'r1c1', digit: 2 }], proof: [{ cell: 'r1c1' }], explanation: 'Because.' };

  it('joins the pipeline, and its steps verify', () => {
    const log = solve(grid, { plugins: [twins] });
    expect(log.steps.map(({ technique }) => technique)).toContain('twins');
    expect(verify(log).guesses).toBe(0);
  });

  it.each([
    ['fails the checker', () => [unproved], /does not show that r1c1 is not 2/],
    ['changes nothing', () => [{ ...unproved, eliminations: [] }], /changes nothing/],
    ['throws', () => JSON.parse('{'), /it threw SyntaxError/],
    ['tampers with the board', (board) => board.cells.pop(), /it threw TypeError/],
    ['yields nonsense', () => [7], /7 where a step is needed/],
  ])('is refused by name when it %s', (_, find, cause) => {
    expect(() => solve(grid, plugin(find))).toThrow(cause);
    expect(() => solve(grid, plugin(find))).toThrow('The plug-in mine is refused');
  });

  it.each([
    [null, 'a `find` function'],
    [{ ...twins, id: 'all' }, 'an `id` such as'],
    [{ ...twins, name: undefined }, 'a `name`'],
    [{ ...twins, before: 'X Wing' }, '`before` to be an id'],
    [{ ...twins, level: 'tough' }, 'a `level`: easy'],
    [{ ...twins, score: 1.5 }, 'a whole number'],
    [{ ...twins, needs: ['luck'] }, '`needs` to list'],
  ])('names what a plug-in lacks: %#', (faulty, lack) => {
    expect(() => solve(grid, { plugins: [faulty] })).toThrow(lack);
  });

  it('cuts short one that yields for ever', () => {
    const step = nextStep(grid);
    function* endless() {
      for (;;) yield step;
    }
    expect(allSteps(grid, { ...plugin(endless), techniques: ['mine'] })).toMatchObject({
      steps: [{ technique: 'mine' }],
      truncated: true,
    });
  });
});
