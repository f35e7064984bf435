import cliProgress from 'cli-progress';
import { grouped } from '../step/wording.ts';

/** A run that ends sooner than this shows no bar. */
const QUIET_MS = 300;

const LOOK: cliProgress.Options = {
  ...{ barsize: 24, barCompleteChar: '━', barIncompleteChar: '─' },
  clearOnComplete: true,
  // A long line is cut. The other setting turns off the terminal's wrapping, which Ctrl-C would leave off.
  linewrap: true,
};

/** A one-line progress bar on standard error. It shows only on a terminal. */
export class ProgressBar {
  private readonly started = performance.now();
  private readonly noun: string;
  private bar: cliProgress.SingleBar | undefined;

  /** `noun` follows the count: "rated". */
  constructor(noun: string) {
    this.noun = noun;
  }

  /** Takes the bar off the screen. Call it before writing anything else, and at the end. */
  clear(): void {
    this.bar?.stop();
  }

  /** `fraction` is how much of the whole is done, where that is known. `news` is of the item in hand. */
  show(done: number, fraction: number | undefined, news?: string): void {
    const seconds = (performance.now() - this.started) / 1000;
    if (process.env.TERM === 'dumb' || 1000 * seconds < QUIET_MS) return;
    const format = fraction === undefined ? '{words}' : '{bar} {percentage}% · {words}';
    this.bar ??= new cliProgress.SingleBar({ ...LOOK, format });
    const rate = done / seconds;
    const pace = `${rate < 10 ? rate.toFixed(1) : grouped(Math.round(rate))} a second`;
    // The bar forgets its own estimate each time it makes way for results.
    const left = fraction && `${sayDuration((seconds * (1 - fraction)) / fraction)} left`;
    const words = [done && `${grouped(done)} ${this.noun}`, ...(news ? [news, sayDuration(seconds)] : [pace, left])];
    this.bar.start(1, fraction ?? 0, { words: words.filter(Boolean).join(' · ') });
  }
}

function sayDuration(seconds: number): string {
  return cliProgress.Format.TimeFormat(Math.ceil(seconds), { autopaddingChar: '' }, 1);
}
