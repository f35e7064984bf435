import PDFDocument from 'pdfkit';
import { createGrid } from '../grid/grid.ts';
import { canLetter, type Letters, lettered } from './lettering.ts';
import { INK } from './palette.ts';
import { positionShapes } from './position.ts';
import { CELL, type Shape } from './shapes.ts';
import { BASELINE, type Figure } from './svg.ts';

/** A puzzle of a book. */
export interface Entry extends Figure {
  /** Its rating in a few words. */
  readonly rating: string;
  readonly solution: readonly number[];
}

export interface BookOptions {
  readonly perPage: keyof typeof SHEETS;
  readonly paper: 'a4' | 'letter';
  readonly solutions: boolean;
  readonly title?: string;
  /** A TrueType or OpenType font for a title or labels that are not in Western letters. */
  readonly font?: Buffer;
  /** What the font can show, where that is known. Anything else prints as `?`. */
  readonly letters?: Letters;
}

interface Sheet {
  readonly columns: number;
  readonly rows: number;
  readonly textSize: number;
}

const SHEETS = {
  1: { columns: 1, rows: 1, textSize: 14 },
  2: { columns: 1, rows: 2, textSize: 11 },
  4: { columns: 2, rows: 2, textSize: 10 },
  6: { columns: 2, rows: 3, textSize: 9 },
} as const;
const SOLUTION_SHEET: Sheet = { columns: 3, rows: 4, textSize: 8 };
/** In points. */
const MARGIN = 44;
const GAP = 20;
const HEADING = 24;
const BOLD = 'Helvetica-Bold';

/** Printable sheets of puzzles, with their solutions at the back. */
export async function pdfBook(entries: readonly Entry[], options: BookOptions): Promise<Uint8Array> {
  const { paper, perPage, title = 'Sudoku', font, letters } = options;
  // A fixed date makes the same book the same bytes.
  const info = { Title: title, Creator: 'Stepdoku', CreationDate: new Date(0) };
  const pdf = new PDFDocument({ size: paper.toUpperCase(), margin: 0, autoFirstPage: false, info });

  pdf.registerFont('other', font ?? BOLD);
  const shown = (text: string): string => (letters ? lettered(text, letters) : text);
  const labelled = entries.map((entry) => ({ ...entry, label: shown(entry.label ?? '') }));
  const pages = addSheets(pdf, labelled, SHEETS[perPage], shown(title), 0);
  if (options.solutions) {
    const solved = labelled.map((entry) => ({
      ...entry,
      rating: '',
      withMarks: false,
      // At this size the cages would only crowd the digits.
      grid: createGrid({ ...entry.grid, rules: { ...entry.grid.rules, cages: undefined }, entries: entry.solution }),
    }));
    addSheets(pdf, solved, SOLUTION_SHEET, 'Solutions', pages);
  }
  pdf.end();
  const chunks: Uint8Array[] = [];
  for await (const chunk of pdf) chunks.push(chunk as Uint8Array);
  return Buffer.concat(chunks);
}

/** Returns the number of the last page. */
function addSheets(
  pdf: PDFKit.PDFDocument,
  entries: readonly Entry[],
  sheet: Sheet,
  heading: string,
  pagesBefore: number,
): number {
  const { columns, rows, textSize } = sheet;
  const caption = (entries[0].rating ? 2.7 : 1.5) * textSize;
  let page = pagesBefore;
  for (const [index, entry] of entries.entries()) {
    const slot = index % (columns * rows);
    if (slot === 0) addPage(pdf, heading, ++page);
    const width = (pdf.page.width - 2 * MARGIN + GAP) / columns;
    const height = (pdf.page.height - 2 * MARGIN - HEADING + GAP) / rows;
    const side = Math.min(width - GAP, height - GAP - caption);
    const x = MARGIN + (slot % columns) * width + (width - GAP - side) / 2;
    const y = MARGIN + HEADING + Math.floor(slot / columns) * height + (height - GAP - caption - side) / 3;
    const line = { width: side, height: textSize * 1.3, ellipsis: true };
    const { label = '' } = entry;
    const number = `${index + 1}${label && '. '}`;
    const indent = pdf.font(BOLD).fontSize(textSize).fillColor(INK.given).widthOfString(number);
    const onBaseline = { ...line, baseline: 'alphabetic' } as const;
    pdf.text(number, x, y + 0.72 * textSize, onBaseline);
    pdf.font(fontOf(label)).text(label, x + indent, y + 0.72 * textSize, { ...onBaseline, width: side - indent });
    pdf
      .font('Helvetica')
      .fontSize(0.9 * textSize)
      .fillColor(INK.candidate)
      .text(entry.rating, x, y + 1.3 * textSize, line);
    pdf
      .save()
      .translate(x, y + caption)
      .scale(side / (CELL * entry.grid.rules.size));
    for (const shape of positionShapes(entry.grid, entry.withMarks)) draw(pdf, shape);
    pdf.restore();
  }
  return page;
}

/** A font for another script may have no Latin letters or digits, so it sets only what needs it. */
function fontOf(text: string): string {
  return canLetter(text, 'western') ? BOLD : 'other';
}

function addPage(pdf: PDFKit.PDFDocument, heading: string, page: number): void {
  pdf.addPage();
  const line = { width: pdf.page.width - 2 * MARGIN, height: HEADING, ellipsis: true, align: 'center' } as const;
  pdf
    .font(fontOf(heading))
    .fontSize(14)
    .fillColor(INK.given)
    .text(heading, MARGIN, MARGIN - 8, line);
  pdf
    .font('Helvetica')
    .fontSize(9)
    .fillColor(INK.candidate)
    .text(String(page), MARGIN, pdf.page.height - MARGIN + 12, line);
}

function draw(pdf: PDFKit.PDFDocument, shape: Shape): void {
  if ('text' in shape) {
    const { text, x, y, size, fill, bold } = shape;
    pdf
      .font(bold ? BOLD : 'Helvetica')
      .fontSize(size)
      .fillColor(fill);
    pdf.text(text, x - pdf.widthOfString(text) / 2, y + BASELINE * size, { lineBreak: false, baseline: 'alphabetic' });
    return;
  }
  const { path, fill, stroke, width = 1, dash } = shape;
  if (dash) pdf.lineCap('butt').dash(dash[0], { space: dash[1] });
  else pdf.lineCap('square').undash();
  if (stroke) pdf.lineWidth(width).strokeColor(stroke).path(path).stroke();
  else
    pdf
      .fillColor(fill ?? INK.paper)
      .path(path)
      .fill();
}
