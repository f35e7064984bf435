import { PuzzleError } from '../../grid/puzzle-error.ts';
import { attempt, checked, type Reading, type ReadOptions } from '../reading.ts';
import { checkProse } from '../rule-text.ts';
import { type Draft, gridOfDraft } from './draft.ts';
import { type Cells, canStandAlone } from './fields.ts';
import { type Lead, NO_LEAD } from './lead.ts';
import { tellsOfProgress } from './progress.ts';
import type { PuzzleRecord } from './record.ts';
import type { Heading } from './sections.ts';

/** A line or a grid of cells. */
interface Part extends Omit<PuzzleRecord, 'cells' | 'fault' | 'next'> {
  readonly line: number;
  readonly form: 'line' | 'grid';
  readonly cells: Cells | PuzzleError;
}

/** A draft, with what the text says around it. */
interface Held extends Draft {
  form?: Part['form'];
  label?: string;
  /** The line above it, which is its label if it has no other. */
  title?: string;
  prose: string;
  warning?: string;
  hasSolution?: boolean;
}

/** Of moves or of listed cages. With the next, it keeps the memory of one puzzle small. */
const MOST_LINES = 100_000;
const LONGEST_PROSE = 10_000;

/** Decides which grids and sections are one puzzle, and holds a puzzle back until no more of it can follow. */
export class Drafts {
  /** The open puzzle. Before it may wait a grid whose values it would be, if pencil marks came next. */
  private held: Held[] = [];
  /** The puzzle begun last, even if it has been sent out. */
  private last: Held | undefined;
  private readonly options: ReadOptions;
  private readonly emit: (reading: Reading) => void;

  constructor(options: ReadOptions, emit: (reading: Reading) => void) {
    this.options = options;
    this.emit = emit;
  }

  get open(): Held | undefined {
    return this.held.at(-1);
  }

  addCells(part: Part, lead: Lead): void {
    const { open } = this;
    const { cells, form, label, rules, remarks, warning } = part;
    const fault = cells instanceof PuzzleError ? cells : undefined;
    const read = cells instanceof PuzzleError ? undefined : cells;
    if (open && lead.progress === 'marked') {
      Object.assign(open, { values: read, fault: open.fault ?? fault });
    } else if (open && awaitsCells(open, read, lead)) {
      Object.assign(extended(open, lead), { cells: read, fault, form });
    } else if (read && !lead.rules && !rules && this.absorbs(read, part, lead)) {
      if (this.open) extended(this.open, lead);
    } else {
      // The line above a list is the title of the list.
      if (open?.form === 'line' && form === 'line' && !lead.title && !lead.isSpaced) open.title = undefined;
      const mayBeValues = !!open && !!read && !read.marks && !lead.rules && leadsTo(open, read);
      const draft = this.begin(part.line, lead, mayBeValues);
      Object.assign(draft, { cells: read, fault, form, label, warning });
      if (rules) draft.rules = `${draft.rules ?? ''}, ${rules}`;
      if (remarks) draft.prose += `\n${remarks}`;
    }
  }

  /** Whether these cells are the open puzzle with more filled in. */
  isLaterState(cells: Cells): boolean {
    const { open } = this;
    return !!open?.cells && leadsTo(open, cells) && !keeps(cells.digits, open.cells.digits);
  }

  /** A heading that the open puzzle has had already starts the next puzzle. */
  openSection({ name, rest, isImplied }: Heading, line: number, lead: Lead): void {
    if (name === 'skipped') return;
    const { open } = this;
    const isWhole = open?.fault || open?.sections?.cages || (open?.cells && canStandAlone(open.cells));
    const isApart = lead.isHeaded && name !== 'sums' && isWhole;
    const isNext = !open || isApart || (!isImplied && open.sections?.[name]) || hasSecondRules(open, lead);
    const draft = isNext ? this.begin(line, lead) : extended(open, lead);
    draft.sections ??= {};
    draft.sections[name] ??= [];
    if (rest.trim() !== '' && draft.sections[name].length < MOST_LINES) draft.sections[name].push(rest);
  }

  /** Whether there is a puzzle for a saved move. */
  addMove(move: string): boolean {
    const { open } = this;
    if (!open) return false;
    open.moves ??= [];
    return open.moves.length < MOST_LINES && open.moves.push(move) > 0;
  }

  /** Gives the rules of a lead to the puzzle above it. */
  addFooter(lead: Lead): void {
    if (this.open) extended(this.open, { ...lead, above: '' });
    else if (lead.rules) this.begin(lead.rules.line, lead);
  }

  /** A fault of the open puzzle, or else one of its own. */
  spoil(fault: PuzzleError, line: number, lead: Lead): void {
    (this.open ?? this.begin(line, { ...lead, title: undefined })).fault ??= fault;
  }

