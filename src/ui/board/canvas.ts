import { paint, type Style } from '../theme.ts';

/** One character on the screen. */
export interface Glyph {
  readonly char: string;
  readonly style: Style;
}

export const BLANK: Glyph = { char: ' ', style: {} };

export function glyphs(text: string, style: Style): Glyph[] {
  return Array.from(text, (char) => ({ char, style }));
}

export function centred(line: readonly Glyph[], width: number): Glyph[] {
  const left = Math.max(0, (width - line.length) >> 1);
  return Array.from({ length: width }, (_, x) => line[x - left] ?? BLANK);
}

const FEATURES = ['colour', 'background', 'bold', 'dim', 'underline', 'inverse'] as const;

/** A rectangle of glyphs. What is written later covers what was there. */
export class Canvas {
  private readonly lines: Glyph[][];

  constructor(width: number, height: number) {
    this.lines = Array.from({ length: height }, () => new Array<Glyph>(width).fill(BLANK));
  }

  write(x: number, y: number, line: readonly Glyph[]): void {
    this.lines[y].splice(x, line.length, ...line);
  }

  /** Lays a style under a stretch of a line: what a glyph sets itself stays. */
  underlay(x: number, y: number, width: number, under: Style): void {
    const line = this.lines[y].slice(x, x + width).map(({ char, style }) => ({ char, style: { ...under, ...style } }));
    this.write(x, y, line);
  }

  /** One styled string a line, with each run of one style painted once. */
  toStrings(): string[] {
    return this.lines.map((line) => {
      let text = '';
      let run = '';
      for (const [x, { char, style }] of line.entries()) {
        run += char;
        const next = line[x + 1]?.style;
        if (next && FEATURES.every((feature) => next[feature] === style[feature])) continue;
        text += paint(run, style);
        run = '';
      }
      return text;
    });
  }
}
