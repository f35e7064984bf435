import { Chalk } from 'chalk';
import type { Role } from '../step/picture.ts';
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
}

/** What a candidate or a cell can be shown as: a role in a step's picture, or what the step does to it. */
export type Mark = Role | 'placed' | 'removed';

type Tone = 'strong' | 'muted' | 'faint' | 'accent' | 'good' | 'warning' | 'bad' | 'selected';
type BoardInk = 'given' | 'entry' | 'candidate' | 'highlight' | 'wall' | 'cage' | 'rule';
type Tint = Mark | 'cursor' | 'diagonal';

interface Palette {
  readonly styles: Readonly<Record<Tone | BoardInk | Level, Style>>;
  readonly chips: Readonly<Record<Mark, Style>>;
  /** The backgrounds of cells. There are none without colour. */
  readonly tints?: Readonly<Record<Tint, Style>>;
}

/** Each tone is also a function that paints text in it: `theme.muted('step 3')`. */
export type Theme = Palette & Readonly<Record<Tone | Level, (text: string) => string>>;

export interface Appearance {
  readonly scheme: 'dark' | 'light' | 'plain';
  readonly trueColour?: boolean;
}

const chalk = new Chalk({ level: 3 });

export function paint(text: string, { colour, background, bold, dim, underline, inverse }: Style): string {
  let brush = chalk;
  if (colour !== undefined) brush = typeof colour === 'number' ? brush.ansi256(colour) : brush.hex(colour);
  if (background !== undefined) {
    brush = typeof background === 'number' ? brush.bgAnsi256(background) : brush.bgHex(background);
  }
  if (bold) brush = brush.bold;
  if (dim) brush = brush.dim;
  if (underline) brush = brush.underline;
  if (inverse) brush = brush.inverse;
  return brush(text);
}

function mapValues<Key extends string, From, To>(
  record: Readonly<Record<Key, From>>,
  change: (value: From) => To,
): Record<Key, To> {
  return Object.fromEntries(Object.entries<From>(record).map(([key, value]) => [key, change(value)])) as Record<
    Key,
    To
  >;
}

/** A chip sets both of its colours, so it reads on any background. */
const CHIPS: Palette['chips'] = {
  pattern: { colour: 16, background: 111 },
  cover: { colour: 16, background: 183 },
  pivot: { colour: 16, background: 221 },
  fin: { colour: 16, background: 215 },
  'set-a': { colour: 16, background: 80 },
  'set-b': { colour: 16, background: 218 },
  'set-c': { colour: 16, background: 186 },
  'set-d': { colour: 16, background: 147 },
  on: { colour: 16, background: 117 },
  off: { colour: 16, background: 180 },
  placed: { colour: 231, background: 28, bold: true },
  removed: { colour: 231, background: 160, bold: true },
};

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
  on: ['#193a4e', 24, '#d6eefc', 195],
  off: ['#3f3324', 238, '#f3e7d6', 223],
  placed: ['#1b4026', 22, '#d5f3d9', 194],
  removed: ['#4c1f22', 52, '#fcdcdc', 224],
  cursor: ['#494f5c', 240, '#c9ced8', 251],
  diagonal: ['#2a2d33', 236, '#ededf0', 255],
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
      entry: on(81, 26),
      candidate: on(246, 243),
      highlight: { colour: 16, background: 227, bold: true, underline: true },
      wall: on(245, 241),
      cage: on(109, 66),
      rule: on(238, 251),
      easy: on(78, 28),
      medium: on(80, 30),
      hard: on(179, 130),
      unfair: on(209, 166),
      extreme: on(205, 162),
    },
    chips: CHIPS,
    // A tint brings its own text colour, in case the terminal's background was guessed wrong.
    tints: mapValues(TINTS, (tint) => on(255, 233, { background: tint[(isDark ? 0 : 2) + (trueColour ? 0 : 1)] })),
  };
}

const PLAIN: Palette = {
  styles: {
    ...mapValues(colourPalette(true, false).styles, ({ bold }) => ({ bold })),
    faint: { dim: true },
    selected: { inverse: true },
    entry: { underline: true },
    candidate: { dim: true },
    highlight: { inverse: true },
    rule: { dim: true },
  },
  chips: { ...mapValues(CHIPS, () => ({ bold: true })), placed: { inverse: true }, removed: { inverse: true } },
};

export function createTheme({ scheme, trueColour = false }: Appearance): Theme {
  const palette = scheme === 'plain' ? PLAIN : colourPalette(scheme === 'dark', trueColour);
  return { ...palette, ...mapValues(palette.styles, (style) => (text: string) => paint(text, style)) };
}
