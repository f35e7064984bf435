import { type Command, InvalidArgumentError, Option } from 'commander';
import { rate, SCALES, type Scale } from '../../rating/rate.ts';
import { headline, reportLines, sayProgress } from '../../rating/report.ts';
import type { SeProgress } from '../../rating/se.ts';
import { LEVELS } from '../../step/technique.ts';
import { counted, grouped } from '../../step/wording.ts';
import { addBatchFlags, runOnPuzzles } from '../batch/run.ts';
import { addExamples, addReadFlags, nameList, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput, peek } from '../input.ts';
import { answerEach, emit } from '../outcome.ts';
import { complain, note, print } from '../output.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf, specOf } from '../pipeline-flags.ts';
import { ProgressBar } from '../progress.ts';
import { style, textWidth } from '../text/style.ts';

interface RateFlags extends ReadFlags, PipelineFlags {
  readonly scale?: readonly Scale[];
  readonly position?: boolean;
  readonly csv?: boolean;
  readonly jobs?: number;
}

const HISTOGRAM_WIDTH = 40;

export function define(command: Command): void {
  command
    .description('rate difficulty: HoDoKu score, Sudoku Explainer rating and time for a person')
    .argument('[puzzle]', PUZZLE_HELP)
    .option('--scale <list>', 'any of hodoku, se and time (default: all three)', scaleList)
    .option('--position', 'rate what is left of a half-solved grid, in place of the whole puzzle')
    .addOption(new Option('--csv', 'print a table for a spreadsheet').conflicts('json'))
    .action(printRatings);
  addPipelineFlags(addReadFlags(addBatchFlags(command)));
  addExamples(command, [
    'rate puzzle.txt',
    'rate puzzles.txt --csv > ratings.csv',
    'rate puzzles.txt --scale hodoku --json',
  ]);
}

function scaleList(text: string, earlier?: readonly string[]): Scale[] {
  const names = nameList(text, earlier);
  const scales = SCALES.filter((scale) => names.includes(scale));
  if (scales.length < new Set(names).size) throw new InvalidArgumentError(`The scales are ${SCALES.join(', ')}.`);
  return scales;
}

async function printRatings(puzzle: string | undefined, flags: RateFlags): Promise<void> {
  const { scale: scales = SCALES, position } = flags;
  const { techniques, limits } = await pipelineOf(flags);
  const { only, source } = await peek(await openInput(puzzle, flags));
  const form = flags.json ? 'json' : flags.csv ? 'csv' : 'line';
  if (only && form === 'line') {
    await answerEach(source, false, (grid, { label }) => {
      const progress = new ProgressBar('rated');
      const onProgress = (at: SeProgress): void => progress.show(0, undefined, sayProgress(at));
      const rating = rate(grid, techniques, { scales, limits, position, detail: true, onProgress });
      progress.clear();
      const title = [
        label,
        position && 'What is left',
        headline(rating) || 'These scales are for classic puzzles; --scale hodoku rates this one.',
      ];
      return {
        text: [style.bold(title.filter(Boolean).join(': ')), '', ...reportLines(rating, textWidth())].join('\n'),
      };
    });
    return;
  }
  // The table usually goes to a file, where nobody would see that the input could not be opened.
  if (form === 'csv' && only?.error) complain(only.error.message);
  if (form === 'csv') print((await import('../batch/rate-csv.ts')).csvHeader(scales));
  const tally = new Map<string, number>();
  await runOnPuzzles(
    { name: 'rate', settings: { pipeline: specOf(flags), scales, position, form } },
    source,
    flags.jobs,
    (outcomes) => {
      emit(outcomes);
      for (const { level, failed } of outcomes) {
        const key = failed ? 'errors' : (level ?? 'rated');
        tally.set(key, (tally.get(key) ?? 0) + 1);
      }
    },
  );
  if (!only) note(histogram(tally, scales.includes('hodoku') ? LEVELS : ['rated']));
}

function histogram(tally: ReadonlyMap<string, number>, levels: readonly string[]): string {
  const counts = [...tally.values()];
  const most = Math.max(...counts);
  const rows = [...levels, ...(tally.has('errors') ? ['errors'] : [])].map((level) => {
    const count = tally.get(level) ?? 0;
    const bar = '█'.repeat(Math.ceil((HISTOGRAM_WIDTH * count) / most));
    return `${level.padEnd(8)}${grouped(count).padStart(grouped(most).length)} ${bar}`.trimEnd();
  });
  const total = counts.reduce((sum, count) => sum + count, 0);
  return ['', counted(total, 'puzzle'), ...rows].join('\n');
}
