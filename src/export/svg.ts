import { printable } from '../formats/printable.ts';
import type { Grid } from '../grid/grid.ts';
import { INK } from './palette.ts';
import { positionShapes } from './position.ts';
import { CELL, round, type Shape } from './shapes.ts';

/** Attributes for the element that holds a drawing. */
export const SVG_TEXT_STYLE = 'font-family="Helvetica, Arial, sans-serif" text-anchor="middle"';
/** From the middle of a digit down to its baseline, as a share of the font size. */
export const BASELINE = 0.355;

const MARGIN = 12;
const CAPTION = 30;
const CAPTION_SIZE = 17;
const ABREAST = 3;

/** A puzzle as a picture or a sheet shows it. */
export interface Figure {
  readonly grid: Grid;
  readonly label?: string;
  readonly withMarks: boolean;
}

/** Text that stays text in XML and HTML, in an element or an attribute. */
export function escaped(text: string): string {
  return printable(text).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

export function svgOf(shapes: readonly Shape[]): string {
  return shapes.map(element).join('');
}

function element(shape: Shape): string {
  const stage = shape.stage === undefined ? '' : ` data-stage="${shape.stage}"`;
  if ('text' in shape) {
    const { x, y, size, fill, bold, text } = shape;
    const font = `font-size="${size}" fill="${fill}"${bold ? ' font-weight="bold"' : ''}`;
    return `<text x="${round(x)}" y="${round(y + BASELINE * size)}" ${font}${stage}>${escaped(text)}</text>`;
  }
  const { path, fill = 'none', stroke, width, dash } = shape;
  const ends = dash ? `stroke-dasharray="${dash.join(' ')}"` : 'stroke-linecap="square"';
  const pen = stroke ? ` stroke="${stroke}" stroke-width="${width}" ${ends}` : '';
  return path && `<path d="${path}" fill="${fill}"${pen}${stage}/>`;
}

/** A picture of one puzzle, or of several side by side. */
export function svgPicture(figures: readonly Figure[]): string {
  const side = CELL * figures.reduce((most, { grid }) => Math.max(most, grid.rules.size), 0);
  const top = figures.some(({ label }) => label) ? CAPTION : 0;
  const slot = { width: side + 2 * MARGIN, height: side + top + 2 * MARGIN };
  const width = slot.width * Math.min(figures.length, ABREAST);
  const height = slot.height * Math.ceil(figures.length / ABREAST);
  const boards = figures.map(({ grid, label, withMarks }, index) => {
    const x = (index % ABREAST) * slot.width + MARGIN;
    const y = Math.floor(index / ABREAST) * slot.height + MARGIN + top;
    const own = CELL * grid.rules.size;
    const caption = label
      ? [{ text: clipped(label, own / CAPTION_SIZE), x: own / 2, y: -20, size: CAPTION_SIZE, fill: INK.given }]
      : [];
    return `<g transform="translate(${x} ${y})">${svgOf([...positionShapes(grid, withMarks), ...caption])}</g>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ${SVG_TEXT_STYLE}>`,
    `<title>${escaped((figures.length === 1 && figures[0].label) || 'Sudoku')}</title>`,
    `<rect width="${width}" height="${height}" fill="${INK.paper}"/>`,
    ...boards,
    '</svg>\n',
  ].join('\n');
}

/** Cuts text to a width in ems. The viewer picks the font, so widths are guessed on the generous side. */
function clipped(text: string, room: number): string {
  let width = 0;
  let fitting = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    if (width <= room - 1) fitting = index;
    width += emsOf(segment);
    if (width > room) return `${text.slice(0, fitting).trimEnd()}…`;
  }
  return text;
}

function emsOf(character: string): number {
  if (/[MWmw@%\u1100-\u{10ffff}]/u.test(character)) return 1;
  if (/[ fijlrt.,:;!'()]/.test(character)) return 0.33;
  return /\p{Lu}/u.test(character) ? 0.75 : 0.6;
}
