import { Chalk } from 'chalk';
import type { Mark } from '../step/marking.ts';
import type { Level } from '../step/technique.ts';

/** One of the 256 terminal colours, or `#rrggbb`. */
type Colour = number | string;

export interface Style {
  readonly colour?: Colour;
  readonly background?: Colour;
  readonly bold?: boolean;
  readonly dim?: boolean;
  readonly underline?: boolean;
  readonly inverse?: boolean;
  readonly italic?: boolean;
  readonly strikethrough?: boolean;
}

type Tone = 'strong' | 'muted' | 'faint' | 'accent' | 'good' | 'warning' | 'bad' | 'selected';
type BoardInk = 'given' | 'entry' | 'candidate' | 'snyder' | 'wall' | 'cage' | 'rule' | DigitInk | LineInk;
/** A digit that was asked for; and, more quietly, one that is filled in and one that is a candidate. */
type DigitInk = 'highlight' | 'fellow' | 'kindred';
type LineInk = 'strongLink' | 'weakLink' | 'hatch' | 'blocker' | 'order';
type CellState = 'cursor' | 'selected' | 'house' | 'filter' | 'doubtful' | 'undecided' | 'spare';
export type Tint = Mark | CellState | 'diagonal' | 'filled';

interface Palette {
  readonly styles: Readonly<Record<Tone | BoardInk | Level, Style>>;
  readonly chips: Readonly<Record<Mark, Style>>;
  /** The backgrounds of cells. There are none without colour. */
  readonly tints?: Readonly<Record<Tint, Style>>;
}

/**
 * Each tone is also a function that paints text in it: `theme.muted('step 3')`. `lit` sets off the names of cells, which
 * the eye has to find on the board.
 */
export type Theme = Palette & Readonly<Record<Tone | Level | 'lit', (text: string) => string>>;

export interface Appearance {
  readonly scheme: 'dark' | 'light' | 'plain';
  readonly trueColour?: boolean;
}

const chalk = new Chalk({ level: 3 });

export const TEXT_STYLES = ['bold', 'dim', 'italic', 'underline', 'strikethrough', 'inverse'] as const;

export function paint(text: string, style: Style): string {
  const { colour, background } = style;
  let brush = chalk;
  if (colour !== undefined) brush = typeof colour === 'number' ? brush.ansi256(colour) : brush.hex(colour);
  if (background !== undefined) {
    brush = typeof background === 'number' ? brush.bgAnsi256(background) : brush.bgHex(background);
  }
  for (const name of TEXT_STYLES) if (style[name]) brush = brush[name];
  return brush(text);
}

function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From) => To,
): Record<Key, To> {
  const entries = Object.entries<From>(record).map(([key, value]) => [key, change(value)]);
  return Object.fromEntries(entries);
}

/** Roles that meet in one step differ in text style too, for eyes that cannot tell their colours apart. */
const MARK_STYLES: Palette['chips'] = {
  pattern: { inverse: true },
  cover: { underline: true, bold: true },
  pivot: { inverse: true, bold: true, underline: true },
  fin: { inverse: true, bold: true, italic: true },
  'set-a': { inverse: true, bold: true },
  'set-b': { inverse: true, underline: true },
  'set-c': { inverse: true, italic: true },
  'set-d': { inverse: true, italic: true, underline: true },
  on: { inverse: true },
  off: { underline: true, bold: true },
  placed: { inverse: true, bold: true },
  removed: { inverse: true, bold: true, strikethrough: true },
};

function chipsOn(isDark: boolean): Palette['chips'] {
  // A reversed chip sets both of its colours, so it reads on any background.
  const chip = (mark: Mark, colour: number, digit = 16): Style => ({ ...MARK_STYLES[mark], colour, background: digit });
  return {
    pattern: chip('pattern', 111),
    cover: { ...MARK_STYLES.cover, colour: isDark ? 183 : 91 },
    pivot: chip('pivot', 221),
    fin: chip('fin', 215),
    'set-a': chip('set-a', 80),
    'set-b': chip('set-b', 218),
    'set-c': chip('set-c', 186),
    'set-d': chip('set-d', 147),
    on: chip('on', 114),
    off: { ...MARK_STYLES.off, colour: isDark ? 222 : 130 },
    placed: chip('placed', 28, 231),
    removed: chip('removed', 160, 231),
  };
}

