import { createGrid, type Grid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Rules } from '../../grid/rules.ts';
import { cellCountFault, checkDigit, completeNotes, readCells, readMarks } from '../cells.ts';
import { checkLimit } from '../limits.ts';
import { attempt, damaged, type Reading, type ReadOptions } from '../reading.ts';
import { assumedRules, rulesOf } from '../rule-parts.ts';
import { cleaned } from '../text/clean.ts';
import type { XmlElement, XmlWalk } from './xml-element.ts';

const SIZE = 9;
const CELLS = SIZE * SIZE;
const LATEST_VERSION = 5;
/** Each game repeats it in its label. */
const LONGEST_NAME = 200;

/** The root or a folder. Its name may come after its games. */
interface Folder {
  name?: string;
  readonly games: string[];
  readonly lines: number[];
}

/** An OpenSudoku collection. A game is kept as text until it is asked for, since a file may hold 300,000. */
export function* readOpenSudoku(walk: XmlWalk, options: ReadOptions): Generator<Reading> {
  const folders: Folder[] = [];
  const known = new WeakMap<XmlElement, Folder>();
  walk(({ name, attributes, text, line, parent }) => {
    if ((name !== 'game' && name !== 'name') || (parent?.name !== 'opensudoku' && parent?.name !== 'folder')) return;
    let folder = known.get(parent);
    if (!folder) {
      folder = { name: parent.attributes.name, games: [], lines: [] };
      known.set(parent, folder);
      folders.push(folder);
    }
    if (name === 'name') folder.name ??= text.trim();
    else {
      folder.games.push(attributes.cells_data ?? attributes.data ?? '');
      folder.lines.push(line);
    }
  });
  if (folders.every(({ games }) => games.length === 0)) {
    throw new PuzzleError('no-puzzle', 'The OpenSudoku file holds no game.');
  }
  const rules = rulesOf(assumedRules(SIZE, options));
  for (const { name, games, lines } of folders) {
    for (const [index, data] of games.entries()) {
      yield attempt({ line: lines[index], label: name && `${name.slice(0, LONGEST_NAME)} ${index + 1}` }, () =>
        gameOf(data, rules),
      );
    }
  }
}

/** 81 digits, or `version: N` and then `value|notes|editable|` a cell. Version 4 adds more notes, and 5 a colour. */
function gameOf(text: string, rules: Rules): Grid {
  checkLimit('line', text.length);
  const data = cleaned(text).trim();
  const [header, version] = /^version: ?(\d+)(?:\s|\\n)+/.exec(data) ?? [];
  if (!header) return createGrid({ rules, givens: readCells(data, SIZE) });
  if (Number(version) > LATEST_VERSION) {
    throw damaged('saved game', `it is of version ${version.slice(0, 9)}, and only 1 to ${LATEST_VERSION} are known`);
  }
  const width = Math.max(3, Number(version));
  const fields = data.slice(header.length).split('|').filter(Boolean);
  if (fields.length !== width * CELLS) throw cellCountFault(Math.floor(fields.length / width), CELLS);
  if (!fields.every((field) => /^[\d,-]+$/.test(field)))
    throw damaged('saved game', 'a cell holds something other than numbers');
  const column = (index: number): string[] => fields.filter((_, at) => at % width === index);
  const values = column(0).map((field, cell) => checkDigit(Number(field), cell, SIZE));
  const givens = column(width - 1).map((editable, cell) => (editable === '0' ? values[cell] : 0));
  const notes = (index: number): number[] =>
    column(index).map((field, cell) =>
      version === '1' ? readMarks(field.replace(/[,-]/g, ''), cell, SIZE) : Number(field),
    );
  const candidates = completeNotes(values, notes(Math.min(2, width - 2))) ?? completeNotes(values, notes(1));
  return createGrid({ rules, givens, entries: values, candidates });
}
