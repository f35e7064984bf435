// What a book and a worksheet share: fonts, pages, and shapes on paper.
import { create } from 'fontkit';
import PDFDocument from 'pdfkit';
import { INK } from './palette.ts';
import type { Point, Shape } from './shapes.ts';
import { BASELINE } from './svg.ts';

export interface Font {
  readonly data: Uint8Array;
  has(character: string): boolean;
}

export interface PaperOptions {
  readonly paper: 'a4' | 'letter';
  /** The regular face, the bold one, and perhaps the user's own for titles and labels. */
  readonly fonts: readonly Font[];
}

export type Pdf = PDFKit.PDFDocument;

/** In points. */
export const MARGIN = 44;
export const HEADING = 24;
const FACES = ['regular', 'bold', 'own'] as const;

/** Throws unless the data is a TrueType or OpenType font. */
export function fontOf(data: Uint8Array): Font {
  const font = create(data);
  if (!('characterSet' in font)) throw new Error('A collection of fonts is not one font.');
  return { data, has: (character) => font.hasGlyphForCodePoint(character.codePointAt(0) ?? 0) };
}

export function startPdf(title: string, { paper, fonts }: PaperOptions): Pdf {
  // A fixed date makes the same book the same bytes.
  const info = { Title: title, Creator: 'Stepdoku', CreationDate: new Date(0) };
  const pdf = new PDFDocument({ size: paper.toUpperCase(), margin: MARGIN, autoFirstPage: false, info });
  for (const [at, { data }] of fonts.entries()) pdf.registerFont(FACES[at], data);
  let page = 0;
  pdf.on('pageAdded', () => {
    const { x, y } = pdf;
    const foot = { x: pdf.page.width / 2, y: pdf.page.height - MARGIN + 16 };
    drawShape(pdf, { ...foot, text: String(++page), size: 9, fill: INK.candidate });
    Object.assign(pdf, { x, y });
  });
  return pdf;
}

export async function bytesOf(pdf: Pdf): Promise<Uint8Array> {
  pdf.end();
  const chunks: Uint8Array[] = [];
  for await (const chunk of pdf) chunks.push(chunk as Uint8Array);
  return Buffer.concat(chunks);
}

/** A user's text in the face that has most of it, with a `?` for each character that it lacks. */
export function lettering(text: string, fonts: readonly Font[]): { face: string; text: string; isWhole: boolean } {
  const characters = [...text.normalize()];
  const lacking = (font: Font): number => characters.filter((character) => !font.has(character)).length;
  const [, bold, own] = fonts;
  const font = own && lacking(own) <= lacking(bold) ? own : bold;
  const shown = characters.map((character) => (font.has(character) ? character : '?')).join('');
  return { face: font === own ? 'own' : 'bold', text: shown, isWhole: lacking(font) === 0 };
}

export function addPage(pdf: Pdf, heading: string, fonts: readonly Font[]): void {
  const { face, text } = lettering(heading, fonts);
  pdf.addPage().font(face).fontSize(14).fillColor(INK.given);
  const line = { width: pdf.page.width - 2 * MARGIN, height: HEADING, ellipsis: true, align: 'center' } as const;
  pdf.text(text, MARGIN, MARGIN - 8, line);
}

/** Draws shapes with their origin at a point of the page. */
export function drawShapes(pdf: Pdf, shapes: readonly Shape[], { x, y }: Point, scale: number): void {
  pdf.save().translate(x, y).scale(scale);
  for (const shape of shapes) drawShape(pdf, shape);
  pdf.restore();
}

function drawShape(pdf: Pdf, shape: Shape): void {
  if ('text' in shape) {
    const { text, x, y, size, fill, bold, startsThere } = shape;
    pdf
      .font(bold ? 'bold' : 'regular')
      .fontSize(size)
      .fillColor(fill);
    const left = startsThere ? x : x - pdf.widthOfString(text) / 2;
    pdf.text(text, left, y + BASELINE * size, { lineBreak: false, baseline: 'alphabetic' });
    return;
  }
  const { path, fill = INK.paper, stroke, width = 1, dash } = shape;
  if (dash) pdf.lineCap('butt').dash(dash[0], { space: dash[1] });
  else pdf.lineCap('square').undash();
  if (stroke) pdf.lineWidth(width).strokeColor(stroke).path(path).stroke();
  else pdf.fillColor(fill).path(path).fill();
}
