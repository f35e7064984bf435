import { MAX_SIZE } from '../../grid/digits.ts';
import { orFault, PuzzleError } from '../../grid/puzzle-error.ts';
import { cellCountFault, noPuzzle } from '../cells.ts';
import { type Readers, readPassage } from '../detect.ts';
import { doubted, isRegionMap, mentionsIn, unheadedMap } from '../doubts.ts';
import { type Reading, type ReadOptions, readingOf, withBadBytes } from '../reading.ts';
import type { Block } from './blocks.ts';
import { puzzleOf } from './draft.ts';
import { joinOf, leadsTo } from './joins.ts';
import { hangingIn, has, isHeaded, mentionsOf, type Scope, scopeUnder, statedIn, straysIn, titleOf } from './lead.ts';
import { garbledIn, type Line } from './line.ts';

/** The block that begins a puzzle takes in the others. It is changed in place, since copies would slow a long list. */
interface Puzzle extends Block {
  scope?: Scope;
  /** Whether it or a line before it is 9x9, so that a short line is more likely damaged than small. */
  amongNines?: boolean;
  /** The puzzle before, which waits because this one would be its values if pencil marks came next. */
  earlier?: Puzzle;
  isSent?: boolean;
}

/** Makes readings of blocks. It holds one puzzle back, until no more of it can follow. */
export class Puzzles {
  private open: Puzzle | undefined;
  private readonly options: ReadOptions;

  constructor(options: ReadOptions) {
    this.options = options;
  }

  /** `isQuiet`: no more input is coming for now, so a puzzle on a line is taken to be whole. */
  *read(blocks: readonly Block[], readers: Readers, isQuiet = false): Generator<Reading> {
    for (const block of blocks) {
      const parts = block.passage ? this.partsOf(block, readers) : [checked(block, this.open)];
      for (const part of parts) for (const reading of this.add(part)) yield reading;
    }
    const mayGoOn = this.open?.form === 'grid' || /jigsaw|irregular|killer/i.test(this.open?.rules ?? '');
    if (isQuiet && !mayGoOn) yield* finished(this.open, this.options);
  }

  private *partsOf({ passage, lead, garbled }: Block, readers: Readers): Generator<Block> {
    const rules = statedIn(lead) ?? this.open?.scope?.rules?.words;
    const variant = rules === undefined ? this.options.variant : /latin/i.test(rules) ? 'latin' : 'classic';
    const readings = passage ? readPassage(readers, passage, { variant }) : [];
    for (const { line, label, grid, error: fault, warning, mentions } of readings) {
      const touched = fault || label?.includes('\ufffd') ? garbled : undefined;
      yield { form: 'passage', line, lead, label, grid, fault, warning, mentions, garbled: touched };
      lead = [];
    }
  }

  /** The readings that a block completes. */
  private add(block: Puzzle): Reading[] {
    const [{ open }, { lead, form }] = [this, block];
    const below = open && lead.length > 0 ? hangingIn(lead, form === 'end', open.rules !== undefined) : [];
    const header = lead.findLastIndex((line) => line.form === 'header');
    const isListed = header >= 0 ? form === 'row' : open && isInList(open) && form !== 'grid' && form;
    const strays = isListed && lead[0] ? straysIn(lead.slice(header + 1)) : [];
    block.lead = lead.filter((line) => !below.includes(line) && !strays.includes(line));
    const join = open && joinOf(open, block);
    if (join && (!open.isSent || join.isSolved)) {
      this.open = join.marks && open.earlier ? Object.assign(open.earlier, { values: open.cells }) : open;
      extend(Object.assign(this.open, join, { fault: open.fault ?? join.fault }), lead);
      return [];
    }
    if (open) extend(open, below);
    else if (form === 'end') return [absence(lead)];
    // The line above a list is the title of the list.
    if (open?.form === 'line' && isOnALine(block) && lead.length === 0) open.lead = lead;
    const waits =
      open && !open.isSent && block.cells && !strays[0] && !has(lead, 'rules') && leadsTo(open, block.cells);
    // With no title of its own, it may be what those lines were about after all.
    if (!isHeaded(lead)) block.lead = [...below.map((line): Line => ({ ...line, form: 'aside' })), ...block.lead];
    this.open = begun(block, open);
    if (waits) block.earlier = open;
    const errors = strays.map(({ text, number }) => readingOf({ line: number }, noPuzzle(text)));
    return finished(waits ? open.earlier : open, this.options).concat(errors);
  }
}

