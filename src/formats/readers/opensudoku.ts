import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { createGrid, type Grid } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Rules } from '../../grid/rules.ts';
import { cellCountFault, checkDigit, readCells, readMarks } from '../cells.ts';
import type { Passage } from '../detect.ts';
import { checkLimit } from '../limits.ts';
import { printable } from '../printable.ts';
import { isObject } from '../puzzle-object.ts';
import { attempt, damaged, type Reading, type ReadOptions } from '../reading.ts';
import { assumedRules, rulesOf } from '../rule-parts.ts';
import { cleaned } from '../text/clean.ts';

const SIZE = 9;
const CELLS = SIZE * SIZE;
const ENTITIES: Readonly<Record<string, string>> = { amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" };

type Element = Readonly<Record<string | symbol, unknown>>;

/** An OpenSudoku collection, of either version. */
export function readOpenSudoku({ text, line }: Passage, options: ReadOptions): Reading[] {
  const [root] = childrenOf(parseXml(text, line), 'opensudoku');
  const games = [root ?? {}, ...childrenOf(root, 'folder')].flatMap((parent) => {
    const name = decoded(parent['@_name'] ?? parent.name);
    return childrenOf(parent, 'game').map((game, index) => ({ game, label: name && `${name} ${index + 1}` }));
  });
  if (games.length === 0) throw new PuzzleError('no-puzzle', 'The OpenSudoku file holds no game.');
  const rules = rulesOf(assumedRules(SIZE, options));
  let [offset, current] = [0, line];
  return games.map(({ game, label }) => {
    const { startIndex = offset } = (game[XMLParser.getMetaDataSymbol() as symbol] ?? {}) as { startIndex?: number };
    for (; offset < startIndex; offset++) if (text[offset] === '\n') current++;
    return attempt({ line: current, label }, () => gameOf(cleaned(decoded(game['@_data'])).trim(), rules));
  });
}

function parseXml(text: string, line: number): unknown {
  if (!/<opensudoku[\s/>]/.test(text)) {
    throw new PuzzleError(
      'no-puzzle',
      'This is XML or a web page, but no OpenSudoku file. Copy the puzzle out as text.',
    );
  }
  let depth = 0;
  for (const [tag] of text.matchAll(/<[^!?<>][^<>]*>/g)) {
    if (!tag.endsWith('/>')) depth += tag.startsWith('</') ? -1 : 1;
    checkLimit('nesting', depth);
  }
  const verdict = XMLValidator.validate(text.trimStart());
  if (verdict !== true) {
    throw damaged(
      'XML',
      `line ${line + verdict.err.line - 1}: ${printable(verdict.err.msg.slice(0, 120)).replace(/\.$/, '')}`,
    );
  }
  try {
    // Entities that the file defines are never expanded, so it cannot grow in the reading.
    const settings = { ignoreAttributes: false, parseTagValue: false, processEntities: false, captureMetaData: true };
    return new XMLParser(settings).parse(text);
  } catch {
    throw damaged('XML', 'it cannot be parsed');
  }
}

function childrenOf(parent: unknown, name: string): Element[] {
  const children = isObject(parent) ? [parent[name] ?? []].flat() : [];
  return children.map((child) => (isObject(child) ? (child as Element) : {}));
}

function decoded(text: unknown): string {
  if (typeof text !== 'string') return '';
  return text.replace(/&(?:#(\d{1,6}|x[\da-f]{1,5})|(amp|lt|gt|quot|apos));/g, (_, code, name) =>
    name ? ENTITIES[name] : String.fromCodePoint(Number(`0${code}`)),
  );
}

/** 81 digits, or a saved game: `version: N`, then `value|notes|editable|` for each cell. */
function gameOf(data: string, rules: Rules): Grid {
  const [header, version] = /^version: ?(\d+)(?:\s|\\n|&#xA;)+/.exec(data) ?? [];
  if (!header) return createGrid({ rules, givens: readCells(data, SIZE) });
  if (Number(version) > 3) throw damaged('saved game', `it is of version ${version}, and only 1 to 3 are known`);
  const fields = data.slice(header.length).split('|').filter(Boolean);
  if (fields.length !== 3 * CELLS) throw cellCountFault(Math.floor(fields.length / 3), CELLS);
  if (!fields.every((field) => /^[\d,-]+$/.test(field)))
    throw damaged('saved game', 'a cell holds something other than numbers');
  const values = Array.from({ length: CELLS }, (_, cell) => checkDigit(Number(fields[3 * cell]), cell, SIZE));
  const givens = values.map((value, cell) => (fields[3 * cell + 2] === '0' ? value : 0));
  const notes = values.map((_, cell) => {
    const field = fields[3 * cell + 1];
    return version === '1' ? readMarks(field.replace(/[,-]/g, ''), cell, SIZE) : Number(field);
  });
  // A player who has left open cells bare has been noting only some candidates, so the notes rule nothing out.
  const areCandidates = values.every((value, cell) => value || notes[cell]);
  return createGrid({ rules, givens, entries: values, candidates: areCandidates ? notes : undefined });
}