  /** A fault in the place of a puzzle. */
  refuse(fault: PuzzleError, line: number): void {
    Object.assign(this.begin(line, NO_LEAD), { fault, form: 'line' });
  }

  /** Sends out the open puzzle if it is a line and nothing more. */
  releaseLine(): void {
    const { open } = this;
    if (open?.form === 'line' && open.rules === undefined && !open.sections) this.release();
  }

  /** Nothing more of these puzzles will come. */
  close(lead: Lead): void {
    this.addFooter(lead);
    this.release();
  }

  /** Sends out all but the last `keep` of the held puzzles. */
  private release(keep = 0): void {
    while (this.held.length > keep) {
      const draft = this.held.shift() as Held;
      const { line, label, title, prose, warning } = draft;
      const reading = attempt({ line, label: label?.trim() || title }, () => gridOfDraft(draft, this.options));
      const text = label ? `${prose}\n${label}` : prose;
      this.emit(text || warning ? checked(reading, ({ rules }) => warning || checkProse(text, rules)) : reading);
    }
  }

  private begin(line: number, { title, rules, below, above }: Lead, keepsOpen = false): Held {
    if (this.open && below) this.open.prose += `\n${below}`;
    this.release(keepsOpen ? 1 : 0);
    this.last = { line: rules?.line ?? line, title, rules: rules?.words, prose: above };
    this.held.push(this.last);
    return this.last;
  }

  /** Takes in cells that are no new puzzle: its solution, its pencil marks, the same again, or the same further on. */
  private absorbs(cells: Cells, { form, label, intro = '' }: Part, lead: Lead): boolean {
    const { open, last, held } = this;
    if (last && isSolutionOf(last, cells, label || lead.title)) last.hasSolution = true;
    else if (!open?.cells || cells.isSukaku || open.cells.isSukaku) return false;
    else if (cells.marks && leadsTo(open, cells)) {
      if (held.length > 1) held[0].values = held.pop()?.cells;
      held[0].marks = cells;
    } else if (form !== open.form && !cells.marks && isShownBy(open, cells)) {
      open.label ||= label;
      // The grid may show more than the line: borders, or pencil marks.
      if (open.cells.marks) [open.cells, open.marks] = [cells, open.cells];
      else if (form === 'grid' && !open.values && !open.marks) open.cells = cells;
    } else if ((lead.progress || tellsOfProgress(intro)) && this.isLaterState(cells)) open.values = cells;
    else return false;
    return true;
  }
}

function extended(draft: Held, { rules, below, above }: Lead): Held {
  if (rules) draft.rules = `${draft.rules ?? ''}, ${rules.words}`;
  if (below || above) draft.prose = `${draft.prose}\n${below}\n${above}`.slice(-LONGEST_PROSE);
  return draft;
}

function hasSecondRules(draft: Draft, lead: Lead): boolean {
  return lead.rules !== undefined && draft.rules !== undefined;
}

/** Maps may come before their grid. A killer needs none, so a grid under a heading of its own is the next puzzle. */
function awaitsCells(draft: Draft, cells: Cells | undefined, lead: Lead): boolean {
  const followsKiller = lead.isHeaded && draft.sections?.cages && (!cells || canStandAlone(cells));
  return !draft.cells && !draft.fault && !followsKiller && !hasSecondRules(draft, lead);
}

function keeps(earlier: readonly number[], later: readonly number[]): boolean {
  return earlier.length === later.length && earlier.every((digit, cell) => digit === 0 || digit === later[cell]);
}

function isSolutionOf({ cells, hasSolution }: Held, { size, digits }: Cells, label: string | undefined): boolean {
  if (!cells || hasSolution || digits.includes(0) || !cells.digits.includes(0) || !keeps(cells.digits, digits))
    return false;
  return label ? /solution|solved|answer/i.test(label) : cells.digits.filter(Boolean).length >= size - 1;
}

/** Whether these cells can be a later state of a puzzle that has no pencil marks yet. */
function leadsTo({ cells, marks, sections }: Draft, later: Cells): boolean {
  if (!cells || cells.marks || marks || !keeps(cells.digits, later.digits)) return false;
  return sections !== undefined || cells.digits.some(Boolean);
}

/** Whether a puzzle shows these very digits already. Its pencil marks may show more. */
function isShownBy({ cells, values, marks }: Draft, { digits }: Cells): boolean {
  const shows = (shown: Cells | undefined): boolean =>
    !!shown && keeps(digits, shown.digits) && (!!shown.marks || keeps(shown.digits, digits));
  return digits.some(Boolean) && [cells, values, marks].some(shows);
}
