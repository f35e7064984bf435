import type { Candidate } from '../../grid/candidate.ts';
import type { Style } from '../theme.ts';
import { paintLine } from './paint-line.ts';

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
