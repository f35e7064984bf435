import { type Reading, readText } from '../../formats/read.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Source } from '../../system/source.ts';
import type { Shell } from '../frame/shell.ts';
import type { Route } from '../routes.ts';
import type { Key } from '../terminal/input.ts';

/** The stepper for one puzzle, and a list for many. Throws the PuzzleError of input that holds none. */
function routeTo(readings: readonly Reading[], name: string, more?: AsyncIterator<Reading[]>): Route {
  if (readings.length > 1) return { screen: 'collection', name, readings, more };
  if (readings.length === 0) throw new PuzzleError('empty', 'There is no puzzle in the input.');
  const [{ grid, label, error }] = readings;
  if (error) throw error;
  return { screen: 'step', grid, label };
}

/** Reads only enough of a source to tell one puzzle from many. */
export async function routeToSource({ name, batches }: Source): Promise<Route> {
  const more = batches[Symbol.asyncIterator]();
  let readings: Reading[] = [];
  while (readings.length < 2) {
    const next = await more.next();
    if (next.done) break;
    readings = readings.concat(next.value);
  }
  return routeTo(readings, name ?? 'Puzzles', more);
}

/** Opens what was pasted, or says why it cannot be read. Other keys pass by. */
export function openPaste({ open, readOptions }: Shell, { pasted }: Key): void {
  if (pasted === undefined) return;
  try {
    open(routeTo(readText(pasted, readOptions), 'Pasted puzzles'));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    open({ screen: 'message', title: 'That paste could not be read', text: error.message });
  }
}
