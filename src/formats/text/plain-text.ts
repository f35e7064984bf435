import { MAX_SIZE } from '../../grid/digits.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { cellCountFault } from '../cells.ts';
import { quoted } from '../printable.ts';
import { orFault, type Reading, type ReadOptions } from '../reading.ts';
import { readCellLine } from './cell-line.ts';
import { isComment } from './clean.ts';
import { MOVE } from './draft.ts';
import { Drafts } from './drafts.ts';
import { readFields } from './fields.ts';
import { findRecord, type Header, headerOf, isPlainLine, type PuzzleRecord } from './record.ts';
import { RowRun } from './row-run.ts';
import { isRule, type Row, rowOf } from './rows.ts';
import { SectionReader } from './sections.ts';
import type { Table } from './table.ts';
import { Titles } from './titles.ts';
import { rulesIn } from './typed-rules.ts';

/** What solvers and spreadsheets print around puzzles. */
const CHATTER =
  /^\s*(number of [\w /]+:|difficulty:|time:|size:|sep=.$|the solution to |there (are|is) \w+ solutions?|puzzle (has no|is not)|\d+ puzzles? (generated|solved))/i;
const CELLS = MAX_SIZE ** 2;

/** What the line before was. In a `list` of puzzles, a line each, prose is a fault; elsewhere it is a title. */
type Previous = 'gap' | 'prose' | 'rule' | 'row' | 'line' | 'list' | 'rules' | 'footer';

/** Reads lines and grids of cells, with the titles, comments and headings around them. */
export class PlainText {
  /** The header of the table being read. */
  header: Header | undefined;
  /** Whether the last puzzle was 9x9, so that a short line is more likely damaged than small. */
  amongNines = false;
  private previous: Previous = 'gap';
  /** Whether prose has come since the last puzzle. */
  private hasProse = false;
  /** Whether the last puzzle was a line, not a grid. */
  private wasLine = false;
  private firstProse: { readonly text: string; readonly line: number } | undefined;
  /** Whether the open puzzle's label is the title above it, which a list does not give to its first line. */
  private isTitled = false;
  private readonly titles = new Titles();
  private readonly drafts: Drafts;
  private readonly sections: SectionReader;
  private readonly rows = new RowRun(
    (table) => this.addTable(table),
    (row) => this.addLoneRow(row),
  );

  constructor(options: ReadOptions, emit: (reading: Reading) => void) {
    this.drafts = new Drafts(options, emit);
    this.sections = new SectionReader(this.drafts);
  }

  push(text: string, line: number): void {
    if (this.sections.takes(text)) this.previous = text.trim() === '' ? 'gap' : 'row';
    else if (isPlainLine(text)) this.addRecord({ cells: text }, line);
    else if (/^\s*$/.test(text) && !/\t{3}/.test(text)) this.addGap();
    else if (isComment(text)) this.addComment(text, line);
    else if (isRule(text)) this.addRule();
    else if (!this.addStatement(text, line)) this.addCells(text, line);
  }

  refuse(fault: PuzzleError, line: number): void {
    this.rows.close();
    this.drafts.addCells({ line }, fault);
  }

  /** A passage in another format comes next. Gives its title. */
  interrupt(text: string): string | undefined {
    this.close();
    this.amongNines ||= /[\d.]{81}/.test(text);
    this.isTitled = false;
    const title = this.titles.take();
    this.noteLine();
    return title;
  }

  pause(): void {
    if (this.previous !== 'row' && this.previous !== 'rule' && this.drafts.isBare && this.wasLine)
      this.drafts.release();
  }

  close(): void {
    this.rows.close();
    this.drafts.settleRules();
    this.drafts.release();
  }

  /** Why there is no puzzle. */
  absence(): Reading {
    if (!this.firstProse)
      return { line: 1, error: new PuzzleError('empty-input', 'The input is empty: it holds no puzzle.') };
    return { line: this.firstProse.line, error: noPuzzle(this.firstProse.text) };
  }

  private addGap(): void {
    this.rows.break();
    if (this.previous === 'footer') this.drafts.settleRules();
    this.titles.break();
    this.previous = 'gap';
  }

  private addRule(): void {
    if (this.previous === 'rule') this.rows.break();
    this.previous = 'rule';
  }

  private addComment(text: string, line: number): void {
    this.rows.close();
    this.firstProse ??= { text, line };
    if (!this.addHeader(text)) this.addTitle(text);
  }

