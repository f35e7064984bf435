import { type Command, InvalidArgumentError, Option } from 'commander';
import { SYMMETRIES, VARIANTS, type Variant } from '../../generator/draft.ts';
import { FILLS } from '../../generator/fill.ts';
import { type Generated, Harvest } from '../../generator/generate.ts';
import { DEFAULT_TRIES, isSteered, KILLER_TRIES, type Request, randomSeed, SEEDS } from '../../generator/request.ts';
import type { Climb } from '../../generator/steer.ts';
import { MAX_SIZE } from '../../grid/digits.ts';
import { MIN_SIZE } from '../../grid/rules.ts';
import { LEVELS } from '../../step/technique.ts';
import { counted, grouped, sayList } from '../../step/wording.ts';
import { task } from '../batch/generate-task.ts';
import { addBatchFlags, runBatch } from '../batch/run.ts';
import { addExamples, choice, nameList, wholeNumber } from '../flags.ts';
import { puzzleLine, puzzleRecord } from '../outcome.ts';
import { complain, note, write } from '../output.ts';
import { addTechniqueFlags, type PipelineFlags, pipelineOf, specOf } from '../pipeline-flags.ts';
import { ProgressBar } from '../progress.ts';
import { levelRange, SE_HELP, seRange } from '../range-flags.ts';
import { asUsage } from '../usage-error.ts';

interface GenerateFlags extends Omit<Request, 'seed' | 'variants'>, PipelineFlags {
  readonly count: number;
  readonly seed?: number;
  readonly variant?: readonly Variant[];
  readonly jobs?: number;
  readonly json?: boolean;
}

const CLIMBS_A_BATCH = 1000;

export function define(command: Command): void {
  command
    .description('make new puzzles with one solution, one a line')
    .option('--count <n>', 'how many', wholeNumber(1), 1)
    .option('--seed <n>', 'the same seed gives the same puzzles (default: a random one)', wholeNumber(0, SEEDS - 1))
    .addOption(
      new Option('--level <level>', 'rated at this level, or at each of a range such as easy-hard in turn')
        .choices(LEVELS)
        .argParser(levelRange),
    )
    .option('--se <min-max>', SE_HELP, seRange)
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
  addTechniqueFlags(addBatchFlags(command));
  addExamples(command, [
    'generate --level hard --symmetry rotational',
    'generate --needs x-wing --count 5 --seed 1',
    'generate --techniques singles,intersections --size 6',
    'generate --variant killer,diagonal | stepdoku',
    'generate --count 40 --level easy-hard | stepdoku select --sort level',
  ]);
}

function variantList(text: string, earlier?: readonly Variant[]): Variant[] {
  return nameList(text, earlier).map((name) => {
    const variant = VARIANTS.find((known) => known === name);
    if (variant) return variant;
    throw new InvalidArgumentError(`There is no variant "${name}". The variants are ${sayList(VARIANTS)}.`);
  });
}

async function generate(flags: GenerateFlags): Promise<void> {
  const { count, seed = randomSeed(), variant: variants, jobs, json } = flags;
  const { size, symmetry, fill, clues, level, se, needs, tries } = flags;
  const request: Request = { seed, variants, size, symmetry, fill, clues, level, se, needs, tries };
  const spec = specOf(flags);
  const { limits, ...choices } = spec;
  const pipeline = Object.values(choices).some(Boolean) ? spec : undefined;
  await asUsage(() => task({ request, pipeline }));
  if (needs) await noteIfOff(needs, flags);
  const format = ({ puzzle, solution }: Generated): string =>
    json ? puzzleRecord(puzzle, solution) : puzzleLine(puzzle);
  const deliver = printer(request, count, format);
  await runBatch({ name: 'generate', settings: { request, pipeline } }, climbNumbers(count), jobs, deliver);
}

async function noteIfOff(needs: string, flags: PipelineFlags): Promise<void> {
  const { catalogue, techniques } = await pipelineOf(flags);
  const technique = catalogue.find(({ id }) => id === needs);
  if (!technique || techniques.includes(technique)) return;
  note(
    `${technique.name} is off${technique.optional ? ' by default' : ''}: solve and rate with --with ${needs} to see it.`,
  );
}

/** Endless, since a climb may find nothing. The batches start small, so that a short run does little extra work. */
function* climbNumbers(count: number): Generator<number[]> {
  for (let next = 0; ; ) yield Array.from({ length: Math.min(Math.max(count, next), CLIMBS_A_BATCH) }, () => next++);
}

/** Prints puzzles as their climbs come in. It ends the process after the last, with any climbs still under way. */
function printer(request: Request, count: number, format: (generated: Generated) => string): (climbs: Climb[]) => void {
  const harvest = new Harvest(request);
  const progress = new ProgressBar(isSteered(request) ? 'tried' : 'made');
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
