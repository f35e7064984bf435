// Where a learner stands, in words, for the screen and the command alike.
import { printable } from '../formats/printable.ts';
import { LEVELS } from '../step/technique.ts';
import { capitalised, counted, sayList } from '../step/wording.ts';
import type { Topic } from './chapters.ts';
import { sayClock } from './game/game.ts';
import type { History } from './history.ts';
import type { Progress } from './progress.ts';

export interface Section {
  readonly heading: string;
  /** A row is a sentence, or the columns of a table. */
  readonly rows: readonly (string | readonly string[])[];
}

/** More techniques than this are counted, and not named. */
const MOST_NAMED = 4;
const DUE_WIDTH = 'in 90 days'.length;

function timeRows(times: History['times']): string[][] {
  const kinds = [...new Set(times.map(({ kind }) => kind))];
  return kinds.flatMap((kind) =>
    LEVELS.flatMap((level) => {
      const games = times.filter((time) => time.kind === kind && time.level === level);
      if (games.length === 0) return [];
      const clock = (seconds: number): string => sayClock(1000 * seconds);
      const sorted = games.toSorted((a, b) => a.seconds - b.seconds);
      const best = sorted.find(({ isAided }) => !isAided);
      const median = (sorted[(games.length - 1) >> 1].seconds + sorted[games.length >> 1].seconds) / 2;
      return [
        [
          `${capitalised(level)} ${printable(kind).toLowerCase()}`,
          counted(games.length, 'game'),
          `usually ${clock(median)}`,
          `last ${clock(games[games.length - 1].seconds)}`,
          best ? `best unaided ${clock(best.seconds)}` : '',
        ],
      ];
    }),
  );
}

/** What to do next, the weak and the strong techniques, and the times by level. */
export function skillSections(progress: Progress, topics: readonly Topic[]): Section[] {
  const due = progress.review(topics).map(({ name }) => name);
  const tried = progress.weakestFirst(topics);
  const width = Math.max(...tried.map(({ name }) => name.length));
  const rowsOf = (grade: string): string[][] =>
    tried.flatMap(({ id, name }) =>
      progress.gradeOf(id) === grade
        ? [[name.padEnd(width), progress.dots(id), progress.sayDue(id).padEnd(DUE_WIDTH), progress.sayRecord(id)]]
        : [],
    );
  const lesson = progress.nextIn(topics);
  const next = [
    due.length > 0 && `Review ${due.length > MOST_NAMED ? counted(due.length, 'technique') : sayList(due)}.`,
    tried.length > 0 && `Play a puzzle that needs ${progress.weakest(topics).name}.`,
    !progress.isDone(lesson) && `Go on with the course: ${lesson.name}.`,
    tried.length === 0 && 'Games and drills fill this page with your strong and weak techniques.',
  ];
  return [
    { heading: 'What to do next', rows: next.filter((row) => row !== false) },
    { heading: 'Weak', rows: rowsOf('weak') },
    { heading: 'On the way', rows: rowsOf('fair') },
    { heading: 'Strong', rows: rowsOf('strong').reverse() },
    { heading: 'Times', rows: timeRows(progress.times) },
  ].filter(({ rows }) => rows.length > 0);
}

/** A section's rows as lines, with their columns aligned. */
export function linesOf({ rows }: Section): string[] {
  const table = rows.filter((row) => typeof row !== 'string');
  const widthAt = (column: number): number => Math.max(...table.map((row) => row[column].length));
  return rows.map((row) =>
    typeof row === 'string'
      ? row
      : row
          .map((text, column) => text.padEnd(widthAt(column)))
          .join('  ')
          .trimEnd(),
  );
}
