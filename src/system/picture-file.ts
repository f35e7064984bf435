import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { DrawnStep } from '../export/overlay.ts';
import { stepSvg } from '../export/svg.ts';
import { printable } from '../formats/printable.ts';
import type { Grid } from '../grid/grid.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { ownFontFiles } from './fonts.ts';

let started: Promise<void> | undefined;

/** `zoom` is the pixels for each unit of the SVG. */
export async function pngOf(svg: string, zoom = 2): Promise<Uint8Array> {
  started ??= initWasm(readFile(createRequire(import.meta.url).resolve('@resvg/resvg-wasm/index_bg.wasm')));
  await started;
  const font = { fontBuffers: ownFontFiles(), sansSerifFamily: 'DejaVu Sans' };
  return new Resvg(svg, { font, fitTo: { mode: 'zoom', value: zoom } }).render().asPng();
}

export function isPictureFile(path: string): boolean {
  return /\.(svg|png)$/i.test(path);
}

/** A position with a step drawn on it, as SVG or PNG by the file's extension. Throws a PuzzleError for any other. */
export async function pictureFile(path: string, grid: Grid, step?: DrawnStep): Promise<string | Uint8Array> {
  if (!isPictureFile(path)) throw new PuzzleError('bad-file-name', `${printable(path)} must end in .svg or .png.`);
  const svg = stepSvg(grid, step);
  return /\.png$/i.test(path) ? pngOf(svg) : svg;
}
