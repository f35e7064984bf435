import { CATALOGUE } from '../../catalogue.ts';
import { postOf } from '../../forum/post.ts';
import type { Grid } from '../../grid/grid.ts';
import { type RateOptions, rate } from '../../rating/rate.ts';
import { mended, type Uniqueness } from '../../solver/examine.ts';
import type { Path } from '../../solver/paths/names.ts';
import { Position, type Status, UNCOUNTED } from '../../solver/position.ts';
import { unlocksOf } from '../../solver/repertoire.ts';
import { examineCopy } from '../../solver/slips.ts';
import { sayVerdict } from '../../solver/verdict.ts';
import type { Question } from '../../solver/why.ts';
import { type ExplainedStep, explain } from '../../step/explained.ts';
import type { Prospect } from '../../step/prospect.ts';
import type { Technique } from '../../step/technique.ts';
import { chosenBy, orderedBy, type Pipeline } from '../../system/pipeline-spec.ts';
import type { TechniqueSettings } from '../../system/settings.ts';
import { EDITOR_JOBS } from '../editor/jobs.ts';
import { LEARN_JOBS } from '../learn/jobs.ts';
import { PLAY_JOBS } from '../play/jobs.ts';
import { cardOf, type TechniqueCard } from './technique-card.ts';
import { whatIf } from './what-if.ts';
import { writtenChain } from './written-chain.ts';

export interface JobContext extends Pipeline {
  /** What the command line alone asks for. Ratings use these, so that the settings do not change them. */
  readonly usualTechniques: readonly Technique[];
  readonly path: Path;
  /** Sends a step to the screen at once. */
  readonly emit: (step: ExplainedStep) => void;
}

export interface Outcome {
  readonly status: Status;
  /** Some search was cut short. */
  readonly truncated: boolean;
}

export type Report = ReturnType<typeof rate>;

/** An open step, with what it asks and gives. */
export type OpenStep = ExplainedStep & Prospect;

/** A position, and the step that is shown on it. */
interface Shown {
  readonly grid: Grid;
  readonly step?: ExplainedStep;
}

/** What the worker thread can do. Inputs and results are plain data. */
export const JOBS = {
  examine: (grid: Grid, { limits }: JobContext): Uniqueness => examineCopy(grid, limits),

  solve(
    { grid, uniqueness, path }: { grid: Grid; uniqueness: Uniqueness; path: Path },
    { techniques, limits, emit }: JobContext,
  ): Outcome {
    const position = Position.open(grid, techniques, { limits, uniqueness });
    const { status, truncated } = position.solve(path, (step) => emit(explain(step)));
    return { status, truncated };
  },

  allSteps(grid: Grid, { techniques, limits, emit }: JobContext): Pick<Outcome, 'truncated'> {
    const position = Position.open(grid, techniques, { limits });
    const { truncated } = position.offers({}, ({ step, ...prospect }) => emit({ ...explain(step), ...prospect }));
    return { truncated };
  },

  /** Sends the easiest reason, and returns the answer in a sentence. */
  why({ grid, ...question }: Question & { grid: Grid }, { techniques, limits, emit }: JobContext): string {
    const log = Position.open(grid, techniques, { limits }).why(question);
    for (const step of log.steps) emit(explain(step));
    return sayVerdict(log, question);
  },

  whatIf,
  writtenChain,

  post({ grid, step }: Shown, { techniques }: JobContext): string {
    if (!step) return postOf(grid, []);
    const { board, repertoire } = Position.open(grid, techniques, UNCOUNTED);
    return postOf(grid, [step], unlocksOf({ board, finding: step }, repertoire).finish);
  },

  picture: async ({ name, grid, step }: Shown & { name: string }): Promise<string | Uint8Array> =>
    (await import('../../system/picture-file.ts')).pictureFile(name, grid, step),

  rate(
    { grid, ...options }: { grid: Grid } & Pick<RateOptions, 'scales' | 'nested' | 'position'>,
    { usualTechniques, limits }: JobContext,
  ): Report {
    return rate(grid, usualTechniques, { ...options, limits, detail: true });
  },

  mend: (grid: Grid, { limits }: JobContext): Grid => mended(grid, limits),

  /** The built-in techniques, as some settings leave them. */
  catalogue(settings: TechniqueSettings): TechniqueCard[] {
    const chosen = chosenBy(settings, CATALOGUE);
    return orderedBy(settings, CATALOGUE).map((each) => cardOf(each, CATALOGUE.indexOf(each), chosen.includes(each)));
  },

  ...EDITOR_JOBS,
  ...PLAY_JOBS,
  ...LEARN_JOBS,
};

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = Parameters<(typeof JOBS)[Name]>[0];
export type JobResult<Name extends JobName> = Awaited<ReturnType<(typeof JOBS)[Name]>>;
export type JobStep<Name extends JobName> = Name extends 'allSteps' ? OpenStep : ExplainedStep;
