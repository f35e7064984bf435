import { type Command, InvalidArgumentError } from 'commander';
import { toPuzzleObject } from '../../formats/puzzle-object.ts';
import { VARIANTS, type Variant } from '../../generator/draft.ts';
import { FILLS } from '../../generator/fill.ts';
import { climbsOf, type Generated, Harvest } from '../../generator/generate.ts';
import { SYMMETRIES } from '../../generator/geometry.ts';
import { DEFAULT_TRIES, isSteered, KILLER_TRIES, type Request } from '../../generator/request.ts';
import type { Climb } from '../../generator/steer.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import { digitLine } from '../../grid/grid.ts';
import { MIN_SIZE } from '../../grid/rules.ts';
import { LEVELS } from '../../step/technique.ts';
import { counted, grouped, sayList } from '../../step/wording.ts';
import { Progress } from '../batch/progress.ts';
import { runBatch } from '../batch/run.ts';
import { addExamples, addJobsFlag, addJsonFlag, choice, nameList, wholeNumber } from '../flags.ts';
import { jsonLine } from '../outcome.ts';
import { complain, note, write } from '../output.ts';
import { asUsageError } from '../usage-error.ts';

interface GenerateFlags extends Omit<Request, 'seed' | 'variants'> {
  readonly count: number;
  readonly seed?: number;
  readonly variant?: readonly Variant[];
  readonly jobs?: number;
  readonly json?: boolean;
}

const SEEDS = 2 ** 32;
const CLIMBS_A_BATCH = 1000;

export function define(command: Command): void {
  command
    .description('make new puzzles with one solution, one a line')
    .option('--count <n>', 'how many', wholeNumber(1), 1)
    .option('--seed <n>', 'the same seed gives the same puzzles (default: a random one)', wholeNumber(0, SEEDS - 1))
    .addOption(choice('--level <level>', 'rated at this level', LEVELS))
    .option('--se <min-max>', 'with a Sudoku Explainer rating in this range, such as 6.5-7.2', seRange)
    .option('--needs <id>', 'whose log uses this technique, with nothing harder before it')
    .addOption(choice('--symmetry <kind>', 'of the givens, or of the cages', SYMMETRIES).default('none'))
    .option('--variant <list>', `${sayList(VARIANTS, 'or')}; or several, such as killer,diagonal`, variantList)
    .option('--size <n>', `the side of the grid, from ${MIN_SIZE} to ${MAX_SIZE}`, wholeNumber(MIN_SIZE, MAX_SIZE), 9)
    .option('--clues <n>', 'leave at least this many givens (default: only those that are needed)', wholeNumber(0))
    .addOption(choice('--fill <method>', 'how the full grid is made', FILLS).default('backtrack'))
    .option(
      '--tries <n>',
      `give up after this many tries at one puzzle (default: ${DEFAULT_TRIES}; ${KILLER_TRIES} for a killer)`,
      wholeNumber(1),
    )
    .action(generate);
  addJobsFlag(addJsonFlag(command));
  addExamples(command, [
    'generate --level hard --symmetry rotational',
    'generate --needs x-wing --count 5 --seed 1',
    'generate --variant killer,diagonal | stepdoku',
    'generate --count 12 | stepdoku convert - --to pdf --output book.pdf',
  ]);
}

function seRange(text: string): Request['se'] {
  const [, least, most = least] = /^(\d+(?:\.\d)?)(?:-(\d+(?:\.\d)?))?$/.exec(text) ?? [];
  if (Number(least) <= Number(most)) return { least: Number(least), most: Number(most) };
  throw new InvalidArgumentError('It takes one rating or a range with the lower end first, such as 4.2 or 6.5-7.2.');
}

function variantList(text: string, earlier?: readonly Variant[]): Variant[] {
  return nameList(text, earlier).map((name) => {
    const variant = VARIANTS.find((known) => known === name);
    if (variant) return variant;
    throw new InvalidArgumentError(`There is no variant "${name}". The variants are ${sayList(VARIANTS)}.`);
  });
}

async function generate({ count, seed, variant, jobs, json, ...wishes }: GenerateFlags): Promise<void> {
  const request: Request = { ...wishes, variants: variant, seed: seed ?? Math.floor(Math.random() * SEEDS) };
  await climbsOf(request).catch((error) => {
    throw asUsageError(error);
  });
  await noteOptional(request);
  const deliver = printer(request, count, json ? asJson : asLine);
  await runBatch({ name: 'generate', settings: request }, climbNumbers(count), jobs, deliver);
}

async function noteOptional({ needs }: Request): Promise<void> {
  if (needs === undefined) return;
  const { CATALOGUE } = await import('../../catalogue.ts');
  const technique = CATALOGUE.find(({ id }) => id === needs);
  if (technique?.optional) note(`${technique.name} is off by default: solve and rate with --with ${needs} to see it.`);
}

/** Endless, since a climb may find nothing. The batches start small, so that a short run does little extra work. */
function* climbNumbers(count: number): Generator<number[]> {
  for (let next = 0; ; ) yield Array.from({ length: Math.min(Math.max(count, next), CLIMBS_A_BATCH) }, () => next++);
}

/** Prints puzzles as their climbs come in. It ends the process after the last, with any climbs still under way. */
function printer(request: Request, count: number, format: (generated: Generated) => string): (climbs: Climb[]) => void {
  const harvest = new Harvest(request);
  const progress = new Progress(isSteered(request) ? 'tried' : 'made');
  let made = 0;
  let tried = 0;
  return (climbs) => {
    let lines = '';
    for (const climb of climbs) {
      if (made === count || harvest.failure) break;
      tried += climb.tries;
      const generated = harvest.take(climb);
      if (!generated) continue;
      lines += `${format(generated)}\n`;
      made++;
    }
    progress.clear();
    write(lines);
    if (harvest.failure) {
      const found = `Found ${grouped(made)} of ${counted(count, 'puzzle')}`;
      complain(
        `${found}: ${harvest.failure.message} Such puzzles are rare or do not exist: ask for less, or raise --tries.`,
      );
    }
    if (made === count || harvest.failure) process.exit(harvest.failure ? 1 : 0);
    progress.show(isSteered(request) ? tried : made, made / count);
  };
}

function asJson({ puzzle, solution }: Generated): string {
  return jsonLine(puzzle, { line: 1 }, { ...toPuzzleObject(puzzle), solution: digitLine(solution) });
}

/** The digits alone where they say it all, and otherwise the puzzle object. */
function asLine({ puzzle }: Generated): string {
  const { boxes, diagonals, regions, cages } = puzzle.rules;
  return boxes && !diagonals && !regions && !cages ? digitLine(puzzle.givens) : JSON.stringify(toPuzzleObject(puzzle));
}
