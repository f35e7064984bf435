// Words inside a Text have no place in Ink's layout. So those that take the mouse are drawn as a hyperlink, which Ink
// carries through wrapping and clipping like any style, and the frame itself then tells what lies under the pointer.
import stringWidth from 'string-width';
import type { Point } from './input.ts';

const LINK = '\x1b]8;;';
const BELL = '\x07';
const CLOSE = LINK + BELL;
const SPAN = new RegExp(`${LINK}zone:(\\d+)${BELL}(.*?)(?:${CLOSE}|(?=${LINK})|$)`, 'g');

/** A line of text as part of a zone. */
export function inZone(id: number, line: string): string {
  return `${LINK}zone:${id}${BELL}${line}${CLOSE}`;
}

/** A row of a frame as the terminal should get it. */
export function withoutZones(row: string): string {
  return row.replace(SPAN, '$2');
}

/** The zone at a point of a frame, and that point as counted from the zone's start in that row. */
export function zoneAt(rows: readonly string[], { x, y }: Point): { id: number; at: Point } | undefined {
  for (const { 1: id, 2: text, index } of rows[y]?.matchAll(SPAN) ?? []) {
    const left = stringWidth(withoutZones(rows[y].slice(0, index)));
    if (x >= left && x < left + stringWidth(text)) return { id: Number(id), at: { x: x - left, y: 0 } };
  }
  return undefined;
}
