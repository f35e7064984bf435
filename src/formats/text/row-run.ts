import { MAX_SIZE } from '../../grid/digits.ts';
import type { Row } from './rows.ts';
import { type Table, tableFault, tablesOf } from './table.ts';

/** With no break between grids for this many rows, they are read so far, to keep memory flat. A multiple of every size. */
const MOST_ROWS = 2520;
/** Padding included. */
const MOST_ROWS_OF_A_GRID = 40;

/** Gathers rows into grids. An empty line may end a grid, or only a band of one. */
export class RowRun {
  /** Rows before the last break that make no grid yet. */
  private earlier: Row[] = [];
  private rows: Row[] = [];
  private readonly onTable: (table: Table) => void;
  private readonly onLoneRow: (row: Row) => void;

  constructor(onTable: (table: Table) => void, onLoneRow: (row: Row) => void) {
    this.onTable = onTable;
    this.onLoneRow = onLoneRow;
  }

  add(row: Row): void {
    if (this.rows.length === MOST_ROWS) this.close();
    this.rows.push(row);
  }

  /** At an empty line, or where one frame ends and the next begins. */
  break(): void {
    const { earlier, rows } = this;
    if (rows.length === 0) return;
    this.rows = [];
    const together = [...earlier, ...rows];
    const joined = tablesOf(together);
    const tables = joined ?? (earlier.length > 0 ? tablesOf(rows) : undefined);
    if (!joined && (tables || solidCount(together) > MAX_SIZE || together.length > MOST_ROWS_OF_A_GRID)) this.giveUp();
    this.earlier = tables ? [] : [...this.earlier, ...rows];
    for (const table of tables ?? []) this.onTable(table);
    if (solidCount(this.earlier) === 0 && this.earlier.length > MAX_SIZE) this.earlier = [];
  }

  /** At anything that is no row. */
  close(): void {
    this.break();
    if (this.earlier.length > 0) this.giveUp();
  }

  private giveUp(): void {
    const rows = this.earlier;
    this.earlier = [];
    const solid = rows.filter(({ isDoubtful }) => !isDoubtful);
    if (solid.length < 3) for (const row of solid) this.onLoneRow(row);
    else this.onTable({ line: solid[0].line, cells: tableFault(rows) });
  }
}

function solidCount(rows: readonly Row[]): number {
  return rows.filter(({ isDoubtful }) => !isDoubtful).length;
}
