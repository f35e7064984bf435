import { SaxesParser } from 'saxes';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Passage } from '../detect.ts';
import { checkLimit } from '../limits.ts';
import { printable } from '../printable.ts';
import { damaged, type Reading, type ReadOptions } from '../reading.ts';
import { readHodoku } from './hodoku.ts';
import { readOpenSudoku } from './opensudoku.ts';
import type { XmlElement, XmlWalk } from './xml-element.ts';

/** Lesser faults, such as an unknown entity in a name, leave the puzzles beyond doubt. */
const BROKEN = /unclosed tag|close tag|closing tag|unexpected end|tag name/;
const BARE_AMPERSAND = /&(?!#?\w{1,16};)/g;
const PIECE_LENGTH = 65_536;

/** An OpenSudoku collection, or the XML inside a HoDoKu save. */
export function readXml(passage: Passage, options: ReadOptions): Iterable<Reading> {
  const walk: XmlWalk = (visit) => walkElements(passage, visit);
  if (/<opensudoku[\s/>]/.test(passage.text)) return readOpenSudoku(walk, options);
  if (passage.text.includes('class="sudoku.Sudoku2"')) return readHodoku(walk, passage, options);
  throw new PuzzleError('no-puzzle', 'This is XML or a web page, but no OpenSudoku file. Copy the puzzle out as text.');
}

/** No tree is built, and entities that the file defines are never expanded, so it cannot grow in the reading. */
function walkElements({ text, line }: Passage, visit: (element: XmlElement) => void): void {
  const parser = new SaxesParser();
  const lineNow = (): number => line + parser.line - 1;
  let open: XmlElement | undefined;
  let [depth, start, attributes] = [0, line, 0];
  parser.on('opentagstart', () => {
    // The parser has read the character after the name, which may be a line end.
    start = lineNow() - (parser.column === 0 ? 1 : 0);
    attributes = 0;
    checkLimit('nesting', ++depth);
  });
  parser.on('attribute', () => checkLimit('attributes', ++attributes));
  parser.on('opentag', (tag) => {
    open = { name: tag.name, attributes: tag.attributes, text: '', line: start, parent: open };
  });
  parser.on('text', (piece) => {
    if (open) open.text = piece;
  });
  parser.on('closetag', () => {
    if (open) visit(open);
    open = open?.parent;
    depth--;
  });
  parser.on('error', ({ message }) => {
    const fault = message.replace(/^\d+:\d+: |\.$/g, '').slice(0, 120);
    if (BROKEN.test(fault)) throw damaged('XML', `line ${lineNow()}: ${printable(fault)}`);
  });
  for (let at = 0; at < text.length; ) {
    // A piece ends before an ampersand rather than inside its entity.
    const near = text.slice(at + PIECE_LENGTH - 20, at + PIECE_LENGTH).lastIndexOf('&');
    const end = at + PIECE_LENGTH - (near < 0 ? 0 : 20 - near);
    parser.write(text.slice(at, end).replace(BARE_AMPERSAND, '&amp;'));
    at = end;
  }
  parser.close();
}
