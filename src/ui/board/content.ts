import { type Candidate, candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { countOf, digitsOf, hasDigit } from '../../grid/digits.ts';
import { valuesOf } from '../../grid/grid.ts';
import { type House, type Layout, outlineOf } from '../../grid/layout.ts';
import { isNet, type Marking, markingOf, type Stop, stopsAlong } from '../../step/marking.ts';
import type { Link } from '../../step/picture.ts';
import { SIGNS, type Sign, SNYDER, type Style, type Theme, type Tint } from '../theme.ts';
import { type Glyph, glyphs } from './canvas.ts';
import type { BoardView } from './view.ts';

/** A candidate as it is to be shown. */
export interface Figure {
  readonly candidate: Candidate;
  readonly char: string;
  readonly style: Style;
  /** For a Snyder mark, and for any role where there is no colour. */
  readonly sign?: Sign;
}

/** The digit that stands out, and how it looks where it is filled in and where it is a candidate. */
interface LitDigit {
  readonly digit: number;
  readonly filled: Style;
  readonly candidate: Style;
  /** Its candidates show even where the others are hidden. */
  readonly isAskedFor: boolean;
}

export interface CellContent {
  /** A filled cell's digit. A marked one is three wide, which no candidate is. */
  readonly value?: readonly Glyph[];
  /** An open cell's candidates, in order. */
  readonly figures: readonly Figure[];
  readonly ground?: Tint;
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
  readonly lit: LitDigit;
  readonly cells: readonly CellContent[];
}

/** Beside a step's own marks a highlight stands back, or it would outshine the pattern. */
function litDigitOf(view: BoardView, { styles }: Theme): LitDigit {
  const digit = typeof view.filter === 'number' ? view.filter : view.digit;
  if (!digit) return { digit: restingDigit(view), filled: styles.fellow, candidate: styles.kindred, isAskedFor: false };
  const asked = { digit, isAskedFor: true };
  if (view.picture?.parts.some(({ candidates }) => candidates?.length))
    return { ...asked, filled: styles.strong, candidate: styles.kindred };
  if (view.drawings?.candidates?.size) return { ...asked, filled: styles.fellow, candidate: styles.kindred };
  return { ...asked, filled: styles.highlight, candidate: styles.highlight };
}

export function contentOf(view: BoardView, theme: Theme): BoardContent {
  const { grid, picture = { parts: [] }, effects, drawings = {}, clashes = [] } = view;
  const layout = outlineOf(grid.rules);
  const marking = markingOf(layout, picture, effects);
  for (const [item, mark] of drawings.candidates ?? [])
    if (!marking.candidates.has(item)) marking.candidates.set(item, mark);
  for (const cell of clashes) marking.cells.set(cell, 'removed');
  const chain = picture.links || !drawings.links ? picture : { parts: [], links: drawings.links };
  const links = isNet(chain) ? [] : (chain.links ?? []);
  const stops = stopsAlong(chain);
  const grounds = groundsOf(view, layout, marking);
  const lit = litDigitOf(view, theme);
  const digitsIn = (value: number, cell: number): Pick<CellContent, 'value' | 'figures'> => {
    const figures = value ? [] : figuresIn(view, theme, cell, marking, lit);
    // A digit being placed, with no candidate beside it, stands as it will once it is written.
    const isPlaced = figures.length === 1 && effects?.placements.includes(figures[0].candidate);
    if (!value && !isPlaced) return { figures };
    return {
      figures: [],
      value: filledCell(view, theme, value ? candidate(cell, value) : figures[0].candidate, marking, lit),
    };
  };
  const cells = valuesOf(grid).map((value, cell) => ({
    ...digitsIn(value, cell),
    ground: grounds[cell],
    isCrossed: picture.hatching?.some(({ cells }) => cells.includes(cell)) ?? false,
    sets: picture.parts.flatMap(({ letter = '', cells }) =>
      cells?.includes(cell) ? glyphs(letter, theme.styles.strong) : [],
    ),
    stops: stops.flatMap(({ letter, candidates }) => {
      const own = candidates.find((item) => cellOf(item) === cell);
      return own === undefined ? [] : glyphs(letter, theme.styles.order, own);
    }),
  }));
  return { layout, marking, links, stops, lit, cells };
}

function filledCell(view: BoardView, theme: Theme, item: Candidate, marking: Marking, lit: LitDigit): Glyph[] {
  const [cell, digit] = [cellOf(item), digitOf(item)];
  const mark = marking.candidates.get(item);
  // Not struck through: it may be the other of the two that is wrong.
  if (view.clashes?.includes(cell)) return glyphs(`!${digit}!`, { ...theme.chips.removed, strikethrough: false });
  if (view.doubtful?.includes(cell)) return glyphs(`?${digit}?`, theme.chips.fin);
  if (mark) {
    const [open, close = ' '] = theme.tints ? [' '] : SIGNS[mark];
    return glyphs(`${open}${digit}${close}`, theme.chips[mark], item);
  }
  const isBlocker = view.picture?.hatching?.some(({ from }) => from === cell);
  if (isBlocker) return glyphs(` ${digit} `, theme.styles.blocker);
  const style = theme.styles[view.grid.givens[cell] ? 'given' : 'entry'];
  if (digit === lit.digit) return glyphs(` ${digit} `, { colour: style.colour, ...lit.filled });
  return glyphs(view.spare?.includes(cell) ? `(${digit})` : String(digit), style);
}

function figuresIn(view: BoardView, theme: Theme, cell: number, marking: Marking, lit: LitDigit): Figure[] {
  const { grid, pencilMarks = grid.candidates, drawings } = view;
  return digitsOf(outlineOf(grid.rules).allDigits).flatMap((digit): Figure | [] => {
    const figure = { candidate: candidate(cell, digit), char: String(digit) };
    const mark = marking.candidates.get(figure.candidate);
    const isDrawn = drawings?.candidates?.has(figure.candidate);
    if (mark && (hasDigit(pencilMarks[cell] | grid.candidates[cell], digit) || isDrawn)) {
      return { ...figure, style: theme.chips[mark], sign: theme.tints ? undefined : SIGNS[mark] };
    }
    const isLit = digit === lit.digit;
    if (hasDigit(drawings?.snyder?.[cell] ?? 0, digit)) {
      return { ...figure, style: isLit ? lit.candidate : theme.styles.snyder, sign: SNYDER };
    }
    if (!hasDigit(pencilMarks[cell], digit) || (view.hideMarks && !(isLit && lit.isAskedFor))) return [];
    return { ...figure, style: isLit ? lit.candidate : theme.styles.candidate };
  });
}

/** The digit that the cursor rests on, while nothing else asks for the eye. */
function restingDigit({ grid, cursor, showsFellows, picture, filter, selected = [] }: BoardView): number {
  const isCalm = showsFellows && !picture && !filter && selected.length === 0;
  return isCalm && cursor !== undefined ? grid.givens[cursor] || grid.entries[cursor] : 0;
}

export function restingHouses(view: BoardView, { housesOf }: Layout): readonly House[] {
  return restingDigit(view) ? housesOf[view.cursor ?? 0] : [];
}

/** A cell is filtered by its marks on show or, where it has none, by all that it may still take. */
export function passesFilter({ grid, pencilMarks, filter }: BoardView, cell: number): boolean {
  const digits = pencilMarks?.[cell] || grid.candidates[cell];
  return filter === 'pairs' ? countOf(digits) === 2 : filter !== undefined && hasDigit(digits, filter);
}

/** Each cell's tint, apart from the cursor's and the selection's. */
function groundsOf(view: BoardView, layout: Layout, marking: Marking): (Tint | undefined)[] {
  const { doubtful, undecided, spare, drawings, picture } = view;
  const houses = restingHouses(view, layout);
  return valuesOf(view.grid).map((value, cell) => {
    const own = marking.cells.get(cell) ?? drawings?.cells?.get(cell);
    if (own) return own;
    if (doubtful?.includes(cell)) return 'doubtful';
    if (!value && !picture && passesFilter(view, cell)) return 'filter';
    if (undecided?.includes(cell)) return 'undecided';
    if (spare?.includes(cell)) return 'spare';
    return houses.some(({ set }) => set.has(cell)) ? 'house' : undefined;
  });
}