/** On dark and then on light: the exact colour, and the best of the 256. */
const TINTS: Readonly<Record<Tint, readonly [string, number, string, number]>> = {
  pattern: ['#1f3150', 17, '#dbe8fd', 189],
  cover: ['#33284a', 237, '#efe3fa', 254],
  pivot: ['#453c17', 58, '#fcf1c2', 230],
  fin: ['#4a3018', 94, '#fde3c8', 223],
  'set-a': ['#153f42', 23, '#d0f2f2', 195],
  'set-b': ['#47243a', 53, '#fce0ee', 225],
  'set-c': ['#393d1b', 58, '#eef2c6', 230],
  'set-d': ['#2c2c58', 18, '#e0e0fc', 189],
  on: ['#24402c', 22, '#e3f6e0', 194],
  off: ['#3f3324', 238, '#f3e7d6', 223],
  placed: ['#1b4026', 22, '#d5f3d9', 194],
  removed: ['#4c1f22', 52, '#fcdcdc', 224],
  cursor: ['#494f5c', 240, '#c9ced8', 251],
  selected: ['#2b4a73', 24, '#b9d5f7', 153],
  house: ['#2f3440', 237, '#e2e7ef', 254],
  filter: ['#1d3823', 22, '#d9f2d3', 194],
  doubtful: ['#4a3018', 94, '#fde3c8', 223],
  undecided: ['#3b2f52', 53, '#eadffa', 225],
  spare: ['#153f42', 23, '#d0f2f2', 195],
  diagonal: ['#22332f', 237, '#e3f1ec', 254],
  filled: ['#262930', 235, '#eeeff2', 255],
};

function colourPalette(isDark: boolean, trueColour: boolean): Palette {
  const on = (dark: number, light: number, rest?: Style): Style => ({ colour: isDark ? dark : light, ...rest });
  const bold = { bold: true };
  return {
    styles: {
      strong: bold,
      muted: on(246, 242),
      faint: on(240, 249),
      accent: on(75, 26),
      good: on(78, 28),
      warning: on(179, 130),
      bad: on(203, 160),
      selected: on(231, 16, { background: isDark ? 24 : 153, bold: true }),
      given: bold,
      entry: on(81, 26, bold),
      candidate: on(246, 243),
      highlight: { colour: 16, background: 227, bold: true, underline: true },
      fellow: { background: isDark ? 60 : 152, bold: true },
      kindred: on(231, 16, bold),
      snyder: on(180, 94),
      wall: on(245, 241),
      cage: on(109, 66),
      rule: on(238, 251),
      strongLink: on(212, 162),
      weakLink: on(75, 26, bold),
      hatch: on(177, 92, bold),
      blocker: on(177, 92, { bold: true, inverse: true }),
      order: on(117, 26, { bold: true, italic: true }),
      easy: on(78, 28),
      medium: on(80, 30),
      hard: on(179, 130),
      unfair: on(209, 166),
      extreme: on(205, 162),
    },
    chips: chipsOn(isDark),
    // A tint brings its own text colour, in case the terminal's background was guessed wrong.
    tints: mapValues(TINTS, (tint) => on(255, 233, { background: tint[(isDark ? 0 : 2) + (trueColour ? 0 : 1)] })),
  };
}

const PLAIN: Palette = {
  styles: {
    ...mapValues(colourPalette(true, false).styles, ({ bold }) => ({ bold })),
    faint: { dim: true },
    selected: { inverse: true },
    entry: { underline: true, bold: true },
    order: { bold: true, italic: true },
    candidate: { dim: true },
    highlight: { inverse: true },
    fellow: { inverse: true },
    blocker: { inverse: true, bold: true },
    rule: { dim: true },
  },
  // Signs tell the roles apart here, so reverse is kept for what the step does.
  chips: {
    ...mapValues(MARK_STYLES, () => ({ bold: true })),
    off: MARK_STYLES.off,
    placed: { inverse: true },
    removed: { inverse: true },
  },
};

export function createTheme({ scheme, trueColour = false }: Appearance): Theme {
  const palette = scheme === 'plain' ? PLAIN : colourPalette(scheme === 'dark', trueColour);
  const tones = mapValues(palette.styles, (style) => (text: string) => paint(text, style));
  return { ...palette, ...tones, lit: (text) => text.replace(/\br\dc\d\b/g, tones.accent) };
}

export type Sign = readonly [open: string, close?: string];

/** What is written before and after a marked candidate where there is no colour. */
export const SIGNS: Readonly<Record<Mark, Sign>> = {
  pattern: ['[', ']'],
  cover: ['{', '}'],
  pivot: ['*'],
  fin: ['^'],
  'set-a': ['(', ')'],
  'set-b': ['<', '>'],
  'set-c': ['|', '|'],
  'set-d': ['«', '»'],
  on: ['+'],
  off: ['~'],
  placed: ['='],
  removed: ['-'],
};

/** Sets a Snyder mark apart from a cell's list of candidates, with colour too. */
export const SNYDER: Sign = ["'"];

/** Stands in for the tint of a cell where there is no colour. */
export const SHADE = '░';

/** Marks a cell that cross-hatching rules out. */
export const CROSS = '×';

/** Stands on either side of a cell's only candidate, so that it is not taken for a digit filled in. */
export const LONE = '·';
