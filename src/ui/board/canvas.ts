import type { Candidate } from '../../grid/candidate.ts';
import { paint, type Style, TEXT_STYLES } from '../theme.ts';

export interface Point {
  readonly x: number;
  readonly y: number;
}

/** One character on the screen. */
export interface Glyph {
  readonly char: string;
  readonly style: Style;
  /** A line may be drawn over anything but text. */
  readonly kind: 'blank' | 'rule' | 'wall' | 'line' | 'text';
  /** The candidate that it shows, or is a sign of. */
  readonly candidate?: Candidate;
}

const BLANK: Glyph = { char: ' ', style: {}, kind: 'blank' };

export function glyphs(text: string, style: Style, candidate?: Candidate): Glyph[] {
  return Array.from(text, (char) => ({ char, style, kind: 'text', candidate }));
}

/** A rectangle of glyphs. What is written later covers what was there. */
export class Canvas {
  readonly width: number;
  readonly height: number;
  private readonly lines: Glyph[][];

  constructor(width: number, height: number) {
    this.width = width;
    this.height = height;
    this.lines = Array.from({ length: height }, () => new Array<Glyph>(width).fill(BLANK));
  }

  at(x: number, y: number): Glyph {
    return this.lines[y]?.[x] ?? BLANK;
  }

  write(x: number, y: number, line: readonly Glyph[]): void {
    this.lines[y].splice(x, line.length, ...line);
  }

  /** Writes a glyph unless text stands there. */
  draw(x: number, y: number, glyph: Glyph): void {
    if (this.at(x, y).kind !== 'text') this.lines[y][x] = glyph;
  }

  /** Lays a style under a stretch of a line: what a glyph sets itself stays. */
  underlay(x: number, y: number, width: number, under: Style): void {
    const line = this.lines[y].slice(x, x + width).map((glyph) => ({ ...glyph, style: { ...under, ...glyph.style } }));
    this.write(x, y, line);
  }

  /** Where the glyphs of these candidates stand. */
  placesOf(candidates: readonly Candidate[]): Point[] {
    const places: Point[] = [];
    for (const [y, line] of this.lines.entries()) {
      for (const [x, { candidate }] of line.entries()) {
        if (candidate !== undefined && candidates.includes(candidate)) places.push({ x, y });
      }
    }
    return places;
  }

  /** One styled string a line, of the columns from `left` and short of `right`. */
  toStrings(left = 0, right = this.width): string[] {
    return this.lines.map((line) => paintLine(line.slice(left, right)));
  }
}

// Most of a key's time is Ink reading the board's escape codes, so a line has only those that change something.

const FEATURES = ['colour', 'background', ...TEXT_STYLES] as const;
type Feature = (typeof FEATURES)[number];

const codes = new Map<string, string[]>();

function codesFor(feature: Feature, style: Style): readonly string[] {
  const key = `${feature} ${style[feature]}`;
  const openAndClose = codes.get(key) ?? paint(' ', { [feature]: style[feature] }).split(' ');
  codes.set(key, openAndClose);
  return openAndClose;
}

function change(from: Style, to: Style): string {
  // One code ends both bold and dim.
  const endsWeight = (from.bold && !to.bold) || (from.dim && !to.dim);
  let [closes, opens] = ['', ''];
  for (const feature of FEATURES) {
    const isChanged = from[feature] !== to[feature] || (endsWeight && (feature === 'bold' || feature === 'dim'));
    if (isChanged && to[feature]) opens += codesFor(feature, to)[0];
    else if (isChanged && from[feature]) closes += codesFor(feature, from)[1];
  }
  return closes + opens;
}

function showsOnSpace({ underline, strikethrough, inverse }: Style): boolean | undefined {
  return underline || strikethrough || inverse;
}

function paintLine(line: readonly Glyph[]): string {
  let text = '';
  let current: Style = {};
  for (const { char, style } of line) {
    const isBlank = char === ' ' && !showsOnSpace(style) && !showsOnSpace(current);
    const next = !isBlank
      ? style
      : style.background === current.background
        ? current
        : { ...current, background: style.background };
    text += next === current ? char : change(current, next) + char;
    current = next;
  }
  return text + change(current, {});
}
