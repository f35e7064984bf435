import type { Command } from 'commander';
import type { Figure } from '../../export/svg.ts';
import { printable } from '../../formats/printable.ts';
import type { Reading } from '../../formats/read.ts';
import { isGridFormat, TEXT_FORMATS, type TextFormat, writeLabelled } from '../../formats/write.ts';
import { type Grid, hasOwnMarks } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import type { Source } from '../../system/source.ts';
import type { BookFlags } from '../book.ts';
import { addExamples, addJsonFlag, addReadFlags, choice, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput, peek } from '../input.ts';
import { answerOrFail, emit, failure, type Outcome } from '../outcome.ts';
import { complain, toTerminal } from '../output.ts';
import { addLimitFlags } from '../pipeline-flags.ts';
import { ProgressBar } from '../progress.ts';
import { addForceFlag, isFile, refuseToReplace, type SaveFlags, save } from '../saving.ts';
import { UsageError } from '../usage-error.ts';

type Format = TextFormat | 'svg' | 'png' | 'pdf';

interface ConvertFlags extends ReadFlags, SaveFlags, BookFlags {
  readonly to?: Format;
  readonly output?: string;
  readonly marks?: boolean;
  readonly labels: boolean;
}

const FORMATS: readonly Format[] = [...TEXT_FORMATS, 'svg', 'png', 'pdf'];
const FORMATS_OF_FLAG: Partial<Record<string, readonly Format[]>> = {
  marks: ['svg', 'png', 'pdf'],
  perPage: ['pdf'],
  paper: ['pdf'],
  title: ['pdf'],
  font: ['pdf'],
  solutions: ['pdf'],
  ratings: ['pdf'],
  rules: ['pdf'],
  timeLimit: ['pdf'],
  workLimit: ['pdf'],
};
/** Where bytes go when they would otherwise be poured onto the screen. */
const DEFAULT_FILES: Partial<Record<Format, string>> = { pdf: 'puzzles.pdf', png: 'puzzle.png' };
/** A PNG is drawn whole in memory. */
const MOST_IN_PNG = 48;

export function define(command: Command): void {
  command
    .description('write puzzles in another format, as a picture or as printable sheets')
    .argument('[puzzle]', PUZZLE_HELP)
    .addOption(choice('--to <format>', 'the format to write', FORMATS))
    .option('-o, --output <file>', 'write to this file; its extension stands for --to')
    .option('--no-labels', 'leave out the labels, which some programs take for cells')
    .option('--marks', 'svg, png, pdf: draw pencil marks even where the puzzle has none of its own')
    .addOption(choice('--per-page <n>', 'pdf: puzzles a page, by default up to 4', ['1', '2', '4', '6']))
    .addOption(choice('--paper <size>', 'pdf: the paper', ['a4', 'letter']).default('a4'))
    .option('--title <text>', 'pdf: the heading of each page')
    .option('--font <file>', 'pdf: a font for the title and labels, such as one with Chinese')
    .option('--no-solutions', 'pdf: leave out the solutions')
    .option('--no-ratings', 'pdf: leave out the ratings')
    .option('--no-rules', 'pdf: leave out the line of rules under a variant')
    .action(convert);
  addExamples(addReadFlags(addJsonFlag(addForceFlag(addLimitFlags(command)))), [
    'convert puzzle.ss --to line',
    'convert puzzle.txt --to svg --output puzzle.svg',
    'generate --count 12 | stepdoku convert --per-page 6 -o book.pdf',
  ]);
}

/** A flag that the format would pass over is most likely a slip in --to. */
function refuseIdleFlags(command: Command, to: Format): void {
  for (const option of command.options) {
    const formats = FORMATS_OF_FLAG[option.attributeName()];
    if (formats && !formats.includes(to) && command.getOptionValueSource(option.attributeName()) === 'cli')
      throw new UsageError(`${option.long} is for --to ${formats.join(' or ')}, and the format is ${to}.`);
  }
}

async function convert(puzzle: string | undefined, flags: ConvertFlags, command: Command): Promise<void> {
  const to =
    flags.to ?? (flags.json ? 'json' : FORMATS.find((format) => flags.output?.toLowerCase().endsWith(`.${format}`)));
  if (!to) throw new UsageError(`Say which format to write with --to: ${FORMATS.join(', ')}.`);
  refuseIdleFlags(command, to);
  const output = flags.output ?? ((toTerminal && DEFAULT_FILES[to]) || '-');
  refuseToReplace(output, flags);
  const source = await withLabels(await openInput(puzzle, flags), to, flags);
  if (output === '-' && to !== 'svg' && to !== 'png' && to !== 'pdf') return streamText(source, to);
  const data = await documentOf(source, to, flags);
  if (data === undefined) return;
  // The file may be the very input, and the puzzles that failed would be lost with it.
  if (process.exitCode && output !== '-' && isFile(output))
    throw new PuzzleError('file-exists', `${printable(output)} is left as it was, since some puzzles failed.`);
  await save(output, data, flags);
}

