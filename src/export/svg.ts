import { printable } from '../formats/printable.ts';
import type { Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import { LEGEND_LINE, layOutLegend, legendItems } from './legend.ts';
import { type DrawnStep, stepShapes } from './overlay.ts';
import { INK } from './palette.ts';
import { positionShapes } from './position.ts';
import { CELL, emsIn, NUMBER_ROOM, round, type Shape, type TextShape } from './shapes.ts';

/** Attributes for the element that holds a drawing. */
export const SVG_TEXT_STYLE = 'font-family="Helvetica, Arial, sans-serif" text-anchor="middle"';
/** From the middle of a digit down to its baseline, as a share of the font size. */
export const BASELINE = 0.355;

const MARGIN = 12;
const CAPTION = 30;
const CAPTION_SIZE = 17;
const NOTATION_SIZE = 13;
const NOTATION_LINE = 18;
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
    const { x, y, size, fill, bold, text, startsThere } = shape;
    const font = `font-size="${size}" fill="${fill}"${bold ? ' font-weight="bold"' : ''}${startsThere ? ' text-anchor="start"' : ''}`;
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
    return groupAt(x, y, [...positionShapes(grid, withMarks), ...caption]);
  });
  return svgDocument((figures.length === 1 && figures[0].label) || 'Sudoku', width, height, boards);
}

/** A position with its pencil marks. A step is drawn on it, with its title above and its legend and notation below. */
export function stepSvg(grid: Grid, step?: DrawnStep): string {
  const side = CELL * grid.rules.size;
  const { title = '', notation = '' } = step ?? {};
  const top = NUMBER_ROOM + (title ? CAPTION : 0);
  const legend = step ? layOutLegend(legendItems(layoutOf(grid.rules), step), side) : [];
  const underBoard = top + side + MARGIN;
  const underLegend = underBoard + (step ? (legend.at(-1)?.y ?? 0) + LEGEND_LINE / 2 : 0);
  const line = (text: string, y: number, size: number, fill: string): TextShape => ({
    text,
    x: 0,
    y,
    size,
    fill,
    startsThere: true,
  });
  const notes = wrapped(notation, side / NOTATION_SIZE).map((text, at) =>
    line(text, underLegend + (at + 0.7) * NOTATION_LINE, NOTATION_SIZE, INK.entry),
  );
  const heading = line(clipped(title, side / CAPTION_SIZE), CAPTION / 2 + 4, CAPTION_SIZE, INK.given);
  return svgDocument(
    title || 'Sudoku',
    NUMBER_ROOM + side + MARGIN,
    underLegend + notes.length * NOTATION_LINE + MARGIN,
    [
      groupAt(NUMBER_ROOM, top, stepShapes(grid, step, true)),
      ...legend.map(({ x, y, shapes }) => groupAt(NUMBER_ROOM + x, underBoard + y, shapes)),
      groupAt(NUMBER_ROOM, 0, title ? [heading, ...notes] : notes),
    ],
  );
}

function groupAt(x: number, y: number, shapes: readonly Shape[]): string {
  return `<g transform="translate(${round(x)} ${round(y)})">${svgOf(shapes)}</g>`;
}

function svgDocument(title: string, width: number, height: number, groups: readonly string[]): string {
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" ${SVG_TEXT_STYLE}>`,
    `<title>${escaped(title)}</title>`,
    `<rect width="${width}" height="${height}" fill="${INK.paper}"/>`,
    ...groups,
    '</svg>\n',
  ].join('\n');
}

/** Notation in lines of a width in ems, broken after a space or a comma. */
function wrapped(text: string, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.match(/[^ ,]+[ ,]*/g) ?? []) {
    if (lines.length > 0 && emsIn(lines[lines.length - 1] + word) <= room) lines[lines.length - 1] += word;
    else lines.push(word);
  }
  return lines;
}

/** Cuts text to a width in ems. */
function clipped(text: string, room: number): string {
  let width = 0;
  let fitting = 0;
  for (const { segment, index } of new Intl.Segmenter().segment(text)) {
    if (width <= room - 1) fitting = index;
    width += emsIn(segment);
    if (width > room) return `${text.slice(0, fitting).trimEnd()}…`;
  }
  return text;
}
