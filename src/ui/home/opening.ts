// From a file, a paste or a dragged-in path to the screen that opens it.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Unsure } from '../../../types/picture.d.ts';
import { fromPuzzleObject } from '../../formats/puzzle-object.ts';
import { type Reading, type ReadOptions, readText } from '../../formats/read.ts';
import { looksLikeChain } from '../../forum/read-eureka.ts';
import { parseCell } from '../../grid/cell-names.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { settled } from '../../library/doubts.ts';
import { openSource, type Source } from '../../system/source.ts';
import type { Shell } from '../frame/shell.ts';
import type { Route } from '../routes.ts';
import type { Key } from '../terminal/input.ts';

/** A path as a shell would take it. */
export function expandHome(path: string): string {
  return path.replace(/^~(?=$|[/\\])/, homedir());
}

export function kindOf(path: string): 'folder' | 'file' | undefined {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** Terminals paste a dragged-in file's path as it is, in quotes, with backslashes as a shell wants them, or as a URL. */
function readingsOf(text: string): string[] {
  if (text.startsWith('file://')) {
    try {
      return [fileURLToPath(text)];
    } catch {
      return [];
    }
  }
  const asShellWord = text.replace(/'([^']*)'|\\(.)/g, '$1$2');
  return [text, text.replace(/^"(.*)"$/, '$1'), asShellWord].map(expandHome);
}

/** The file or folder that a paste names, if there is one. A lone dot is a blank cell, not a folder. */
export function draggedPath(pasted: string): string | undefined {
  const text = pasted.trim();
  return /[\n\r]|^[\d.]*$/.test(text) ? undefined : readingsOf(text).find(kindOf);
}

/** The stepper for one puzzle, and a list for many. Throws the PuzzleError of input that holds none. */
function routeTo(readings: readonly Reading[], name: string, more?: AsyncIterator<Reading[]>): Route {
  if (readings.length > 1) return { screen: 'collection', name, readings, more };
  if (readings.length === 0) throw new PuzzleError('empty', 'There is no puzzle in the input.');
  const [{ grid, label, error, warning }] = readings;
  if (error?.code === 'unsure-picture') return routeToDoubts(error);
  // A puzzle that is all there, but miscopied, is the person's to mend.
  const { copy } = (error ?? {}) as Partial<PuzzleError>;
  if (copy) return { screen: 'editor', label, reading: { copy } };
  if (error) throw error;
  return { screen: 'step', grid, label, warning };
}

function routeToDoubts(error: PuzzleError): Route {
  const { cells, reading } = error.details as unknown as Unsure;
  const read = orFault(() => fromPuzzleObject(reading));
  const copy = read instanceof PuzzleError ? read.copy : read;
  if (!copy) throw error;
  const doubts = cells.flatMap((name) => parseCell(name, copy.rules.size) ?? []);
  const candidates = reading.candidates && copy.candidates;
  return { screen: 'editor', reading: { copy: { ...copy, candidates }, doubts, message: error.message } };
}

/** For the worker thread. */
export async function routeToPicture(bytes: Uint8Array, label: string, options: ReadOptions): Promise<Route> {
  const reading = await (await import('../../picture/reading.ts')).pictureReading(bytes, options);
  return routeTo([{ ...reading, label }], label);
}

/** Reads only enough of a source to tell one puzzle from many. */
export async function routeToSource({ name, batches, picture }: Source): Promise<Route> {
  if (picture) return { screen: 'picture', bytes: picture, name: basename(name ?? 'Picture') };
  const more = batches[Symbol.asyncIterator]();
  let readings: Reading[] = [];
  while (readings.length < 2) {
    const next = await more.next();
    if (next.done) break;
    readings = readings.concat(next.value);
  }
  return routeTo(readings, basename(name ?? 'Puzzles'), more);
}

function showFailure({ open }: Shell, title: string, error: unknown): void {
  if (!(error instanceof PuzzleError)) throw error;
  open({ screen: 'message', title, text: error.message });
}

export async function openFile(shell: Shell, path: string): Promise<void> {
  try {
    // A file named "-" is not standard input.
    shell.open(await routeToSource(await openSource(path === '-' ? './-' : path, shell.readOptions)));
  } catch (error) {
    showFailure(shell, 'That file could not be read', error);
  }
}

/** A forum post may give a chain with its grid. */
function routeToPaste({ readOptions }: Shell, pasted: string): Route {
  const route = routeTo(readText(pasted, readOptions).map(settled), 'Pasted puzzles');
  return route.screen === 'step' && looksLikeChain(pasted) ? { ...route, chain: pasted } : route;
}

/** Opens what was pasted or dragged in, or says why it cannot be read. Other keys pass by. */
export function openPaste(shell: Shell, { pasted }: Key): void {
  if (pasted === undefined) return;
  const path = draggedPath(pasted);
  try {
    if (path === undefined) shell.open(routeToPaste(shell, pasted));
    else if (kindOf(path) === 'folder') shell.open({ screen: 'files', start: path.replace(/[/\\]?$/, '/') });
    else void openFile(shell, path);
  } catch (error) {
    showFailure(shell, 'That paste could not be read', error);
  }
}
