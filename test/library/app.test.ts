// What an app needs beyond solving: new puzzles, hints, pictures, checks and lessons.
import { describe, expect, it } from 'vitest';
import twins from '../../docs/examples/twins.ts';
import { CATALOGUE } from '../../src/catalogue.ts';
import { stepSvg } from '../../src/export/svg.ts';
import {
  applyStep,
  check,
  format,
  generate,
  hint,
  parse,
  rate,
  solve,
  techniques,
  toSvg,
  verify,
} from '../../src/index.ts';
import { solve as solveWith } from '../../src/solver/solve.ts';
import { explain } from '../../src/step/explained.ts';
import { stepdoku } from '../support/command.ts';
import { MANY_SOLUTIONS, PUZZLES } from '../support/puzzles.ts';

const printed = (...args: string[]) => stepdoku([...args, '--json']).records();

describe('hint', () => {
  it('gives what the command prints, with pictures', () => {
    const puzzle = PUZZLES.xWing;
    expect({ puzzle, ...hint(parse(puzzle)) }).toEqual(printed('hint', puzzle, '--pictures')[0]);
    expect(verify(hint(parse(puzzle)))).toMatchObject({ puzzle, guesses: 0 });
  });

  it('solves a puzzle a route at a time, each ending in its one placement', () => {
    let grid = parse(PUZZLES.xWing);
    const lengths = [];
    for (let { route } = hint(grid); route.length > 0; { route } = hint(grid)) {
      expect(route.findIndex(({ placements }) => placements.length > 0)).toBe(route.length - 1);
      lengths.push(route.length);
      grid = route.reduce(applyStep, grid);
    }
    expect([lengths.length, Math.max(...lengths) > 1]).toEqual([PUZZLES.xWing.replace(/\d/g, '').length, true]);
  });
});

describe('toSvg', () => {
  it('draws a step that went through JSON as the command line draws the step itself', () => {
    const pipeline = CATALOGUE.filter(({ optional }) => !optional);
    const logged = JSON.parse(JSON.stringify(solve(parse(PUZZLES.chain), { pictures: true }).steps));
    for (const [at, step] of solveWith(parse(PUZZLES.chain), pipeline).steps.entries()) {
      const grid = step.board.toGrid();
      expect(toSvg(grid, logged[at])).toBe(stepSvg(grid, explain(step)));
    }
  });

  it('gives a part that is named for its house a sentence that does not repeat itself', () => {
    const [{ label, sentence }] = hint(parse(PUZZLES.xWing)).steps[0].picture.parts;
    expect(sentence).toBe(`Look at ${label}.`);
  });

  it('draws the proof of a step that has no picture, and refuses a step of another position', () => {
    const { steps } = solve(parse(PUZZLES.xWing));
    const at = steps.findIndex(({ technique }) => technique === 'x-wing');
    const [grid, step] = [steps.slice(0, at).reduce(applyStep, parse(PUZZLES.xWing)), steps[at]];
    expect([toSvg(grid), toSvg(grid, step)].map((svg) => svg.includes('>pattern<'))).toEqual([false, true]);
    expect(() => toSvg(applyStep(grid, step), step)).toThrow(/does not fit/);
    expect(() => toSvg(grid, {})).toThrow(/^The step cannot be read: it has nothing where .*\.$/);
    expect(() => toSvg(grid, hint(grid))).toThrow(/one step/);
  });
});

describe('check', () => {
  it('gives what the command prints', () => {
    for (const puzzle of [PUZZLES.chain, MANY_SOLUTIONS]) {
      expect({ puzzle, ...check(parse(puzzle), { repair: true }) }).toEqual(printed('check', puzzle, '--repair')[0]);
    }
  });

  it('repairs only when asked, and the report ends in the repaired puzzle', () => {
    expect(check(parse(MANY_SOLUTIONS))).not.toHaveProperty('add');
    expect(check(parse(PUZZLES.chain), { repair: true }).add).toEqual([]);
    const { stdout, status } = stepdoku(['check', MANY_SOLUTIONS, '--repair']);
    const repaired = stdout.trimEnd().split('\n').at(-1);
    expect([status, check(parse(repaired)).solutions]).toEqual([1, 1]);
    expect(repaired).toMatch(new RegExp(MANY_SOLUTIONS));
  });
});

describe('generate', () => {
  it('gives the first puzzle that the command prints for the seed', () => {
    const [{ puzzle }] = printed('generate', ...'--seed 4 --level hard --symmetry rotational'.split(' '));
    expect(format(generate({ seed: 4, level: 'hard', symmetry: 'rotational' }), 'line')).toBe(puzzle);
  });

  it('covers a range of levels as the seed changes', () => {
    const levels = [0, 1, 2].map((seed) => rate(generate({ seed, level: 'easy-hard' })).hodoku.level);
    expect(levels).toEqual(['easy', 'medium', 'hard']);
  });

  it('keeps to the techniques chosen, a plug-in among them', () => {
    const choice = { techniques: ['singles', twins.id], plugins: [twins] };
    const { status, steps } = solve(generate({ seed: 1, needs: twins.id, ...choice }), choice);
    expect([status, steps.some(({ technique }) => technique === twins.id)]).toEqual(['solved', true]);
  });

  it.each([
    [{ level: 'hard-easy' }, /level takes/],
    [{ variant: 'samurai' }, /variant takes/],
    [{ se: [7, 3] }, /the lower first/],
    [{ seed: 0.5 }, /whole number/],
    [{ se: [] }, /se takes a rating or two/],
    [{ size: '6' }, /size takes a whole number, and not "6"/],
    ['hard', /generate takes options/],
    [{ size: 12 }, /4.* to 9/],
    [{ level: 'easy', needs: 'x-wing' }, /cannot be easy/],
  ])('refuses %j', (options, message) => expect(() => generate(options)).toThrow(message));
});

it('techniques gives the lines of the command, each with a lesson that is its own copy', () => {
  const entries = techniques({ without: ['fish'] });
  expect(entries.map(({ lesson, ...entry }) => entry)).toEqual(printed('techniques', '--without', 'fish'));
  entries[0].lesson.buildsOn.push('changed');
  expect(techniques()[0].lesson.why).toBe(CATALOGUE[0].lesson.why);
  expect(CATALOGUE[0].lesson.buildsOn).not.toContain('changed');
});
