import type { Level } from '../step/technique.ts';
import { capitalised, counted, grouped } from '../step/wording.ts';
import type { Detail, Rating, Scale } from './rate.ts';
import type { SeProgress, SeRating } from './se.ts';
import type { TimeEstimate } from './time.ts';

const CHART_ROWS = 4;
/** The scale reaches at least this score, so that an easy solve looks flat. */
const CHART_TOP = 300;
const EIGHTHS = ' ▁▂▃▄▅▆▇█';
const LABEL_WIDTH = 17;
const HOUR = 3600;

/** "14 min", "1 h 20 min". The estimate is too rough for finer units. */
export function sayTime(seconds: number): string {
  const minutes = Math.max(Math.round(seconds / 60), seconds > 0 ? 1 : 0);
  if (minutes < 60) return `${minutes} min`;
  const tens = 10 * Math.round(minutes / 10);
  return `${Math.floor(tens / 60)} h${tens % 60 ? ` ${tens % 60} min` : ''}`;
}

/** "about 14 min"; outside the data "perhaps 14 min", and far outside it "over 30 min". */
export function sayEstimate(time: TimeEstimate): string {
  if (time.over) return `over ${time.over === HOUR ? 'an hour' : sayTime(time.over)}`;
  return `${time.extrapolated ? 'perhaps' : 'about'} ${sayTime(time.seconds)}`;
}

/** `4.2/1.2/1.2`, with a plus on a lower bound. */
export function saySe(se: SeRating): string {
  return seFigures(se, '+').join('/');
}

/** ER, EP and ED. Where ER is a bound, a figure that equals it may be one too, and any lower one is exact. */
function seFigures({ er, ep, ed, lowerBound }: SeRating, orMore: string): string[] {
  return [er, ep, ed].map((figure) => `${figure.toFixed(1)}${lowerBound && figure === er ? orMore : ''}`);
}

/** "SE 10.4 or more, 58 cells open" */
export function sayProgress({ er, blanks }: SeProgress): string {
  return `SE ${er.toFixed(1)} or more, ${counted(blanks, 'cell')} open`;
}

/** "Hard 1,154 · SE 4.2 · about 14 min" */
export function headline({ hodoku, se, time }: Pick<Rating, Scale>): string {
  // Where the solve stops before its first step, "Easy 0+" would mislead.
  const isUnrated = hodoku?.lowerBound && hodoku.score === 0;
  const figures = [
    isUnrated
      ? 'No level'
      : hodoku && `${capitalised(hodoku.level)} ${grouped(hodoku.score)}${hodoku.lowerBound ? '+' : ''}`,
    se && `SE ${seFigures(se, '+')[0]}`,
    time && sayEstimate(time),
  ];
  return figures.filter(Boolean).join(' · ');
}

/** How a view picks out the parts of a report: each takes text and returns it styled. */
type ReportStyles = Readonly<Record<Level | 'heading' | 'bars' | 'hardest', (text: string) => string>>;

/** A report that explains the figures, as plain lines for a screen of 60 columns or more. */
export function reportLines(
  rating: Rating & { readonly detail?: Detail },
  width: number,
  styles?: ReportStyles,
): string[] {
  const paint: Paint = (part, text) => styles?.[part](text) ?? text;
  const { detail } = rating;
  if (!detail?.hardest) return [...figureLines(rating), ...(detail ? ['', 'No step was taken.'] : [])];
  const { index, title, blanks } = detail.hardest;
  return [
    ...figureLines(rating),
    ...labelled(
      'Hardest step',
      title,
      `step ${index + 1} of ${detail.scores.length}, with ${counted(blanks, 'cell')} open`,
    ),
    '',
    ...usageLines(detail, paint),
    '',
    paint('heading', 'Difficulty along the solve (points a step, log scale)'),
    ...chartLines(detail.scores, index, width, paint),
  ];
}

type Paint = (part: keyof ReportStyles, text: string) => string;

