import { MAX_SIZE } from '../../grid/digits.ts';
import type { Line } from './line.ts';
import { isLoose } from './loose.ts';
import { noPuzzle } from './record.ts';
import { isColumnNumbers, rowsIn, type Table, tablesOf } from './table.ts';
import { tableFault } from './table-fault.ts';

/** With no break between grids for this many rows, they are read so far, to keep memory flat. A multiple of every size. */
const MOST_ROWS = 2520;
/** Frames, padding and remarks included. */
const MOST_LINES_OF_A_GRID = 60;
/** These end a grid that is whole, and are passed over inside one that is not. */
const BREAKS: readonly Line['kind'][] = ['gap', 'aside', 'prose', 'comment'];

/** Makes grids of the rows among the lines, and passes the other lines on in their order. */
export class RowRun {
  /** The lines up to the last break, if they make no grid yet. */
  private earlier: Line[] = [];
  private block: Line[] = [];
  private rowCount = 0;
  private readonly onTable: (table: Table) => void;
  private readonly onLine: (line: Line) => void;

  constructor(onTable: (table: Table) => void, onLine: (line: Line) => void) {
    this.onTable = onTable;
    this.onLine = onLine;
  }

  get isEmpty(): boolean {
    return this.earlier.length + this.block.length === 0;
  }

  push(line: Line): void {
    const { kind } = line;
    if (kind === 'row' || kind === 'frame' || (BREAKS.includes(kind) && this.isLooseRow(line))) {
      // One frame ends and the next begins.
      if (kind === 'frame' && this.block.at(-1)?.kind === 'frame') this.break();
      if (kind === 'row' && this.rowCount++ === MOST_ROWS) {
        this.close();
        this.rowCount = 1;
      }
      this.block.push(line);
      return;
    }
    this.break();
    const mayGoOn =
      kind === 'gap' ? this.earlier.length > 0 : BREAKS.includes(kind) && solidIn(this.earlier).length > 0;
    if (mayGoOn && this.earlier.length < MOST_LINES_OF_A_GRID) this.earlier.push(line);
    else {
      this.giveUp();
      this.onLine(line);
    }
  }

  close(): void {
    this.break();
    this.giveUp();
  }

  /** A row with few digits and no mark for its blanks looks like prose, or like an empty line. */
  private isLooseRow(line: Line): boolean {
    return isLoose(line) && this.block.length < MOST_LINES_OF_A_GRID && this.block.every(isLoose);
  }

  private break(): void {
    const { earlier, block } = this;
    if (block.length === 0) return;
    this.block = [];
    this.rowCount = 0;
    const together = [...earlier, ...block];
    const joined = tablesOf(together);
    const alone = joined || earlier.length === 0 ? undefined : tablesOf(block);
    if (!joined && (alone || solidIn(together).length > MAX_SIZE || together.length > MOST_LINES_OF_A_GRID))
      this.giveUp();
    this.earlier = joined || alone ? [] : [...this.earlier, ...block];
    if (joined) this.send(together, joined);
    else if (alone) this.send(block, alone);
  }

  private giveUp(): void {
    const lines = this.earlier;
    if (lines.length === 0) return;
    this.earlier = [];
    const solid = solidIn(lines);
    const span = { line: solid[0]?.line, lastLine: solid[solid.length - 1]?.line };
    this.send(lines, solid.length < 3 ? [] : [{ ...span, cells: tableFault(rowsIn(lines)) }]);
  }

  /** The tables, and the lines that stand outside them. */
  private send(lines: readonly Line[], tables: readonly Table[]): void {
    let next = 0;
    let end = 0;
    for (const line of lines) {
      while (tables[next]?.line <= line.line) {
        end = tables[next].lastLine;
        this.onTable(tables[next++]);
      }
      if (line.line > end) this.onLine(line.kind === 'row' ? asLoneRow(line, next < tables.length) : line);
    }
  }
}

function solidIn(lines: readonly Line[]): Line[] {
  return lines.filter((line) => line.kind === 'row' && !line.row.isDoubtful);
}

/** A row outside any grid is what is left of a puzzle, unless it heads one or is short enough to be a title. */
function asLoneRow({ row, line, text }: Line & { kind: 'row' }, isAboveGrid: boolean): Line {
  if (row.isDoubtful) return { kind: 'frame', line, text };
  const isRating = /^\s*(\d\d?\.\d\b\s*){3}$/.test(text);
  if (isRating || (isColumnNumbers(row) && (isAboveGrid || /\d\W/.test(text)))) return { kind: 'aside', line, text };
  if (isAboveGrid || !/^\s*([\d._][\s|,;]*){8,}$/.test(row.text)) return { kind: 'prose', line, text };
  return { kind: 'record', line, text, record: { cells: '', fault: noPuzzle(row.text) } };
}
