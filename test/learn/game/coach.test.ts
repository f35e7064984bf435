import fc from 'fast-check';
import { expect, test } from 'vitest';
import examples from '../../../fixtures/examples.json' with { type: 'json' };
import { fromPuzzleObject } from '../../../src/formats/puzzle-object.ts';
import { candidate, cellOf, digitOf } from '../../../src/grid/candidate.ts';
import { digitBit, digitsOf } from '../../../src/grid/digits.ts';
import { layoutOf } from '../../../src/grid/layout.ts';
import { isSolved, marksOf, sheetNow, startGame } from '../../../src/learn/game/game.ts';
import {
  applyHint,
  hasTaken,
  hintRequestOf,
  marksFor,
  techniquesHinted,
  withHintNoted,
} from '../../../src/learn/game/hint.ts';
import { mistakeIn } from '../../../src/learn/game/mistakes.ts';
import { pencil, wind, withChanges } from '../../../src/learn/game/moves.ts';
import { allowedOn } from '../../../src/learn/game/sheet.ts';
import { FIRST_STEP_STAGE, startPlay } from '../../../src/ui/play/state.ts';
import { viewOf } from '../../../src/ui/play/view.ts';
import { PUZZLES } from '../../support/puzzles.ts';
import { afterSingles, automatic, gameOf, hintFor } from './games.ts';

const stuck = afterSingles(gameOf(PUZZLES.xWing));
const route = hintFor(stuck);
const removal = hintFor(automatic(stuck));
const [{ step: first }] = removal.steps;
const withMarks = (game, marksIn) =>
  withChanges(
    game,
    sheetNow(game).map((square, cell) => [cell, { ...square, marks: marksIn(cell) }]),
  );
const listed = (marks) => marks.flatMap((digits, cell) => digitsOf(digits).map((digit) => candidate(cell, digit)));

test('with no marks, a removal is told with its digit, and only the patterns are pencilled in', () => {
  const { step, cleared } = route.steps.at(-1);
  expect(route.steps[0].step).toEqual(first);
  expect(route.outlook).toContain(`${route.steps.length} steps away`);
  expect(cleared).not.toEqual([]);
  expect(new Set(listed(marksFor(stuck, route, 0)))).toEqual(new Set(route.steps[0].pattern));
  const applied = applyHint(stuck, route);
  expect(sheetNow(applied)[cellOf(step.placements[0])].digit).toBe(digitOf(step.placements[0]));
  const written = listed(sheetNow(applied).map(({ marks }) => marks));
  expect(written).not.toEqual([]);
  expect(route.steps.flatMap(({ pattern }) => pattern)).toEqual(expect.arrayContaining(written));
  expect(hintFor(wind(applied, stuck.history.played))).toEqual(route);
});

test('with marks on show, a hint is one step, and the next goes on from it whoever made the removal', () => {
  const strike = (game, item) => pencil({ ...game, cursor: cellOf(item) }, digitOf(item));
  const game = first.eliminations.reduce(strike, automatic(stuck));
  expect(removal.steps).toHaveLength(1);
  expect([hasTaken(stuck, removal), hasTaken(game, removal)]).toEqual([false, true]);
  expect(hintFor(game).steps[0].step.notation).not.toBe(first.notation);
  expect(hintFor(game).steps).toEqual(hintFor(applyHint(automatic(stuck), removal)).steps);
});

test('a removal that marks by hand already show is passed over', () => {
  const shown = marksOf(applyHint(automatic(stuck), removal));
  const hint = hintFor(withMarks(stuck, (cell) => shown[cell]));
  expect(hint.granted).toEqual(first.eliminations);
});

test('a few marks in a cell are not taken to have dropped the rest', () => {
  const shown = marksOf(applyHint(automatic(stuck), removal));
  const allButOne = (digits) => digits & (digits - 1);
  const marks = (cell) => (first.eliminations.some((item) => cellOf(item) === cell) ? allButOne(shown[cell]) : 0);
  expect(first.eliminations.some((item) => digitsOf(marks(cellOf(item))).length > 1)).toBe(true);
  expect(hintFor(withMarks(stuck, marks))).toMatchObject({ granted: [], steps: route.steps });
});

test('a lone mark is no naked single', () => {
  const lone = withMarks(stuck, (cell) => digitBit(stuck.solution[cell]));
  expect(hintFor(lone).steps[0].step).toEqual(first);
});

test('a removal that no mark shows is not taken for granted', () => {
  const struck = sheetNow(stuck).map((square, cell) => [
    cell,
    { ...square, struck: 511 & ~digitBit(stuck.solution[cell]) },
  ]);
  expect(hintRequestOf(withChanges(stuck, struck))).toEqual(hintRequestOf(stuck));
});

