import { createGrid } from '../grid/grid.ts';
import { INK } from './palette.ts';
import {
  addPage,
  bytesOf,
  drawShapes,
  type Font,
  HEADING,
  lettering,
  MARGIN,
  type PaperOptions,
  type Pdf,
  startPdf,
} from './pdf-document.ts';
import { positionShapes } from './position.ts';
import { ruleLine } from './rule-line.ts';
import { CELL } from './shapes.ts';
import type { Figure } from './svg.ts';

/** A puzzle of a book. */
export interface Entry extends Figure {
  /** Its rating in a few words. */
  readonly rating?: string;
  /** Absent unless it is known to have just one. */
  readonly solution?: readonly number[];
}

export interface BookOptions extends PaperOptions {
  readonly perPage: keyof typeof SHEETS;
  readonly solutions: boolean;
  /** Whether a variant has its rules under it. */
  readonly rules: boolean;
  readonly title?: string;
}

interface Sheet {
  readonly columns: number;
  readonly rows: number;
  readonly textSize: number;
}

/** An entry as it stands on a sheet. */
interface Panel extends Entry {
  readonly number: number;
  readonly rules?: string;
}

const SHEETS = {
  1: { columns: 1, rows: 1, textSize: 13 },
  2: { columns: 1, rows: 2, textSize: 10 },
  4: { columns: 2, rows: 2, textSize: 9 },
  6: { columns: 2, rows: 3, textSize: 8 },
} as const;
const SOLUTION_SHEET: Sheet = { columns: 3, rows: 4, textSize: 7 };
const GAP = 20;
/** Ratings and rules, as a share of the size of a label. */
const SMALL = 0.85;

/** Printable sheets of puzzles, with their solutions at the back. */
export function pdfBook(entries: readonly Entry[], options: BookOptions): Promise<Uint8Array> {
  const { perPage, title = 'Sudoku', fonts } = options;
  const pdf = startPdf(title, options);
  const panels = entries.map((entry, at) => ({
    ...entry,
    number: at + 1,
    rules: options.rules ? ruleLine(entry.grid) : '',
  }));
  addSheets(pdf, panels, SHEETS[perPage], title, fonts);
  const solved = panels.flatMap(({ grid, label, number, solution: entries }) => {
    // At this size the cages would only crowd the digits.
    const rules = { ...grid.rules, cages: undefined };
    return entries ? { grid: createGrid({ ...grid, rules, entries }), label, number, withMarks: false } : [];
  });
  if (options.solutions) addSheets(pdf, solved, SOLUTION_SHEET, 'Solutions', fonts);
  return bytesOf(pdf);
}

function addSheets(pdf: Pdf, panels: readonly Panel[], sheet: Sheet, heading: string, fonts: readonly Font[]): void {
  const { columns, rows, textSize } = sheet;
  const caption = (panels.some(({ rating }) => rating) ? 2.8 : 1.6) * textSize;
  const small = (): Pdf =>
    pdf
      .font('regular')
      .fontSize(SMALL * textSize)
      .fillColor(INK.candidate);
  const ruleLines = [...new Set(panels.flatMap(({ rules }) => rules || []))];
  for (const [index, { grid, withMarks, number, label = '', rating = '', rules }] of panels.entries()) {
    const slot = index % (columns * rows);
    if (slot === 0) addPage(pdf, heading, fonts);
    const width = (pdf.page.width - 2 * MARGIN + GAP) / columns;
    const height = (pdf.page.height - 2 * MARGIN - HEADING + GAP) / rows;
    // Every board of a book has one size, which leaves room for the longest rules.
    const foot = Math.max(
      0,
      ...ruleLines.map((line) => textSize / 2 + small().heightOfString(line, { width: width - GAP })),
    );
    const spare = height - GAP - caption - foot;
    const side = Math.min(width - GAP, spare);
    const left = MARGIN + (slot % columns) * width;
    const x = left + (width - GAP - side) / 2;
    const y = MARGIN + HEADING + Math.floor(slot / columns) * height + (spare - side) / 3;

    const line = { width: side, height: textSize * 1.3, ellipsis: true, baseline: 'alphabetic' } as const;
    const lead = `${number}${label && '. '}`;
    const indent = pdf.font('bold').fontSize(textSize).fillColor(INK.given).widthOfString(lead);
    pdf.text(lead, x, y + 0.8 * textSize, line);
    const { face, text } = lettering(label, fonts);
    pdf.font(face).text(text, x + indent, y + 0.8 * textSize, { ...line, width: side - indent });
    small().text(rating, x, y + 2.1 * textSize, line);
    drawShapes(pdf, positionShapes(grid, withMarks), { x, y: y + caption }, side / (CELL * grid.rules.size));
    // With a height of its own, text that ends on the margin starts no new page.
    const under = { width: width - GAP, height: foot + GAP, align: 'center' } as const;
    if (rules) small().text(rules, left, y + caption + side + textSize / 2, under);
  }
}