function isOnALine({ form }: Block): boolean {
  return form === 'line' || form === 'row' || form === 'passage';
}

/** In a list, a puzzle a line with no words between, each line has to be a puzzle. */
function isInList(puzzle: Puzzle): boolean {
  return puzzle.form === 'row' || (isOnALine(puzzle) && !puzzle.isSolved && !has(puzzle.lead, 'words'));
}

/** Digits that are really a map, and a short line among 9x9s, must not pass for puzzles. */
function checked(block: Block, open: Puzzle | undefined): Block {
  const { line, lead, form, cells: { size = MAX_SIZE, digits = [] } = {} } = block;
  const isMap = digits.reduce((blanks, digit) => blanks + Number(!digit), 0) <= size && isRegionMap(digits.join(''));
  if (isMap) return { line, lead, fault: unheadedMap() };
  if (!open?.amongNines || size === MAX_SIZE || form === 'grid') return block;
  const advice = ` To have a ${size}x${size} among 9x9 puzzles, write it as a grid or as JSON.`;
  return { ...block, cells: undefined, fault: cellCountFault(size * size, MAX_SIZE ** 2, advice) };
}

function begun(puzzle: Puzzle, before: Puzzle | undefined): Puzzle {
  const { lead, form, cells, grid, regions } = puzzle;
  puzzle.amongNines = before?.amongNines || (form !== 'grid' && (cells?.size ?? grid?.rules.size) === MAX_SIZE);
  puzzle.scope = before?.scope;
  if (lead.length === 0 && (form || !regions)) return puzzle;
  puzzle.scope = scopeUnder(lead, before?.scope ?? {}, puzzle);
  puzzle.garbled ??= garbledIn(lead);
  puzzle.rules ??= statedIn(lead);
  if (has(lead, 'rules') && puzzle.scope.rules?.isApart === false) puzzle.line = puzzle.scope.rules.line;
  return puzzle;
}

function extend(puzzle: Puzzle, lines: readonly Line[]): void {
  if (lines.length > 0) puzzle.mentions = [...(puzzle.mentions ?? []), ...mentionsOf(lines)].slice(0, 20);
  if (has(lines, 'rules')) puzzle.rules = `${puzzle.rules ?? ''}, ${statedIn(lines)}`;
}

/** The readings of a puzzle and of the one that waits before it, if they have not been sent yet. */
function finished(puzzle: Puzzle | undefined, options: ReadOptions): Reading[] {
  if (!puzzle || puzzle.isSent) return [];
  const { line, lead, form, label = '', scope = {}, warning, doubt, earlier } = puzzle;
  [puzzle.isSent, puzzle.earlier, puzzle.rules] = [true, undefined, puzzle.rules ?? scope.rules?.words];
  const place = { line, label: label.trim() || (form === 'row' || lead.length === 0 ? undefined : titleOf(lead)) };
  const read = orFault(() => puzzleOf(puzzle, options));
  const reading = readingOf(place, read instanceof PuzzleError ? read : read.grid);
  if (reading.grid) Object.assign(reading, read, warning && { warning });
  const mentions = mentionsIn(label, 'its label').concat(puzzle.mentions ?? [], scope.title ?? [], scope.above ?? []);
  const isInsisted = options.variant === 'classic' || /^\W*classic\W*$/i.test(puzzle.rules ?? '');
  const settled = withBadBytes(isInsisted ? reading : doubted(reading, mentions, doubt), puzzle.garbled);
  return [...finished(earlier, options), settled];
}

function absence(lead: readonly Line[]): Reading {
  const { text, number = 1 } = lead.find(({ form }) => !/gap|frame|faint/.test(form)) ?? {};
  const error = text ? noPuzzle(text) : new PuzzleError('empty-input', 'The input is empty: it holds no puzzle.');
  return withBadBytes({ line: number, error }, garbledIn(lead));
}
