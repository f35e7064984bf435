import type { Layout } from '../grid/layout.ts';
import { type Mark, markingOf, stopsAlong } from '../step/marking.ts';
import { chipShapes, type DrawnStep } from './overlay.ts';
import { HATCH_COLOUR, INK, LINK_COLOURS, ORDER_COLOUR, ROLE_COLOURS } from './palette.ts';
import { circle, emsIn, rectangle, type Shape, segment } from './shapes.ts';

/** A sample is drawn round the origin, and is `SAMPLE_WIDTH` wide. */
interface LegendItem {
  readonly sample: readonly Shape[];
  readonly label: string;
}

export const SAMPLE_WIDTH = 22;
const TEXT_SIZE = 13;
export const LEGEND_LINE = 22;

const STROKE = segment({ x: -10, y: 0 }, { x: 10, y: 0 });

/** An item for each thing that shows in a picture of the step. */
export function legendItems(layout: Layout, step: DrawnStep): LegendItem[] {
  const { picture, placements, eliminations } = step;
  const { parts, links = [], hatching = [] } = picture;
  const marking = markingOf(layout, picture, step);
  const items = new Map<string, readonly Shape[]>();
  const addChip = (mark: Mark, label: string): unknown => items.set(label, chipShapes(0, 0, 7, mark));
  for (const { role, label, letter, candidates = [] } of parts) {
    if (letter || candidates.some((item) => marking.candidates.get(item) === role)) addChip(role, label);
    else if ([...marking.cells.values()].includes(role)) {
      const path = rectangle({ x: -7, y: -7 }, 14);
      items.set(label, [
        { path, fill: ROLE_COLOURS[role].wash },
        { path, stroke: INK.rule, width: 0.6 },
      ]);
    }
  }
  if (hatching.length > 0) items.set('ruled out', [{ path: 'M-4-4l8 8m-8 0l8-8', stroke: HATCH_COLOUR, width: 1.8 }]);
  if (stopsAlong(picture).length > 0) {
    const letter = { text: 'a', x: 0, y: 0, size: 9, fill: INK.paper, bold: true };
    items.set('order', [{ path: circle(letter, 6.5), fill: ORDER_COLOUR }, letter]);
  }
  if (links.some(({ strong }) => strong))
    items.set('strong', [{ path: STROKE, stroke: LINK_COLOURS.strong, width: 2 }]);
  if (links.some(({ strong }) => !strong)) {
    items.set('weak', [{ path: STROKE, stroke: LINK_COLOURS.weak, width: 1.5, dash: [5, 3] }]);
  }
  if (placements.length > 0) addChip('placed', 'placed');
  if (eliminations.length > 0) addChip('removed', 'removed');
  return [...items].map(([label, sample]) => ({ label, sample }));
}

/** The items in lines of at most `width`: the shapes of each, and where its origin goes. */
export function layOutLegend(items: readonly LegendItem[], width: number): { x: number; y: number; shapes: Shape[] }[] {
  let [x, y] = [0, LEGEND_LINE / 2];
  return items.map(({ sample, label }) => {
    const own = SAMPLE_WIDTH + TEXT_SIZE * (emsIn(label) + 1);
    if (x > 0 && x + own > width) [x, y] = [0, y + LEGEND_LINE];
    const text = {
      text: label,
      x: SAMPLE_WIDTH / 2 + 3,
      y: 0,
      size: TEXT_SIZE,
      fill: INK.candidate,
      startsThere: true,
    };
    x += own;
    return { x: x - own + SAMPLE_WIDTH / 2, y, shapes: [...sample, text] };
  });
}