test('a digit that rests on an old removal shows it, where the marks of its cell are incomplete', () => {
  const { step, cleared } = route.steps.at(-1);
  const { cursor, history } = applyHint(stuck, route);
  const written = sheetNow({ history }).map((square, cell) => {
    const isCleared = cleared.some((item) => cellOf(item) === cell);
    const marks = isCleared ? digitBit(stuck.solution[cell]) : square.marks;
    return [cell, { ...square, marks, ...(cell === cursor && { digit: 0 }) }];
  });
  expect(hintFor(withChanges(stuck, written)).steps).toMatchObject([
    { step: { placements: step.placements }, cleared },
  ]);
});

/** What a step takes to be gone, though the digits on the board allow it, and the board does not strike it out. */
function unseenIn(game, hint, index) {
  const { step, position } = hint.steps[index];
  const { houses, nameOf } = layoutOf(position.rules);
  const isUsed = (item) =>
    step.proof.some((truth) =>
      truth.kind === 'cell'
        ? truth.cell === nameOf[cellOf(item)]
        : truth.digit === digitOf(item) && houses.find(({ id }) => id === truth.house)?.cells.includes(cellOf(item)),
    );
  const { effects } = viewOf({ ...startPlay(game), advice: { kind: 'hint', hint, stage: FIRST_STEP_STAGE + index } });
  const gone = allowedOn(game.puzzle, sheetNow(game)).map((digits, cell) => digits & ~position.candidates[cell]);
  return listed(gone).filter((item) => isUsed(item) && !effects.eliminations.includes(item));
}

test('without full marks, each step strikes out the earlier removals that it rests on', () => {
  const written = marksOf(applyHint(automatic(stuck), removal));
  let resting = 0;
  for (let game of [withMarks(stuck, (cell) => written[cell]), gameOf(PUZZLES.chain), gameOf(PUZZLES.groupedChain)]) {
    while (!isSolved(game)) {
      const hint = hintFor(game);
      const isFullyMarked = String(marksOf(game)) === String(marksOf(automatic(game)));
      if (!isFullyMarked) expect(hint.steps.flatMap((_, index) => unseenIn(game, hint, index))).toEqual([]);
      resting += hint.steps.filter(({ step, cleared }) => step.placements.length === 0 && cleared.length > 0).length;
      game = applyHint(game, hint);
    }
  }
  expect(resting).toBeGreaterThan(0);
});

function playOut(start) {
  let game = start;
  while (!isSolved(game)) {
    const next = applyHint(game, hintFor(game));
    expect(next.history.played).toBe(game.history.played + 1);
    expect(mistakeIn(next)).toBeUndefined();
    game = next;
  }
}

test('hints are sound and reach the end whatever marks are written', () => {
  const games = [PUZZLES.rectangle, PUZZLES.chain].map((text) => afterSingles(gameOf(text)));
  const marks = fc.array(fc.nat(511), { minLength: 81, maxLength: 81 });
  const property = fc.property(fc.constantFrom(...games), marks, (game, written) =>
    playOut(withMarks(game, (cell) => written[cell])),
  );
  fc.assert(property, { seed: 1, numRuns: 6 });
});

const variants = examples.filter(({ puzzle }) => puzzle.size !== 9 || Object.keys(puzzle).length > 2);

test.each(variants)('hints finish the example $name', ({ puzzle }) => playOut(startGame(fromPuzzleObject(puzzle))));

test('hints are counted by technique, and the same one once', () => {
  const single = hintFor(gameOf());
  const another = { steps: [{ step: { ...first, notation: 'another' } }, ...single.steps] };
  expect(techniquesHinted([single, removal, removal, another].reduce(withHintNoted, stuck))).toEqual([
    { technique: first.technique, name: first.name, count: 2 },
    expect.objectContaining({ technique: single.steps[0].step.technique, count: 1 }),
  ]);
});

test.each(['Jigsaw', 'Latin square 7x7'])('a hint on a %s never speaks of boxes', (name) => {
  const said = [];
  let game = startGame(fromPuzzleObject(examples.find((each) => each.name === name).puzzle));
  while (!isSolved(game)) {
    const hint = hintFor(game);
    said.push(...hint.steps.map(({ gist, step }) => JSON.stringify([gist, step.title, step.where, step.words])));
    game = applyHint(game, hint);
  }
  expect(said.filter((text) => /\bbox/i.test(text))).toEqual([]);
});
