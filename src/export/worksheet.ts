import type { Grid } from '../grid/grid.ts';
import { layoutOf } from '../grid/layout.ts';
import type { ExplainedStep } from '../step/explained.ts';
import { allLines, type Line, leadOf } from '../step/explanation.ts';
import { isNotated } from '../step/technique.ts';
import { LEGEND_LINE, layOutLegend, legendItems } from './legend.ts';
import { stepShapes } from './overlay.ts';
import { INK } from './palette.ts';
import {
  addPage,
  bytesOf,
  drawShapes,
  HEADING,
  MARGIN,
  type PaperOptions,
  type Pdf,
  startPdf,
} from './pdf-document.ts';
import { ruleLine } from './rule-line.ts';
import { CELL, NUMBER_ROOM, type Point } from './shapes.ts';

/** A position to work, and the step that is to be found in it. */
interface Exercise {
  readonly grid: Grid;
  readonly step: ExplainedStep;
  readonly withMarks: boolean;
}

export interface Worksheet {
  readonly title: string;
  /** What to do, said once at the top. */
  readonly task: string;
  readonly exercises: readonly Exercise[];
}

/** In points, with the numbers of the rows and columns. */
const BOARD = 246;
const ANSWER_BOARD = 274;
const GAP = 14;
const CAPTION = 14;
const TEXT_SIZE = 8.5;
const INDENT = 16;
const ANSWER_LINES = 2;

/** Positions four to a page, and then the answers, each drawn and explained. */
export function pdfWorksheet({ title, task, exercises }: Worksheet, options: PaperOptions): Promise<Uint8Array> {
  const pdf = startPdf(title, options);
  let top = 0;
  for (const [index, exercise] of exercises.entries()) {
    if (index % 4 === 0) {
      addPage(pdf, title, options.fonts);
      const rules = [...new Set(exercises.slice(index, index + 4).map(({ grid }) => ruleLine(grid)))];
      const words = [task, ...rules].filter(Boolean).join(' ');
      top =
        pdf
          .font('regular')
          .fontSize(10)
          .text(words, MARGIN, MARGIN + HEADING).y + GAP;
    }
    const height = (pdf.page.maxY() - top) / 2;
    const x = index % 2 === 0 ? MARGIN : pdf.page.width - MARGIN - BOARD;
    addQuestion(pdf, index + 1, exercise, { x, y: top + ((index % 4) >> 1) * height });
  }
  top = Number.POSITIVE_INFINITY;
  for (const [index, exercise] of exercises.entries()) {
    if (top + answerHeight(pdf, exercise) > pdf.page.maxY()) {
      addPage(pdf, `${title}: answers`, options.fonts);
      top = MARGIN + HEADING;
    }
    top = addAnswer(pdf, index + 1, exercise, top) + GAP;
  }
  return bytesOf(pdf);
}

function addBoard(
  pdf: Pdf,
  caption: string,
  { grid, withMarks }: Exercise,
  { x, y }: Point,
  step?: ExplainedStep,
): void {
  const scale = (step ? ANSWER_BOARD : BOARD) / (CELL * grid.rules.size + NUMBER_ROOM);
  pdf.font('bold').fontSize(10).fillColor(INK.given).text(caption, x, y, { lineBreak: false });
  const origin = { x: x + NUMBER_ROOM * scale, y: y + CAPTION + NUMBER_ROOM * scale };
  drawShapes(pdf, stepShapes(grid, step, withMarks), origin, scale);
}

function addQuestion(pdf: Pdf, number: number, exercise: Exercise, corner: Point): void {
  addBoard(pdf, String(number), exercise, corner);
  const path = Array.from(
    { length: ANSWER_LINES },
    (_, line) => `M0 ${CAPTION + BOARD + 18 * (line + 1)}h${BOARD}`,
  ).join('');
  drawShapes(pdf, [{ path, stroke: INK.rule, width: 0.5 }], corner, 1);
}

/** The legend is set smaller than on a screen. */
const LEGEND_SCALE = 0.55;

function legendOf({ grid, step }: Exercise): { items: ReturnType<typeof layOutLegend>; height: number } {
  const items = layOutLegend(legendItems(layoutOf(grid.rules), step), ANSWER_BOARD / LEGEND_SCALE);
  return { items, height: ((items.at(-1)?.y ?? 0) + LEGEND_LINE) * LEGEND_SCALE };
}

/** A numbered line hangs from its number. */
function textColumn(pdf: Pdf, line: Line): { x: number; width: number; paragraphGap: number } {
  const lead = leadOf({ ...line, depth: 0 });
  const x = MARGIN + ANSWER_BOARD + GAP + Math.min(line.depth ?? 0, 4) * (INDENT / 2) + (lead ? INDENT + 4 : 0);
  return { x, width: pdf.page.width - MARGIN - x, paragraphGap: lead ? 1 : 4 };
}

function linesOf({ words, notation, level }: ExplainedStep): Line[] {
  return [...allLines(words), ...(isNotated(level) ? [{ text: notation }] : [])];
}

function answerHeight(pdf: Pdf, exercise: Exercise): number {
  pdf.font('regular').fontSize(TEXT_SIZE);
  const text = linesOf(exercise.step).reduce(
    (sum, line) => sum + pdf.heightOfString(line.text, textColumn(pdf, line)),
    0,
  );
  return CAPTION + Math.max(ANSWER_BOARD + legendOf(exercise).height, GAP + text);
}

/** Returns where it ends. An explanation longer than a page runs on to the next. */
function addAnswer(pdf: Pdf, number: number, exercise: Exercise, top: number): number {
  const { step } = exercise;
  addBoard(pdf, `${number}. ${step.title}`, exercise, { x: MARGIN, y: top }, step);
  const { items, height } = legendOf(exercise);
  const under = top + CAPTION + ANSWER_BOARD + 4;
  for (const { x, y, shapes } of items) {
    drawShapes(pdf, shapes, { x: MARGIN + x * LEGEND_SCALE, y: under + y * LEGEND_SCALE }, LEGEND_SCALE);
  }
  const { page } = pdf;
  pdf.y = top + CAPTION + GAP;
  for (const line of linesOf(step)) {
    const column = textColumn(pdf, line);
    const pen = (): Pdf =>
      pdf
        .font('regular')
        .fontSize(TEXT_SIZE)
        .fillColor(line.text === step.notation ? INK.entry : INK.given);
    if (pdf.y + pen().heightOfString(line.text, column) > pdf.page.maxY()) pdf.addPage();
    const { y } = pdf;
    const lead = leadOf({ ...line, depth: 0 });
    pen()
      .text(lead, column.x - pdf.widthOfString(lead), y, { lineBreak: false })
      .text(line.text, column.x, y, column);
  }
  return pdf.page === page ? Math.max(pdf.y, under + height) : pdf.y;
}