/** A lone grid is there to be pasted into another program, which would misread a label above it. */
async function withLabels(input: Source, to: Format, { labels }: ConvertFlags): Promise<Source> {
  const { only, source } = isGridFormat(to) ? await peek(input) : { only: undefined, source: input };
  if (labels && !only) return source;
  async function* batches(): AsyncGenerator<Reading[]> {
    for await (const batch of source.batches) {
      yield batch.map((reading) => (reading.grid ? { ...reading, label: undefined } : reading));
    }
  }
  return { ...source, batches: batches() };
}

/** Grids are set apart by an empty line. */
function gapOf(format: TextFormat): string {
  return isGridFormat(format) ? '\n' : '';
}

let hasNotedLoss = false;

function noteLoss(grid: Grid, format: TextFormat): void {
  if (hasNotedLoss || (format !== 'line' && format !== 'grid')) return;
  hasNotedLoss = grid.entries.some(Boolean) || (!grid.clues && hasOwnMarks(grid));
  if (hasNotedLoss) complain(`A ${format} holds only the givens. --to json keeps the entries and pencil marks too.`);
}

let hasStatedRules = false;

/** A `Rules:` line may reach the grids after it, so once there has been one, each grid states its own. */
function textOf(grid: Grid, label: string | undefined, format: TextFormat): string {
  const text = writeLabelled(grid, format, label);
  const statesRules = /^Rules:/m.test(text);
  hasStatedRules ||= statesRules;
  noteLoss(grid, format);
  return hasStatedRules && !statesRules ? text.replace(/^\+/m, 'Rules: classic\n+') : text;
}

async function streamText(source: Source, format: TextFormat): Promise<void> {
  let count = 0;
  for await (const batch of source.batches) {
    const outcomes = batch.map((reading) =>
      answerOrFail(
        reading,
        (grid): Outcome => ({ text: `${count++ > 0 ? gapOf(format) : ''}${textOf(grid, reading.label, format)}` }),
        (error) => failure(reading, error, format === 'json', source.name),
      ),
    );
    emit(outcomes);
  }
}

/** The whole output, or nothing if no puzzle could be used. */
async function documentOf(source: Source, to: Format, flags: ConvertFlags): Promise<string | Uint8Array | undefined> {
  if (to === 'pdf') {
    const { bookOf, entryOf } = await import('../book.ts');
    const entries = await gather(source, flags, (figure, number) => entryOf(figure, number, flags));
    return entries && bookOf(entries, flags);
  }
  if (to === 'svg') {
    const figures = await gather(source, flags, (figure) => figure);
    return figures && (await import('../../export/svg.ts')).svgPicture(figures);
  }
  if (to === 'png') {
    const figures = await gather(source, flags, (figure, number) => {
      if (number <= MOST_IN_PNG) return figure;
      throw new UsageError(`A PNG holds at most ${MOST_IN_PNG} puzzles. For more, use --to pdf or --to svg.`);
    });
    const [{ svgPicture }, { pngOf }] = await Promise.all([
      import('../../export/svg.ts'),
      import('../../system/picture-file.ts'),
    ]);
    return figures && pngOf(svgPicture(figures), figures.length > 6 ? 1 : 2);
  }
  const texts = await gather(source, flags, ({ grid, label }) => `${textOf(grid, label, to)}\n`);
  return texts?.join(gapOf(to));
}

async function gather<T>(
  source: Source,
  { marks }: ConvertFlags,
  make: (figure: Figure, number: number) => T,
): Promise<T[] | undefined> {
  const items: T[] = [];
  const progress = new ProgressBar('prepared');
  for await (const batch of source.batches) {
    for (const reading of batch) {
      const keep = (grid: Grid): Outcome => {
        items.push(make({ grid, label: reading.label, withMarks: marks || hasOwnMarks(grid) }, items.length + 1));
        return {};
      };
      const outcome = answerOrFail(reading, keep, (error) => failure(reading, error, false, source.name));
      progress.clear();
      emit([outcome]);
      progress.show(items.length, undefined);
    }
  }
  progress.clear();
  return items.length > 0 ? items : undefined;
}
