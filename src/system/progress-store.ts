import { createHash } from 'node:crypto';
import { toPuzzleObject } from '../formats/puzzle-object.ts';
import type { Game } from '../learn/game/game.ts';
import { type DrillOutcome, type History, merged, readHistory } from '../learn/history.ts';
import { Progress } from '../learn/progress.ts';
import { Shelf, type Slot, type StoredFormat } from './shelf.ts';

const FORMAT: StoredFormat<History> = { folder: 'progress', noun: 'progress file', version: 1, read: readHistory };

/** A game is known by its puzzle, which stays the same when it is resumed, copied or played again. */
function keyOf({ puzzle }: Game): string {
  return createHash('sha256')
    .update(JSON.stringify(toPuzzleObject(puzzle)))
    .digest('hex')
    .slice(0, 16);
}

/** The learner's history: this run's, which has a file of its own, and that of every other run. */
export class ProgressStore {
  private readonly warnings: string[] = [];
  private readonly shelf = new Shelf(FORMAT, (warning) => this.warnings.push(warning));
  private readonly slot: Slot = this.shelf.slot();
  private readonly own: History = { lessons: [], drills: [], games: [], times: [] };
  private others: History[] = [];
  private all: History | undefined;

  constructor() {
    this.refresh();
  }

  /** Reads again what other runs have stored, since one may be running beside this. */
  refresh(): void {
    this.others = this.shelf.list().flatMap(({ id, data }) => (id === this.slot.id ? [] : data));
    this.all = undefined;
  }

  progress(now: Date): Progress {
    return new Progress(this.history(), now);
  }

  recordLesson(id: string, now: Date): void {
    if (!this.progress(now).of(id).isRead) this.add(this.own.lessons, [{ id, at: now.toISOString() }]);
  }

  recordDrill(id: string, outcome: DrillOutcome, now: Date): void {
    this.add(this.own.drills, [{ id, at: now.toISOString(), outcome }]);
  }

  /** Notes the techniques that a game needed hints for, and those `used` unaided, unless they are noted already. */
  recordGame(game: Game, used: readonly string[], now: Date): void {
    const [puzzle, at] = [keyOf(game), now.toISOString()];
    const noted = this.history().games.filter((each) => each.puzzle === puzzle);
    const fresh = (outcome: 'hinted' | 'unaided', ids: readonly string[]): History['games'] =>
      [...new Set(ids)]
        .filter((id) => !noted.some((each) => each.id === id && each.outcome === outcome))
        .map((id) => ({ id, at, puzzle, outcome }));
    const hinted = game.hints.map(({ technique }) => technique);
    this.add(this.own.games, [...fresh('hinted', hinted), ...fresh('unaided', used)]);
  }

  /** Notes the time of a solved game, if all of it was played here. `kind`: its variant and size. */
  recordTime(game: Game, kind: string, now: Date): void {
    const { level, history, milliseconds, hints, stepperVisits } = game;
    const puzzle = keyOf(game);
    const isPart = history.states[0].sheet.some(({ digit }) => digit) || history.states.some(({ by }) => by === 'copy');
    if (!level || isPart || this.history().times.some((time) => time.puzzle === puzzle)) return;
    const [seconds, isAided] = [Math.floor(milliseconds / 1000), hints.length + stepperVisits > 0];
    this.add(this.own.times, [{ at: now.toISOString(), puzzle, kind, level, seconds, isAided }]);
  }

  /** The trouble with files that has not been told yet. */
  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }

  private history(): History {
    this.all ??= merged([...this.others, this.own]);
    return this.all;
  }

  private add<Entry>(list: Entry[], entries: readonly Entry[]): void {
    if (entries.length === 0) return;
    list.push(...entries);
    this.all = undefined;
    this.slot.save(this.own);
  }
}
