// The two networks that scripts/picture-model trains. Each looks at one tile's ink.
import { readFileSync } from 'node:fs';
import { best, mean, range, total } from './numbers.ts';
import { cv, type Mat, withMats } from './opencv.ts';
import { TILE } from './tiles.ts';

interface Network {
  setInput(blob: Mat): void;
  forward(): Mat;
}

/** What a cell holds in large. Every number is a probability. */
export interface LargeDigit {
  /** For a blank, and then for 1 to 9. */
  readonly odds: readonly number[];
  readonly handwritten: number;
  /** That it lies on its side, or upside down. */
  readonly turned: number;
}

/** What a cell holds in small. Every number is a probability, and lists go by digit from 0. */
export interface SmallPrint {
  /** Printed anywhere in the cell. */
  readonly digits: readonly number[];
  /** Printed clear of where the cell's sum is, if it has one. */
  readonly besideSum: readonly number[];
  readonly tens: readonly number[];
  readonly units: readonly number[];
  readonly handwritten: number;
  /** A cage's outline at the top, right, bottom and left. */
  readonly outline: readonly number[];
  /** The main diagonal, and the other. */
  readonly diagonals: readonly number[];
}

const SPOTS = 16;
/** Where each line is read off, as in train.py. */
const LINE_SPOTS = [2 * SPOTS + 9, 8 * SPOTS + 13, 13 * SPOTS + 8, 9 * SPOTS + 2, 12 * SPOTS + 12, 12 * SPOTS + 3];
/** Left, top and side of the views of a tile. The later ones are for a second look. */
const VIEWS = [
  [0, 0, TILE],
  [0, 0, TILE - 6],
  [6, 0, TILE - 6],
  [0, 6, TILE - 6],
  [6, 6, TILE - 6],
];

/** They last as long as the process. */
const networks = new Map<string, Network>();

function run(name: string, ink: Uint8Array, side: number, [left, top, span]: readonly number[]): Float32Array {
  let network = networks.get(name);
  if (!network) {
    // The bundle lies as deep as this file, so one path serves both.
    const model = readFileSync(new URL(`../../src/picture/${name}.onnx`, import.meta.url));
    const file = `stepdoku-${name}-${crypto.randomUUID()}`;
    cv.FS_createDataFile('/', file, model, true, false, false);
    network = cv.readNetFromONNX(file) as Network;
    networks.set(name, network);
  }
  return withMats((keep) => {
    const [tile, view] = [keep(new cv.Mat(TILE, TILE, cv.CV_8UC1)), keep(new cv.Mat())];
    tile.data.set(ink);
    cv.resize(keep(tile.roi(new cv.Rect(left, top, span, span))), view, new cv.Size(side, side), 0, 0, cv.INTER_AREA);
    network.setInput(keep(cv.blobFromImage(view, 1 / 255)));
    return keep(network.forward()).data32F.slice();
  });
}

function softmax(scores: readonly number[]): number[] {
  const most = Math.max(...scores);
  const weights = scores.map((score) => Math.exp(score - most));
  const sum = total(weights);
  return weights.map((weight) => weight / sum);
}

function sigmoid(score: number): number {
  return 1 / (1 + Math.exp(-score));
}

function look(ink: Uint8Array, view: readonly number[]): LargeDigit {
  const scores = [...run('large-digit', ink, TILE / 2, view)];
  return { odds: softmax(scores.slice(0, 10)), handwritten: sigmoid(scores[10]), turned: sigmoid(scores[11]) };
}

const glances = new WeakMap<Uint8Array, LargeDigit>();

export function glanceAt(ink: Uint8Array): LargeDigit {
  const seen = glances.get(ink) ?? look(ink, VIEWS[0]);
  glances.set(ink, seen);
  return seen;
}

/** Looks again from other sides where a glance leaves a doubt. */
export function readLargeDigit(ink: Uint8Array): LargeDigit {
  const first = glanceAt(ink);
  if (Math.max(...first.odds) > 0.98 || first.turned > 0.9) return first;
  const all = [first, first, ...VIEWS.slice(1).map((view) => look(ink, view))];
  return { ...first, odds: range(10).map((digit) => mean(all.map(({ odds }) => odds[digit]))) };
}

/** A smaller `span` enlarges the top left corner. */
export function readSmallPrint(ink: Uint8Array, span: number = TILE): SmallPrint {
  const scores = run('small-print', ink, TILE, [0, 0, span]);
  const at = (channel: number, spot: number): number => scores[channel * SPOTS * SPOTS + spot];
  const glyphs = range(SPOTS * SPOTS).flatMap((spot) => {
    const odds = softmax(range(11).map((channel) => at(channel, spot)));
    if (odds[10] > 0.995) return [];
    const [, units, tens, written] = softmax(range(4).map((role) => at(11 + role, spot)));
    return [{ row: Math.floor(spot / SPOTS), column: spot % SPOTS, odds, seen: 1 - odds[10], units, tens, written }];
  });
  const byDigit = (share: (glyph: (typeof glyphs)[number]) => number): number[] =>
    range(10).map((digit) => Math.max(0, ...glyphs.map((glyph) => glyph.odds[digit] * share(glyph))));
  const sum = best(glyphs, ({ seen, units }) => seen * units);
  const lines = LINE_SPOTS.map((spot, line) => sigmoid(at(15 + line, spot)));
  return {
    digits: byDigit(({ written }) => 1 - written),
    besideSum: byDigit(({ row, column, written }) => (row > sum.row + 1 || column > sum.column + 1 ? 1 - written : 0)),
    units: byDigit(({ units }) => units),
    tens: byDigit(({ tens }) => tens),
    handwritten: Math.max(0, ...glyphs.map(({ seen, written }) => seen * written)),
    outline: lines.slice(0, 4),
    diagonals: lines.slice(4),
  };
}
