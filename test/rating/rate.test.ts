import { expect, it } from 'vitest';
import { CATALOGUE, DEFAULT_PIPELINE } from '../../src/catalogue.ts';
import { hodokuRating } from '../../src/rating/hodoku.ts';
import { rate } from '../../src/rating/rate.ts';
import { headline, reportLines, sayEstimate, saySe, sayTime } from '../../src/rating/report.ts';
import { select } from '../../src/solver/selection.ts';
import { solve } from '../../src/solver/solve.ts';
import { gridOf, MANY_SOLUTIONS, PUZZLES } from '../support/puzzles.ts';

const rated = (puzzle: string, options = {}) => rate(gridOf(puzzle), DEFAULT_PIPELINE, options);

it.each([
  ['naked-single', 200, 800, 'easy'],
  ['naked-single', 201, 804, 'medium'],
  ['pointing', 1, 50, 'medium'],
  ['pointing', 32, 1600, 'hard'],
  ['pointing', 36, 1800, 'unfair'],
  ['pointing', 37, 1850, 'extreme'],
  ['x-chain', 1, 260, 'unfair'],
])('%s taken %i times scores %i, which is %s', (id, count, score, level) => {
  const step = { technique: CATALOGUE.find((technique) => technique.id === id), finding: {} };
  expect(hodokuRating(new Array(count).fill(step))).toEqual({ score, level });
});

it('expects more time of harder puzzles, the same each time, and says when it is guessing', () => {
  const times = [PUZZLES.singles, PUZZLES.xWing, PUZZLES.groupedChain, PUZZLES.net].map(
    (puzzle) => rated(puzzle, { scales: ['time'] }).time,
  );
  expect(times.map(({ seconds }) => seconds)).toEqual(times.map(({ seconds }) => seconds).sort((a, b) => a - b));
  expect(times.map(({ extrapolated }) => extrapolated)).toEqual([undefined, undefined, true, true]);
  expect(times.every(({ low, seconds, high }) => low < seconds && seconds < high)).toBe(true);
  expect(rated(PUZZLES.xWing).time).toEqual(times[1]);
});

it('rates a full grid zero, a stalled solve as a lower bound, and many solutions not at all', () => {
  expect(rated('1234341221434321')).toEqual({ hodoku: { score: 0, level: 'easy' }, hardest: null, guesses: 0 });
  const stalled = rate(gridOf(PUZZLES.chain), select(CATALOGUE, { techniques: ['singles'] }));
  expect([stalled.hodoku.lowerBound, stalled.time]).toEqual([true, undefined]);
  expect(() => rated(MANY_SOLUTIONS)).toThrow(/more than one solution/);
});

it('writes a report that adds up and fits its width', () => {
  const rating = rated(PUZZLES.groupedChain, { detail: true });
  const lines = reportLines(rating, 60);
  expect(rating.detail.usage.reduce((sum, { points }) => sum + points, 0)).toBe(rating.hodoku.score);
  expect(lines.join('\n')).toContain(`step ${rating.detail.hardest.index + 1} of ${rating.detail.scores.length}`);
  expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(60);
});

it.each([
  [0, '0 min'],
  [10, '1 min'],
  [840, '14 min'],
  [3590, '1 h'],
  [4900, '1 h 20 min'],
])('says %i seconds as %s', (seconds, text) => {
  expect(sayTime(seconds)).toBe(text);
});

it.each([
  [{ seconds: 1500, low: 1107, high: 2070 }, 'about 25 min'],
  [{ seconds: 600, low: 327, high: 1143, extrapolated: true }, 'perhaps 10 min'],
  [{ seconds: 2940, low: 1601, high: 5599, extrapolated: true, over: 1200 }, 'over 20 min'],
  [{ seconds: 20000, low: 10893, high: 38088, extrapolated: true, over: 3600 }, 'over an hour'],
])('says the estimate %j as %s', (time, text) => {
  expect(sayEstimate(time)).toBe(text);
});

it('shows only a bound for a time far outside the data, and keeps the figures', () => {
  const rating = rated(PUZZLES.net, { detail: true });
  expect(Object.keys(rating.time)).toEqual(['seconds', 'low', 'high', 'extrapolated', 'over']);
  expect(headline(rating)).toMatch(/ over \d+ min$/);
  expect(reportLines(rating, 60).find((line) => line.startsWith('For a person'))).toMatch(/ over \d+ min$/);
});

it('shows only a bound above the hard level, however short the estimate', () => {
  const rating = rated(PUZZLES.chain);
  expect(rating.hodoku.level).toMatch(/unfair|extreme/);
  expect(rating.time.over).toBeLessThanOrEqual(rating.time.low);
  expect(headline(rating)).toMatch(/ over \d+ min$/);
});

it('rates the puzzle as it was set, and what is left only when asked', () => {
  const { steps } = solve(gridOf(PUZZLES.xWing), DEFAULT_PIPELINE);
  const late = steps.at(-5).board.toGrid();
  expect(rate(late, DEFAULT_PIPELINE)).toEqual(rated(PUZZLES.xWing));
  expect(rate(late, DEFAULT_PIPELINE, { position: true })).toMatchObject({ hodoku: { level: 'easy' }, position: true });
});

it('marks each Sudoku Explainer figure that may be a bound', () => {
  expect(saySe({ er: 9.5, ep: 9.5, ed: 2.6, lowerBound: true })).toBe('9.5+/9.5+/2.6');
  expect(saySe({ er: 9.5, ep: 9.5, ed: 2.6 })).toBe('9.5/9.5/2.6');
});

it('names no level for a solve that stopped before its first step', () => {
  expect(headline({ hodoku: { score: 0, level: 'easy', lowerBound: true } })).toBe('No level');
  expect(headline({ hodoku: { score: 14, level: 'easy', lowerBound: true } })).toBe('Easy 14+');
});
