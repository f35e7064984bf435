import { checkChain } from '../../forum/check-chain.ts';
import { Board } from '../../grid/board.ts';
import { type Candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { countOf, type Digits, hasDigit } from '../../grid/digits.ts';
import { withFullCandidates } from '../../grid/grid.ts';
import type { Layout } from '../../grid/layout.ts';
import type { Path } from '../../solver/paths/names.ts';
import { routeOf } from '../../solver/paths/walk.ts';
import type { Position } from '../../solver/position.ts';
import { unlocksOf } from '../../solver/repertoire.ts';
import { explain, proofOf } from '../../step/explained.ts';
import { scopeOf } from '../../step/proof/truth.ts';
import { NO_ROUTE, sayRoute } from '../../step/prospect.ts';
import type { Step } from '../../step/technique.ts';
import type { Hint, ToldStep } from './hint.ts';

/**
 * The way to the next digit, from the first step that tells the player something new. Marks written by hand may be
 * incomplete, so nothing is ever concluded from them: they serve only to pass over a proved step whose result they show.
 */
export function nextHint(position: Position, marks: readonly Digits[], path: Path = 'easiest'): Hint | undefined {
  const isShown = (item: Candidate): boolean => hasDigit(marks[cellOf(item)], digitOf(item));
  const { grid, board, repertoire } = position;
  const route = routeOf(path, board, repertoire);
  const remaining = route.at(-1)?.board.toGrid().candidates ?? [];
  // A few marks, such as hints leave behind, do not say that the cell's other candidates are gone.
  const isWrittenOut = (cell: number): boolean => countOf(marks[cell]) > 1 && (remaining[cell] & ~marks[cell]) === 0;
  const isGranted = ({ finding }: Step): boolean =>
    finding.placements.length === 0 &&
    finding.eliminations.every((item) => isWrittenOut(cellOf(item)) && !isShown(item));
  const news = route.filter((step) => !isGranted(step));
  if (news.length === 0) return undefined;
  const [first] = news;
  const last = news[news.length - 1];
  const places = last.finding.placements.length > 0;
  // A removal from marks that are not there would show nothing, so it is told with the digit that it yields.
  const told = !places || first.finding.eliminations.some(isShown) ? [first] : news;
  const before = route.slice(0, route.indexOf(told[told.length - 1]));
  // Unless all marks are on show, a candidate that was ruled out cannot be told from one that was never written.
  const isFullyMarked = marks.every((digits, cell) => digits === grid.candidates[cell]);
  const unseen = Board.of(withFullCandidates(grid))
    .candidatesIn(isFullyMarked ? [] : board.layout.allCells.cells())
    .filter((item) => !board.hasCandidate(item));
  const removedBefore = (step: Step): Candidate[] => [...unseen, ...removalsOf(route.slice(0, route.indexOf(step)))];
  return {
    steps: told.map((step) => toldStep(step, removedBefore(step), !places)),
    granted: removalsOf(before.filter(isGranted)),
    outlook: places ? sayRoute(news.length, unlocksOf(last, repertoire)) : NO_ROUTE,
  };
}

/**
 * A chain of the player's own, as a hint whose step is theirs. Throws a PuzzleError that names a link that fails.
 * Open the position with no techniques, so that the verdict rests on no other step.
 */
export function ownChain(position: Position, text: string): Hint | undefined {
  const { step } = checkChain(position, text);
  return step && { steps: [toldStep(step, [], true)], granted: [], outlook: '', own: text };
}

function removalsOf(steps: readonly Step[]): Candidate[] {
  return steps.flatMap(({ finding }) => finding.eliminations);
}

/** A gist is written for classic puzzles. A jigsaw has regions in place of boxes, and a Latin square has neither. */
function gistOn({ rules, boxes }: Layout, gist: string): string {
  if (rules.regions) return gist.replace(/\bbox(es)?\b/g, (word) => (word === 'box' ? 'region' : 'regions'));
  return boxes.length > 0
    ? gist
    : gist.replace(/box, (?=row)|(?<=row), (columns?) or box(es)?/g, (_, column) => (column ? ` or ${column}` : ''));
}

/** `alone`: no digit follows, so the cells that lose a candidate are pencilled in too, or nothing would show. */
function toldStep(step: Step, removed: readonly Candidate[], alone: boolean): ToldStep {
  const { board, finding, technique } = step;
  const proof = proofOf(step);
  const scope = proof.flatMap((truth) => scopeOf(board.layout, truth));
  const deadly = proof.flatMap((truth) => (truth.kind === 'deadly' ? truth.cells.map(({ cell }) => cell) : []));
  const needsNoPencil = finding.placements.length > 0 && technique.level === 'easy';
  const pattern = [
    ...(needsNoPencil ? [] : scope.filter((item) => board.hasCandidate(item))),
    ...board.candidatesIn([...deadly, ...(alone ? finding.eliminations.map(cellOf) : [])]),
  ];
  const cleared = removed.filter((item) => scope.includes(item) || deadly.includes(cellOf(item)));
  return {
    step: explain(step),
    gist: gistOn(board.layout, technique.lesson.gist),
    position: board.toGrid(),
    pattern,
    cleared,
  };
}
