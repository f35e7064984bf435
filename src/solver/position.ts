import { Board } from '../grid/board.ts';
import type { Grid } from '../grid/grid.ts';
import { Budget, type Limits, running } from '../step/budget.ts';
import { type Arrangement, arranged } from '../step/prospect.ts';
import type { BareStep, Step, Technique } from '../step/technique.ts';
import { type Backdoors, backdoorsOf } from './backdoors.ts';
import type { Uniqueness } from './examine.ts';
import { type Offer, offerOf, offersAt } from './offers.ts';
import type { Path } from './paths/names.ts';
import { routeOf, walk } from './paths/walk.ts';
import { type Repertoire, repertoireOf, stallOf } from './repertoire.ts';
import { examineCopy } from './slips.ts';
import { decides, type Question, reasonFor } from './why.ts';

/** `multiple`: the puzzle has several solutions, and the steps hold in all. `limit`: work or time ran out. */
export type Status = 'solved' | 'stalled' | 'multiple' | 'limit';

export interface Log<Entry extends BareStep = Step> {
  readonly start: Grid;
  readonly uniqueness: Uniqueness;
  /** `standard` by default. */
  readonly path?: Path;
  readonly status: Status;
  readonly steps: readonly Entry[];
  readonly end: Board;
  /** Some search was cut short, so a simpler step may have been missed. */
  readonly truncated: boolean;
}

export interface Hints {
  readonly uniqueness: Uniqueness;
  readonly offers: readonly Offer[];
  /** Some search was cut short, so there may be more, or an easier one. */
  readonly truncated: boolean;
}

export interface OpenOptions {
  readonly limits?: Limits;
  /** The count of solutions, where the caller has it already. */
  readonly uniqueness?: Uniqueness;
}

/** Opens a position without counting its solutions, for steps that do not rest on there being one. */
export const UNCOUNTED: OpenOptions = { uniqueness: { kind: 'unknown' } };

/** A grid, opened for any question about its steps. All the answers draw on one budget. */
export class Position {
  readonly board: Board;
  readonly uniqueness: Uniqueness;
  readonly repertoire: Repertoire;
  private opened: Grid | undefined;

  private constructor(board: Board, uniqueness: Uniqueness, repertoire: Repertoire, grid?: Grid) {
    this.board = board;
    this.uniqueness = uniqueness;
    this.repertoire = repertoire;
    this.opened = grid;
  }

  /** Throws a PuzzleError, which says where a slip may lie, if the grid leads to no solution. */
  static open(grid: Grid, techniques: readonly Technique[], options: OpenOptions = {}): Position {
    const limits = running(options.limits);
    const uniqueness = options.uniqueness ?? examineCopy(grid, limits);
    const board = Board.of(grid);
    const repertoire = repertoireOf(techniques, board.layout, uniqueness.kind === 'unique', new Budget(limits));
    return new Position(board, uniqueness, repertoire, grid);
  }

  get grid(): Grid {
    this.opened ??= this.board.toGrid();
    return this.opened;
  }

  /** The same puzzle, at a board that sound steps lead to. */
  at(board: Board): Position {
    return new Position(board, this.uniqueness, this.repertoire);
  }

  /** Where the basics stall, which a forum takes as the start. */
  afterBasics(): Position {
    return this.at(stallOf(this.board, this.repertoire.basics, new Budget()));
  }

  /** The steps of a path, found as they are asked for. */
  walk(path: Path): Generator<Step> {
    return walk(path, this.board, this.repertoire);
  }

  /** Follows a path to its end. `onStep` is called with each step as it is found. */
  solve(path: Path, onStep?: (step: Step) => void): Log {
    const steps: Step[] = [];
    for (const step of this.walk(path)) {
      steps.push(step);
      onStep?.(step);
    }
    return { ...this.logOf(steps, this.endOf(steps)), path };
  }

  /** The steps of a path up to and including its next placement. Where it reaches none, the removals that are left. */
  route(path: Path): Hints {
    const { board, uniqueness, repertoire } = this;
    const route = routeOf(path, board, repertoire);
    const isUnfinished = board.openCount > 0 && !route.at(-1)?.finding.placements.length;
    const truncated = repertoire.budget.truncated || (isUnfinished && repertoire.budget.exhausted);
    return { uniqueness, offers: route.map((step) => offerOf(step, repertoire)), truncated };
  }

  /** Every step that is open, each argument once. `onOffer` is called with each as it is found, ahead of any arranging. */
  offers(arrangement: Arrangement = {}, onOffer?: (offer: Offer) => void): Hints {
    const offers: Offer[] = [];
    for (const offer of offersAt(this.board, this.repertoire)) {
      offers.push(offer);
      onOffer?.(offer);
    }
    return {
      uniqueness: this.uniqueness,
      offers: arranged(offers, arrangement),
      truncated: this.repertoire.budget.truncated,
    };
  }

  /**
   * Only the steps that decide a cell, or that rule a digit out of it, as a log that ends with them. There are none if
   * the position already shows it, or if the path never gets that far.
   */
  why(question: Question, path: Path = 'easiest'): Log {
    const walked: Step[] = [];
    let end = this.board;
    for (const step of decides(end, question) ? [] : this.walk(path)) {
      walked.push(step);
      end = end.after(step.finding);
      if (decides(end, question)) break;
    }
    const log = { ...this.logOf([], end), path };
    if (!decides(end, question)) return log;
    const steps = reasonFor(question, walked, end, this.repertoire, path);
    return { ...log, steps, end: this.endOf(steps), status: log.status === 'multiple' ? 'multiple' : 'solved' };
  }

  backdoors(by: 'singles' | 'basics'): Backdoors {
    return backdoorsOf(this.board, this.uniqueness, this.repertoire, by);
  }

  /** The record of some steps from here. */
  logOf<Entry extends BareStep>(steps: readonly Entry[], end: Board): Log<Entry> {
    const { grid: start, uniqueness } = this;
    return { start, uniqueness, status: this.statusAt(end), steps, end, truncated: this.repertoire.budget.truncated };
  }

  private statusAt(end: Board): Status {
    const { kind } = this.uniqueness;
    if (kind === 'multiple') return 'multiple';
    if (end.openCount === 0) return 'solved';
    return this.repertoire.budget.exhausted || kind === 'unknown' ? 'limit' : 'stalled';
  }

  private endOf(steps: readonly Step[]): Board {
    const last = steps.at(-1);
    return last ? last.board.after(last.finding) : this.board;
  }
}
