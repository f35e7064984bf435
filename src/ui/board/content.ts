import { type Candidate, candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { digitsOf, hasDigit } from '../../grid/digits.ts';
import { valuesOf } from '../../grid/grid.ts';
import { type Layout, layoutOf } from '../../grid/layout.ts';
import { isNet, type Marking, markingOf, type Stop, stopsAlong } from '../../step/marking.ts';
import type { Link } from '../../step/picture.ts';
import type { Style, Theme } from '../theme.ts';
import { type Glyph, glyphs } from './canvas.ts';
import { SIGNS, type Sign } from './signs.ts';
import type { BoardView } from './view.ts';

/** A candidate as it is to be shown. */
export interface Figure {
  readonly candidate: Candidate;
  readonly char: string;
  readonly style: Style;
  /** Only where there is no colour. */
  readonly sign?: Sign;
}

export interface CellContent {
  /** A filled cell's digit. A marked one is three wide, which no candidate is. */
  readonly value?: readonly Glyph[];
  /** An open cell's candidates, in order. */
  readonly figures: readonly Figure[];
  /** Cross-hatching rules it out. */
  readonly isCrossed: boolean;
  /** The letters of the sets that it is in. */
  readonly sets: readonly Glyph[];
  /** The letters of the chain's stops in it, each with the candidate by which the chain arrives. */
  readonly stops: readonly Glyph[];
}

/** What a view shows, before any of it has a place on the screen. */
export interface BoardContent {
  readonly layout: Layout;
  readonly marking: Marking;
  readonly links: readonly Link[];
  readonly stops: readonly Stop[];
  readonly cells: readonly CellContent[];
}

export function contentOf(view: BoardView, theme: Theme): BoardContent {
  const { grid, picture = { parts: [] }, effects, tags = [], clashes = [] } = view;
  const layout = layoutOf(grid.rules);
  const marking = markingOf(layout, picture, effects);
  for (const [item, mark] of tags) if (!marking.candidates.has(item)) marking.candidates.set(item, mark);
  for (const cell of clashes) marking.cells.set(cell, 'removed');
  const links = isNet(picture) ? [] : (picture.links ?? []);
  const stops = stopsAlong(picture);
  const digitsIn = (value: number, cell: number): Pick<CellContent, 'value' | 'figures'> => {
    const figures = value ? [] : figuresIn(view, theme, cell, marking);
    // A digit being placed, with no candidate beside it, stands as it will once it is written.
    const isPlaced = figures.length === 1 && effects?.placements.includes(figures[0].candidate);
    if (!value && !isPlaced) return { figures };
    return {
      figures: [],
      value: filledCell(view, theme, value ? candidate(cell, value) : figures[0].candidate, marking),
    };
  };
  const cells = valuesOf(grid).map((value, cell) => ({
    ...digitsIn(value, cell),
    isCrossed: picture.hatching?.some(({ cells }) => cells.includes(cell)) ?? false,
    sets: picture.parts.flatMap(({ letter = '', cells }) =>
      cells?.includes(cell) ? glyphs(letter, theme.styles.strong) : [],
    ),
    stops: stops.flatMap(({ letter, candidates }) => {
      const own = candidates.find((item) => cellOf(item) === cell);
      return own === undefined ? [] : glyphs(letter, theme.styles.order, own);
    }),
  }));
  return { layout, marking, links, stops, cells };
}

function filledCell(view: BoardView, theme: Theme, item: Candidate, marking: Marking): Glyph[] {
  const [cell, digit] = [cellOf(item), digitOf(item)];
  const mark = marking.candidates.get(item);
  // Not struck through: it may be the other of the two that is wrong.
  if (view.clashes?.includes(cell)) return glyphs(`!${digit}!`, { ...theme.chips.removed, strikethrough: false });
  if (mark) {
    const [open, close = ' '] = theme.tints ? [' '] : SIGNS[mark];
    return glyphs(`${open}${digit}${close}`, theme.chips[mark], item);
  }
  const isBlocker = view.picture?.hatching?.some(({ from }) => from === cell);
  if (isBlocker) return glyphs(` ${digit} `, theme.styles.blocker);
  if (digit === view.digit) return glyphs(` ${digit} `, theme.styles.highlight);
  return glyphs(String(digit), theme.styles[view.grid.givens[cell] ? 'given' : 'entry']);
}

function figuresIn(view: BoardView, theme: Theme, cell: number, marking: Marking): Figure[] {
  const { grid, pencilMarks = grid.candidates, tags } = view;
  return digitsOf(layoutOf(grid.rules).allDigits).flatMap((digit): Figure | [] => {
    const figure = { candidate: candidate(cell, digit), char: String(digit) };
    const mark = marking.candidates.get(figure.candidate);
    if (mark && (hasDigit(pencilMarks[cell] | grid.candidates[cell], digit) || tags?.has(figure.candidate))) {
      return { ...figure, style: theme.chips[mark], sign: theme.tints ? undefined : SIGNS[mark] };
    }
    if (!hasDigit(pencilMarks[cell], digit)) return [];
    if (digit === view.digit) return { ...figure, style: theme.styles.highlight };
    return view.hideMarks ? [] : { ...figure, style: theme.styles.candidate };
  });
}
