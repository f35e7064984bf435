import type { Command } from 'commander';
import { type Criteria, SORT_FIGURES, sieveOf } from '../../rating/sieve.ts';
import { counted, grouped } from '../../step/wording.ts';
import { addBatchFlags, runOnPuzzles } from '../batch/run.ts';
import type { Selected } from '../batch/select-task.ts';
import { addExamples, addReadFlags, choice, nameList, PUZZLE_HELP, type ReadFlags, wholeNumber } from '../flags.ts';
import { openInput } from '../input.ts';
import { emit, type Outcome } from '../outcome.ts';
import { note } from '../output.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf, specOf } from '../pipeline-flags.ts';
import { LEVEL_HELP, levelRange, SE_HELP, seRange } from '../range-flags.ts';
import { asUsage } from '../usage-error.ts';

interface SelectFlags extends ReadFlags, PipelineFlags, Pick<Criteria, 'se' | 'uses' | 'sort'> {
  readonly level?: Criteria['levels'];
  readonly unique?: boolean;
  readonly count?: number;
  readonly jobs?: number;
}

export function define(command: Command): void {
  command
    .description('filter and sort a collection of puzzles, and remove repeats')
    .argument('[puzzle]', PUZZLE_HELP)
    .option('--level <level>', `rated ${LEVEL_HELP}`, levelRange)
    .option('--se <min-max>', SE_HELP, seRange)
    .option('--uses <list>', 'whose log uses each of these techniques or families', nameList)
    .option('--unique', 'leave out repeats, also those that are relabelled, reflected or permuted')
    .addOption(
      choice(
        '--sort <figure>',
        'easiest first, by HoDoKu level and then score, score alone, SE rating or solving time',
        SORT_FIGURES,
      ),
    )
    .option('--count <n>', 'only the first so many', wholeNumber(1))
    .action(select);
  addPipelineFlags(addReadFlags(addBatchFlags(command)));
  addExamples(command, [
    'select puzzles.txt --level medium-hard --unique',
    'select puzzles.txt --uses x-wing --sort time --count 10',
    'select puzzles.txt --techniques singles,intersections',
    'select puzzles.txt --unique --sort level > graded.txt',
  ]);
}

async function select(puzzle: string | undefined, flags: SelectFlags): Promise<void> {
  const { level: levels, se, uses, sort, unique = false, json = false, count = Number.POSITIVE_INFINITY } = flags;
  const mustSolve = Boolean(flags.techniques ?? flags.without ?? flags.preset);
  const criteria: Criteria = { levels, se, uses, sort, mustSolve };
  const { techniques, catalogue } = await pipelineOf(flags);
  await asUsage(() => sieveOf(criteria, techniques, catalogue));
  const source = await openInput(puzzle, flags, 'aside');
  const settings = { pipeline: specOf(flags), criteria, unique, json, file: source.name };
  const shortlist = new Shortlist(count, sort !== undefined);
  await runOnPuzzles({ name: 'select', settings }, source, flags.jobs, (results) => {
    emit(shortlist.take(results));
    // The rest of the input may be endless, and other threads may be deep in a rating.
    if (shortlist.isFull) process.exit();
  });
  emit(shortlist.sorted());
  note(shortlist.summary());
}

/** The puzzles that are kept, from those that passed, in input order. */
class Shortlist {
  private readonly count: number;
  /** All that are kept, if they must wait to be sorted. */
  private readonly held: Selected[] | undefined;
  private readonly digests = new Set<string>();
  private read = 0;
  private kept = 0;
  private repeats = 0;

  constructor(count: number, sorts: boolean) {
    this.count = count;
    this.held = sorts ? [] : undefined;
  }

  get isFull(): boolean {
    return !this.held && this.kept === this.count;
  }

  /** Returns what can be printed now. */
  take(results: readonly Selected[]): Outcome[] {
    return results.filter((result) => {
      if (this.isFull) return false;
      this.read++;
      if (result.failed) return true;
      if (result.text === undefined || this.isRepeat(result)) return false;
      this.kept++;
      this.held?.push(result);
      return !this.held;
    });
  }

  /** A puzzle that has no figure on the scale goes last. */
  sorted(): Outcome[] {
    const figureOf = ({ figure = Number.MAX_VALUE }: Selected): number => figure;
    return (this.held ?? []).sort((a, b) => figureOf(a) - figureOf(b)).slice(0, this.count);
  }

  summary(): string {
    const repeats = this.repeats > 0 ? `, leaving out ${counted(this.repeats, 'repeat')}` : '';
    const isShort = Number.isFinite(this.count) && this.kept < this.count;
    const short = isShort ? ` That is fewer than the ${grouped(this.count)} asked for.` : '';
    return `Selected ${grouped(Math.min(this.kept, this.count))} of ${counted(this.read, 'puzzle')}${repeats}.${short}`;
  }

  private isRepeat({ digest }: Selected): boolean {
    if (digest === undefined) return false;
    const isRepeat = this.digests.has(digest);
    this.digests.add(digest);
    if (isRepeat) this.repeats++;
    return isRepeat;
  }
}
