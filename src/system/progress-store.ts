import { type DrillOutcome, type History, merged, readHistory } from '../learn/history.ts';
import { Progress } from '../learn/progress.ts';
import { Shelf, type Slot, type StoredFormat } from './shelf.ts';

const FORMAT: StoredFormat<History> = { folder: 'progress', noun: 'progress file', version: 1, read: readHistory };

/** The learner's history: this run's, which has a file of its own, and that of every other run. */
export class ProgressStore {
  private readonly warnings: string[] = [];
  private readonly shelf = new Shelf(FORMAT, (warning) => this.warnings.push(warning));
  private readonly slot: Slot = this.shelf.slot();
  private readonly own: History = { lessons: [], drills: [] };
  private others: History[] = [];

  constructor() {
    this.refresh();
  }

  /** Reads again what other runs have stored, since one may be running beside this. */
  refresh(): void {
    this.others = this.shelf.list().flatMap(({ id, data }) => (id === this.slot.id ? [] : data));
  }

  progress(now: Date): Progress {
    return new Progress(merged([...this.others, this.own]), now);
  }

  recordLesson(id: string, now: Date): void {
    if (this.progress(now).of(id).isRead) return;
    this.own.lessons.push({ id, at: now.toISOString() });
    this.slot.save(this.own);
  }

  recordDrill(id: string, outcome: DrillOutcome, now: Date): void {
    this.own.drills.push({ id, at: now.toISOString(), outcome });
    this.slot.save(this.own);
  }

  /** The trouble with files that has not been told yet. */
  takeWarnings(): string[] {
    return this.warnings.splice(0);
  }
}
