/** A cell's side in the units of a drawing. */
export const CELL = 60;
/** The room that the numbers of the rows and columns take, left of a board and above it. */
export const NUMBER_ROOM = 28;

export interface Point {
  readonly x: number;
  readonly y: number;
}

interface Staged {
  /** The stage of a walk at which it appears. */
  readonly stage?: number;
}

interface PathShape extends Staged {
  /** SVG path data. */
  readonly path: string;
  readonly fill?: string;
  readonly stroke?: string;
  readonly width?: number;
  readonly dash?: readonly [number, number];
}

/** Text centred on a point, unless it starts there. */
export interface TextShape extends Staged, Point {
  readonly text: string;
  readonly size: number;
  readonly fill: string;
  readonly bold?: boolean;
  readonly startsThere?: boolean;
}

/** What SVG and PDF both draw, so that a board is laid out once for all of them. */
export type Shape = PathShape | TextShape;

export function round(value: number): number {
  return Math.round(value * 10) / 10;
}

export function at({ x, y }: Point): string {
  return `${round(x)} ${round(y)}`;
}

export function segment(from: Point, to: Point): string {
  return `M${at(from)}L${at(to)}`;
}

export function rectangle(corner: Point, width: number, height: number = width): string {
  return `M${at(corner)}h${round(width)}v${round(height)}h${round(-width)}z`;
}

export function circle({ x, y }: Point, radius: number): string {
  const half = `a${radius} ${radius} 0 1 0`;
  return `M${at({ x: x - radius, y })}${half} ${2 * radius} 0${half} ${-2 * radius} 0z`;
}

/** The width of a text in ems. The viewer of an SVG picks the font, so this is a guess on the generous side. */
export function emsIn(text: string): number {
  const emsOf = (character: string): number => {
    if (/[MWmw@%\u1100-\u{10ffff}]/u.test(character)) return 1;
    if (/[=<>~]/.test(character)) return 0.84;
    if (/[ fijlrt.,:;!'()-]/.test(character)) return 0.36;
    return /\p{Lu}/u.test(character) ? 0.75 : 0.63;
  };
  return [...text.replace(/\p{M}/gu, '')].reduce((sum, character) => sum + emsOf(character), 0);
}
