import { isatty } from 'node:tty';
import { grouped } from '../../step/wording.ts';

const REDRAW_MS = 100;
/** A run that ends sooner than this shows no bar. */
const QUIET_MS = 300;
const BAR_WIDTH = 24;

/** A one-line progress bar on standard error. It shows only on a terminal. */
export class Progress {
  private readonly enabled = isatty(2) && process.env.TERM !== 'dumb';
  private readonly started = performance.now();
  private readonly noun: string;
  private line = '';
  private drawnAt = 0;

  /** `noun` follows the count: "rated". */
  constructor(noun: string) {
    this.noun = noun;
  }

  /** Takes the bar off the screen. Call it before writing anything else, and at the end. */
  clear(): void {
    if (this.line) process.stderr.write('\r\x1b[K');
  }

  /** `fraction` is how much of the whole is done, where that is known. */
  show(done: number, fraction: number | undefined): void {
    const elapsed = performance.now() - this.started;
    if (!this.enabled || elapsed < QUIET_MS) return;
    if (elapsed - this.drawnAt >= REDRAW_MS) {
      this.drawnAt = elapsed;
      const rate = (1000 * done) / elapsed;
      const parts = [
        `${grouped(done)} ${this.noun}`,
        `${rate < 10 ? rate.toFixed(1) : grouped(Math.round(rate))} a second`,
      ];
      if (fraction) parts.push(`${sayDuration((elapsed * (1 - fraction)) / fraction / 1000)} left`);
      this.line = `${fraction === undefined ? '' : bar(fraction)}${parts.join(' · ')}`.slice(
        0,
        (process.stderr.columns || 80) - 1,
      );
    }
    process.stderr.write(`\r${this.line}\x1b[K`);
  }
}

function bar(fraction: number): string {
  const filled = Math.round(Math.min(fraction, 1) * BAR_WIDTH);
  return `${'━'.repeat(filled)}${'─'.repeat(BAR_WIDTH - filled)} ${Math.floor(100 * fraction)}% · `;
}

function sayDuration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}