function labelled(label: string, ...lines: (string | false | undefined)[]): string[] {
  return lines.filter(Boolean).map((line, at) => `${(at === 0 ? label : '').padEnd(LABEL_WIDTH)}${line}`);
}

function figureLines({ hodoku, se, time, detail, guesses }: Rating & { readonly detail?: Detail }): string[] {
  const setBy = hodoku?.level === detail?.hardest?.level ? 'the hardest step' : 'the score';
  return [
    hodoku &&
      labelled(
        'HoDoKu scale',
        `${capitalised(hodoku.level)}, score ${grouped(hodoku.score)}`,
        hodoku.lowerBound
          ? 'at least: the solve did not finish'
          : hodoku.level !== 'easy' && `the level is set by ${setBy}`,
        guesses > 0 && `${counted(guesses, 'guess', 'guesses')} where logic stalled`,
      ),
    se && seLines(se),
    time && timeLines(time),
  ].flatMap((lines) => lines ?? []);
}

function seLines(se: SeRating): string[] {
  const [er, ep, ed] = seFigures(se, '+');
  return labelled(
    'Sudoku Explainer',
    `ER ${er}, EP ${ep}, ED ${ed}`,
    'hardest step; to first digit; first step',
    se.lowerBound && '+ means at least: the solve did not finish',
  );
}

function timeLines(time: TimeEstimate): string[] {
  const range = time.over ? '' : ` (${sayTime(time.low)} to ${sayTime(time.high)})`;
  return labelled('For a person', sayEstimate(time) + range, time.extrapolated && 'no puzzle like this was timed');
}

function usageLines({ usage, scores }: Detail, paint: Paint): string[] {
  const nameWidth = Math.max('Technique'.length, ...usage.map(({ name }) => name.length));
  const row = (name: string, level: string, count: string, points: string): string =>
    `${name.padEnd(nameWidth)}  ${level}  ${count.padStart(5)}  ${points.padStart(7)}`;
  const total = scores.reduce((sum, score) => sum + score, 0);
  return [
    paint('heading', row('Technique', 'Level  ', 'Steps', 'Points')),
    ...usage.map(({ name, level, count, points }) =>
      row(name, paint(level, level.padEnd(7)), String(count), grouped(points)),
    ),
    paint('heading', row('Total', ' '.repeat(7), String(scores.length), grouped(total))),
  ];
}

/** A bar a step. Where there are more steps than columns, a bar shows the hardest of those it stands for. */
function chartLines(scores: readonly number[], hardest: number, width: number, paint: Paint): string[] {
  const top = Math.max(CHART_TOP, ...scores);
  const margin = grouped(top).length;
  const perBar = Math.ceil(scores.length / Math.max(width - margin - 2, 10));
  const bars = Array.from({ length: Math.ceil(scores.length / perBar) }, (_, bar) => {
    const score = Math.max(...scores.slice(bar * perBar, (bar + 1) * perBar));
    return Math.max(1, Math.round((8 * CHART_ROWS * Math.log(Math.max(score / 3, 1))) / Math.log(top / 3)));
  });
  const rows = Array.from({ length: CHART_ROWS }, (_, row) => {
    const floor = 8 * (CHART_ROWS - 1 - row);
    const marks = bars.map((height) => EIGHTHS[Math.max(0, Math.min(8, height - floor))]).join('');
    return `${(row === 0 ? grouped(top) : '').padStart(margin)} │${paint('bars', marks.trimEnd())}`;
  });
  const axis = bars.map((_, bar) => (bar === Math.floor(hardest / perBar) ? paint('hardest', '▲') : '─')).join('');
  const indent = ' '.repeat(margin);
  const last = String(scores.length);
  return [
    ...rows,
    `${indent} └${axis}`,
    `${indent}  step 1${bars.length > 10 ? last.padStart(bars.length - 6) : ` to ${last}`}`,
  ];
}
