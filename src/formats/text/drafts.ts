import { PuzzleError } from '../../grid/puzzle-error.ts';
import { attempt, type Place, type Reading, type ReadOptions } from '../reading.ts';
import { type Draft, gridOfDraft } from './draft.ts';
import { type Cells, canStandAlone } from './fields.ts';
import type { SectionName } from './typed-rules.ts';

/** Decides which grids and sections are one puzzle, and holds a puzzle back until no more of it can follow. */
export class Drafts {
  /** The open puzzle. Before it may wait a grid whose values it would be, if pencil marks came next. */
  private held: Draft[] = [];
  private lastDigits: readonly number[] | undefined;
  /** A `Rules:` line that has not met its puzzle. */
  private rules: { readonly line: number; readonly words: string } | undefined;
  private expectsState = false;
  /** An empty line and then a title or a `Rules:` line have come since the last part of the open puzzle. */
  private isHeaded = false;
  private readonly options: ReadOptions;
  private readonly emit: (reading: Reading) => void;

  constructor(options: ReadOptions, emit: (reading: Reading) => void) {
    this.options = options;
    this.emit = emit;
  }

  get open(): Draft | undefined {
    return this.held.at(-1);
  }

  /** Whether the open puzzle is one line or grid and nothing more. */
  get isBare(): boolean {
    return !this.rules && this.open?.rules === undefined && !this.open?.sections;
  }

  private get hasSecondRules(): boolean {
    return this.rules !== undefined && this.open?.rules !== undefined;
  }

  /** What follows is the next puzzle, unless the open one is no puzzle without it. */
  noteHeading(): void {
    this.isHeaded = true;
  }

  addCells(place: Place, cells: Cells | PuzzleError): void {
    const { open, expectsState, isHeaded } = this;
    this.expectsState = false;
    this.isHeaded = false;
    const followsKiller = isHeaded && open?.sections?.cages && (cells instanceof PuzzleError || canStandAlone(cells));
    const lacksCells = open && !open.cells && !open.fault && !followsKiller && !this.hasSecondRules;
    if (cells instanceof PuzzleError) {
      (open && (lacksCells || expectsState) ? open : this.begin(place)).fault ??= cells;
    } else if (open && expectsState) {
      open.values = cells;
    } else if (lacksCells || this.rules || !(this.isSolution(cells, place) || this.joinsAsMarks(cells))) {
      const mayBeValues = !this.rules && !cells.marks && !!open && leadsTo(open, cells);
      this.withRules(lacksCells ? open : this.begin(place, mayBeValues)).cells = cells;
      this.lastDigits = cells.digits;
    }
  }

  /** After `[State]`, the next grid is the open puzzle with its entries. */
  expectState(): void {
    this.expectsState = true;
  }

  addRules(line: number, words: string): void {
    this.rules = { line: this.rules?.line ?? line, words: this.rules ? `${this.rules.words}, ${words}` : words };
  }

  /** Gives a waiting `Rules:` line to the puzzle above it. */
  settleRules(): void {
    if (this.rules) this.withRules(this.open ?? this.begin(this.rules));
  }

  /** The lines of a section, to be filled. A heading that the open puzzle has had already starts the next puzzle. */
  section(name: SectionName, place: Place, isNew: boolean): string[] {
    const { open } = this;
    const isWhole = open?.fault || open?.sections?.cages || (open?.cells && canStandAlone(open.cells));
    const isApart = this.isHeaded && name !== 'sums' && isWhole;
    this.isHeaded = false;
    const isNext = !open || isApart || (isNew && open.sections?.[name]) || this.hasSecondRules;
    const draft = this.withRules(isNext ? this.begin(place) : open);
    draft.sections ??= {};
    draft.sections[name] ??= [];
    return draft.sections[name];
  }

  /** Sends out all but the last `keep` of the held puzzles. */
  release(keep = 0): void {
    while (this.held.length > keep) {
      const draft = this.held.shift() as Draft;
      this.emit(attempt(draft, () => gridOfDraft(draft, this.options)));
    }
  }

  private begin({ line, label }: Place, keepsOpen = false): Draft {
    this.release(keepsOpen ? 1 : 0);
    this.lastDigits = undefined;
    const draft = { line: this.rules?.line ?? line, label };
    this.held.push(draft);
    return this.withRules(draft);
  }

  private withRules(draft: Draft): Draft {
    if (this.rules) draft.rules = `${draft.rules ?? ''}, ${this.rules.words}`;
    this.rules = undefined;
    return draft;
  }

  /** A solution printed after its puzzle is no second puzzle. */
  private isSolution({ size, digits }: Cells, { label }: Place): boolean {
    const puzzle = this.lastDigits;
    if (!puzzle || digits.includes(0) || !puzzle.includes(0) || !keeps(puzzle, digits)) return false;
    const isSolution = label ? /solution|solved|answer/i.test(label) : puzzle.filter(Boolean).length >= size - 1;
    if (isSolution) this.lastDigits = undefined;
    return isSolution;
  }

  /** Givens, then perhaps values, then pencil marks that agree with them are one position. */
  private joinsAsMarks(cells: Cells): boolean {
    const { open } = this;
    if (!cells.marks || cells.isSukaku || !open || !leadsTo(open, cells)) return false;
    if (this.held.length > 1) this.held[0].values = this.held.pop()?.cells;
    this.held[0].marks = cells;
    return true;
  }
}

function keeps(earlier: readonly number[], later: readonly number[]): boolean {
  return earlier.length === later.length && earlier.every((digit, cell) => digit === 0 || digit === later[cell]);
}

/** Whether these cells can be a later state of a puzzle that has no pencil marks yet. */
function leadsTo({ cells, marks, sections }: Draft, later: Cells): boolean {
  if (!cells || cells.marks || marks || !keeps(cells.digits, later.digits)) return false;
  return sections !== undefined || cells.digits.some(Boolean);
}
