import { MAX_SIZE } from '../../grid/digits.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import type { Reading, ReadOptions } from '../reading.ts';
import { readCellLine } from './cell-line.ts';
import { Drafts } from './drafts.ts';
import { readSquare } from './fields.ts';
import type { Header } from './header.ts';
import { type Lead, leadOf, shortened, straysIn, unheadedMap } from './lead.ts';
import { type Line, lineOf } from './line.ts';
import { noPuzzle, type PuzzleRecord } from './record.ts';
import { RowRun } from './row-run.ts';
import { addToSection, type Heading } from './sections.ts';
import type { Table } from './table.ts';

const LONGEST_LEAD = 64;

/**
 * Reads lines and grids of cells, with the titles, comments and headings around them, in three stages. `lineOf` says
 * what each line is, `RowRun` makes grids of the rows, and `Drafts` makes puzzles of the parts. What stands between two
 * parts is the lead of the second.
 */
export class PlainText {
  /** The header of the table being read. */
  header: Header | undefined;
  /** Whether the last puzzle was 9x9, so that a short line is more likely damaged than small. */
  amongNines = false;
  /** What the lead follows. In a `list`, a puzzle a line with no prose between, each line has to be a puzzle. */
  private after: 'start' | 'list' | 'puzzle' | Heading['name'] = 'start';
  private lead: Line[] = [];
  private firstProse: Line | undefined;
  private readonly drafts: Drafts;
  private readonly rows = new RowRun(
    (table) => this.addTable(table),
    (line) => this.add(line),
  );

  constructor(options: ReadOptions, emit: (reading: Reading) => void) {
    this.drafts = new Drafts(options, emit);
  }

  push(text: string, number: number): void {
    if (!this.isTakenBySection(text, number)) this.rows.push(lineOf(text, number, this.header));
  }

  refuse(fault: PuzzleError, line: number): void {
    this.rows.close();
    this.addRecord({ cells: '', fault }, line);
  }

  /** A passage in another format comes next. Gives its title. */
  interrupt(text: string): string | undefined {
    this.rows.close();
    const lead = this.leadOfLine();
    this.drafts.close(lead);
    this.amongNines ||= /[\d.]{81}/.test(text);
    return lead.title;
  }

  /** The input has gone quiet: give up a line that is held only in case more of its puzzle follows. */
  pause(): void {
    this.refuseStrays(false);
    if (this.rows.isEmpty && !this.lead.some(({ kind }) => kind === 'rules')) this.drafts.releaseLine();
  }

  close(): void {
    this.rows.close();
    this.refuseStrays(false);
    const lead = this.takeLead('puzzle');
    this.drafts.close({ ...lead, below: `${lead.below}\n${lead.above}`.trim() });
  }

  /** Why there is no puzzle. */
  absence(): Reading {
    const { firstProse } = this;
    if (firstProse) return { line: firstProse.line, error: noPuzzle(firstProse.text) };
    return { line: 1, error: new PuzzleError('empty-input', 'The input is empty: it holds no puzzle.') };
  }

  private isTakenBySection(text: string, line: number): boolean {
    const { after } = this;
    if (after === 'start' || after === 'list' || after === 'puzzle') return false;
    const { open } = this.drafts;
    const isTaken = addToSection(open?.sections ?? {}, after, text, open?.cells?.size);
    if (isTaken) this.lead = text.trim() === '' ? [{ kind: 'gap', line, text }] : [];
    else this.after = 'puzzle';
    return isTaken;
  }

  private add(line: Line): void {
    const { drafts } = this;
    if (line.kind === 'header') this.header = line.header;
    if (line.kind === 'record') this.addRecord(line.record, line.line);
    else if (line.kind === 'heading') drafts.openSection(line.heading, line.line, this.takeLead(line.heading.name));
    else if (line.kind !== 'move') this.addToLead(line);
    else if (!drafts.addMove(line.text.trim())) this.addToLead({ ...line, kind: 'prose' });
  }

  private addToLead(line: Line): void {
    const { kind } = line;
    if (kind !== 'gap' && kind !== 'frame') this.firstProse ??= line;
    // Rules right below a puzzle, and then an empty line, are that puzzle's.
    const isFooter = kind === 'gap' && this.lead.at(-1)?.kind === 'rules' && this.drafts.open;
    if (isFooter && this.lead.every(({ kind }) => kind !== 'gap' && kind !== 'prose')) {
      this.drafts.addFooter(this.takeLead('puzzle'));
    }
    // "Sudoku, hard" may be a header or a title, but "puzzle,level" surely starts a list.
    if (kind === 'header' && !/[,;|] /.test(line.text)) {
      this.refuseStrays(true);
      this.lead = this.lead.filter(({ kind }) => kind === 'rules');
      this.after = 'list';
    }
    this.lead.push(line);
    const unheaded = kind === 'prose' && unheadedMap(this.lead);
    if (unheaded) this.drafts.spoil(unheaded, line.line, this.takeLead('puzzle'));
    if (this.lead.length <= LONGEST_LEAD) return;
    this.refuseStrays(true);
    this.lead = shortened(this.lead);
    if (this.lead.length > LONGEST_LEAD) this.drafts.close(this.takeLead('puzzle'));
  }

  private addRecord({ cells, fault, next, ...said }: PuzzleRecord, line: number): void {
    const read =
      fault ?? orFault(() => (typeof cells === 'string' ? readCellLine(cells, this.amongNines) : readSquare(cells)));
    if (!(read instanceof PuzzleError)) this.amongNines = read.size === MAX_SIZE;
    // Prose between a puzzle and its later state stands in no list.
    const isLater =
      this.lead.some(({ kind }) => kind === 'prose') &&
      !(read instanceof PuzzleError) &&
      this.drafts.isLaterState(read);
    const lead = isLater ? this.takeLead('puzzle') : this.leadOfLine();
    this.drafts.addCells(
      { line, cells: read, form: 'line', ...said },
      this.header ? { ...lead, title: undefined } : lead,
    );
    // A grid's own line starts no list.
    if (this.drafts.open?.form === 'grid') this.after = 'puzzle';
    if (next) this.addRecord(next, line);
  }

  private addTable({ line, cells }: Table): void {
    this.header = undefined;
    this.drafts.addCells({ line, cells, form: 'grid' }, this.takeLead('puzzle'));
  }

  private leadOfLine(): Lead {
    this.refuseStrays(true);
    return this.takeLead(this.lead.some(({ kind }) => kind === 'prose') ? 'puzzle' : 'list');
  }

  private takeLead(next: PlainText['after']): Lead {
    const lead = leadOf(this.lead, this.after !== 'start');
    this.lead = [];
    this.after = next;
    return lead;
  }

  private refuseStrays(listGoesOn: boolean): void {
    if (this.after !== 'list' || this.lead.length === 0) return;
    const strays = straysIn(this.lead, listGoesOn);
    for (const { text, line } of strays) this.drafts.refuse(noPuzzle(text), line);
    this.lead = this.lead.filter((line) => !strays.includes(line));
  }
}