  private addTitle(text: string): void {
    this.titles.add(text);
    if (this.previous === 'gap') this.drafts.noteHeading();
  }

  private addHeader(text: string): boolean {
    const header = headerOf(text);
    if (!header) return false;
    this.header = header;
    this.hasProse = false;
    return true;
  }

  /** Headings, rule names and saved moves. */
  private addStatement(text: string, line: number): boolean {
    const words = rulesIn(text);
    const isHeading = SectionReader.isHeading(text);
    if (words === undefined && !isHeading && !MOVE.test(text)) return false;
    this.rows.close();
    const { open } = this.drafts;
    if (words !== undefined) {
      this.drafts.addRules(line, words);
      if (this.previous === 'gap') this.drafts.noteHeading();
      const isBelow = open && !['gap', 'prose', 'rules'].includes(this.previous);
      this.previous = isBelow ? 'footer' : 'rules';
      return true;
    }
    if (isHeading) this.sections.open(text, { line, label: /^\s*\[/.test(text) ? undefined : this.titles.take() });
    else if (open) {
      open.moves ??= [];
      open.moves.push(text.trim());
    }
    this.previous = 'row';
    return isHeading || open !== undefined;
  }

  private addCells(text: string, line: number): void {
    const record = findRecord(text, this.header);
    const row = record ? undefined : rowOf(text, line);
    if (record) this.addRecord(record, line);
    else if (row) {
      this.rows.add({ ...row, isInList: this.previous === 'list' });
      if (this.previous !== 'list') this.previous = 'row';
    } else {
      this.rows.close();
      this.addProse(text, line, this.previous === 'list');
    }
  }

  private addRecord({ cells, label, rules, fault }: PuzzleRecord, line: number): void {
    this.rows.close();
    const { open } = this.drafts;
    const title = this.titles.take();
    if (open && this.isTitled && !title && this.previous !== 'gap') open.label = undefined;
    this.isTitled = !label && title !== undefined;
    const read =
      fault ??
      orFault(() => (typeof cells === 'string' ? readCellLine(cells, this.amongNines) : readFields(cells, MAX_SIZE)));
    if (!(read instanceof PuzzleError)) this.amongNines = read.size === MAX_SIZE;
    if (rules) this.drafts.addRules(line, rules);
    this.drafts.addCells({ line, label: label || (this.header ? undefined : title) }, read);
    this.noteLine();
  }

  private noteLine(): void {
    this.previous = this.hasProse ? 'line' : 'list';
    this.hasProse = false;
    this.wasLine = true;
  }

  private addTable({ line, cells, title }: Table): void {
    if (title) this.titles.add(title);
    this.drafts.addCells({ line, label: this.titles.take() }, cells);
    this.isTitled = false;
    this.wasLine = false;
    this.hasProse = false;
    if (this.previous === 'list') this.previous = 'row';
  }

  /** A row on its own is what is left of a puzzle, unless it is short enough to be a number in a title. */
  private addLoneRow({ text, line, isInList }: Row): void {
    const { previous } = this;
    this.addProse(text, line, isInList || /^\s*([\d._][\s|,;]*){8,}$/.test(text));
    this.previous = previous;
  }

  private addProse(text: string, line: number, isFault: boolean): void {
    this.firstProse ??= { text, line };
    if (CHATTER.test(text) || this.addHeader(text)) return;
    const isRecord = this.header && text.split(this.header.delimiter).length >= this.header.width;
    const unheaded = this.sections.checkProse(text);
    if (unheaded && this.drafts.open) this.drafts.open.fault ??= unheaded;
    else if (unheaded || isFault || isRecord) this.drafts.addCells({ line }, unheaded ?? noPuzzle(text));
    else {
      this.addTitle(text);
      this.hasProse = true;
      this.previous = 'prose';
    }
  }
}

function noPuzzle(text: string): PuzzleError {
  const cells = text.replace(/[\s|,;]/g, '');
  if (/^[\d._]+$/.test(cells) && cells.length !== CELLS) return cellCountFault(cells.length, CELLS);
  const advice = /https?:/i.test(text)
    ? 'Links are decoded, never fetched.'
    : `A puzzle is ${CELLS} cells, in a line or a grid.`;
  return new PuzzleError('no-puzzle', `No puzzle was found in ${quoted(text.trim())}. ${advice}`);
}
