import { type Command, Option } from 'commander';
import { type Grid, valuesOf } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { toListObject, toLogHead, toRouteObject } from '../../library/log-object.ts';
import type { Offer } from '../../solver/offers.ts';
import { pathFor } from '../../solver/paths/names.ts';
import type { Hints, Position } from '../../solver/position.ts';
import { explain } from '../../step/explained.ts';
import { NO_ROUTE, noteSize, noteUnlocks, SORTS, type Sort, sayRoute } from '../../step/prospect.ts';
import type { Step } from '../../step/technique.ts';
import { counted } from '../../step/wording.ts';
import { addExamples, addJsonFlag, addReadFlags, choice, PUZZLE_HELP, type ReadFlags, wholeNumber } from '../flags.ts';
import { openInput, peek } from '../input.ts';
import { jsonLine } from '../outcome.ts';
import { addPathFlag, addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { answerPositions, cellIn, checkCellName } from '../positions.ts';
import { addDrawFlags, type DrawFlags, drawerFor, NOTHING_TO_DRAW } from '../step-flags.ts';
import { labelledPost, listPost, routePost } from '../text/posts.ts';
import { numberedSteps, stepText, wordsFirst } from '../text/steps.ts';
import { style, wrapped } from '../text/style.ts';
import { UsageError } from '../usage-error.ts';

interface HintFlags extends ReadFlags, PipelineFlags, DrawFlags {
  readonly level: HintLevel;
  readonly all?: boolean;
  readonly sort?: Sort;
  readonly stte?: boolean;
  readonly cell?: string;
  readonly brief?: boolean;
  readonly step?: number;
}

export function define(command: Command): void {
  const level = new Option('--level <n>', '1 names the technique, 2 says where to look, 3 gives the whole step');
  command
    .description('print the easiest way to the next digit')
    .argument('[puzzle]', PUZZLE_HELP)
    .addOption(level.choices(['1', '2', '3']).default('3'))
    .option('--all', 'every step that is open here, by technique');
  for (const option of [
    choice('--sort <order>', 'list the open steps with the easiest first, or those that unlock most', SORTS),
    new Option('--stte', 'list only the steps after which singles finish'),
    new Option('--cell <cell>', 'list only the steps that change this cell, as r3c1').argParser(checkCellName),
    new Option('--brief', 'list the open steps a line each'),
  ]) {
    command.addOption(option.implies({ all: true }));
  }
  command.option('--step <n>', 'only this step of the list or the route, to post or draw it', wholeNumber(1));
  addDrawFlags(addPathFlag(command, 'easiest'));
  addPipelineFlags(addReadFlags(addJsonFlag(command))).action(printHints);
  addExamples(command, [
    'hint puzzle.txt --level 1',
    'hint puzzle.txt --all --brief --sort progress',
    'hint puzzle.txt --all --techniques fish,wings',
    'hint puzzle.txt --stte --sort effort --step 1 --post --output step.png',
  ]);
}

async function printHints(puzzle: string | undefined, flags: HintFlags): Promise<void> {
  if (flags.post && flags.level !== '3') throw new UsageError('--post gives the whole step, so it takes no --level.');
  const draw = await drawerFor(flags);
  const pipeline = await pipelineOf(flags);
  const input = await openInput(puzzle, flags);
  const { only, source } = flags.json && !draw ? { only: undefined, source: input } : await peek(input);
  if (draw && !only) throw new UsageError('--output draws one step, and this input holds several puzzles.');
  let first: Step | undefined;
  await answerPositions(source, pipeline, flags.json, (position, place) => {
    const { grid } = position;
    const hints = picked(hintsFor(position, flags), flags);
    first = hints.offers[0]?.step;
    const isList = flags.all || flags.step !== undefined;
    const post =
      flags.post && first ? (isList ? listPost : routePost)(first.board.toGrid(), hints.offers, flags) : undefined;
    const heading = place.label ?? (only ? '' : `Line ${place.line}`);
    const text = flags.json
      ? jsonLine(grid, place, { ...toLogHead(grid), ...(isList ? toListObject : toRouteObject)(hints, flags), post })
      : flags.post
        ? labelledPost(heading, post ?? hintsText(grid, hints, flags), flags)
        : [heading, hintsText(grid, hints, flags)].filter(Boolean).join('\n');
    return draw && !first ? { text, ...NOTHING_TO_DRAW } : { text };
  });
  if (first) await draw?.(first);
}

function picked(hints: Hints, { all, step }: HintFlags): Hints {
  const { offers } = hints;
  if (step === undefined || offers.length === 0) return hints;
  if (step <= offers.length) return { ...hints, offers: [offers[step - 1]] };
  const message = `There is no step ${step}: the ${all ? 'list' : 'route'} has ${counted(offers.length, 'step')}.`;
  throw new PuzzleError('no-such-step', message);
}

function hintsFor(position: Position, flags: HintFlags): Hints {
  const cell = flags.cell === undefined ? undefined : cellIn(position.grid, flags.cell);
  return flags.all ? position.offers({ ...flags, cell }) : position.route(pathFor(flags, 'easiest'));
}

function hintsText(grid: Grid, { offers, truncated }: Hints, flags: HintFlags): string {
  if (valuesOf(grid).every(Boolean)) return 'The puzzle is already solved.';
  const cut = truncated ? ['Some searches were cut short, so there may be more.'] : [];
  if (offers.length === 0) return truncated ? 'The search reached a limit before it found a step.' : sayNone(flags);
  if (flags.step !== undefined) return listText(offers, flags.level, flags.brief ?? false, flags.step);
  const text = flags.all ? listText(offers, flags.level, flags.brief ?? false) : routeText(offers, flags.level);
  return [text, ...cut].join('\n\n');
}

function sayNone({ stte, cell }: HintFlags): string {
  const wishes = [cell && `changes ${cell.toLowerCase()}`, stte && 'leaves only singles'].filter(Boolean);
  return wishes.length > 0 ? `No open step ${wishes.join(' and ')}.` : 'No technique in use applies to this position.';
}

/** How much a hint gives away: the technique, where to look, or all of it. */
type HintLevel = '1' | '2' | '3';

const MORE = { 1: '--level 2 says where to look.', 2: '--level 3 gives the whole step.' };

/** The way to the next digit. Its early stages speak only of the first step. */
function routeText(route: readonly Offer[], level: HintLevel): string {
  const steps = route.map(({ step }) => step);
  const { step: last, unlocks } = route[route.length - 1];
  const outlook = wrapped(last.finding.placements.length > 0 ? sayRoute(steps.length, unlocks) : NO_ROUTE);
  if (level === '3') return `${steps.length > 1 ? numberedSteps(steps, wordsFirst) : wordsFirst(last)}\n\n${outlook}`;
  const { name, lesson } = steps[0].technique;
  const where = level === '2' ? [wrapped(explain(steps[0]).where)] : [];
  return [style.bold(name), wrapped(lesson.gist), ...where, outlook, style.dim(MORE[level])].join('\n');
}

/** The open steps. They are numbered for `--step`, from `first` on. */
function listText(offers: readonly Offer[], level: HintLevel, brief: boolean, first = 1): string {
  if (level !== '3') return byTechnique(offers, level);
  const width = String(offers.length - 1 + first).length;
  const number = (index: number): string => String(index + first).padStart(width);
  if (brief) return table(offers, number);
  const remark = (offer: Offer): string =>
    style.dim(`${' '.repeat(width + 2)}${[noteSize(offer), noteUnlocks(offer.unlocks)].filter(Boolean).join(', ')}`);
  return offers.map((offer, index) => `${stepText(offer.step, number(index))}\n${remark(offer)}`).join('\n\n');
}

function table(offers: readonly Offer[], number: (index: number) => string): string {
  const rows = offers.map((offer) => {
    const { title, notation } = explain(offer.step);
    return { size: noteSize(offer), unlocks: noteUnlocks(offer.unlocks), title, notation };
  });
  const [sizes, unlockings] = (['size', 'unlocks'] as const).map((key) =>
    Math.max(...rows.map((row) => row[key].length)),
  );
  const line = ({ size, unlocks, title, notation }: (typeof rows)[number], index: number): string =>
    `${number(index)}  ${size.padStart(sizes)}  ${unlocks.padEnd(unlockings)}  ${style.bold(title)}  ${style.cyan(notation)}`;
  return rows.map(line).join('\n');
}

function byTechnique(offers: readonly Offer[], level: '1' | '2'): string {
  const steps = offers.map(({ step }) => step);
  const lines = [...new Set(steps.map(({ technique }) => technique))].flatMap((technique) => {
    const own = steps.filter((step) => step.technique === technique);
    const places = level === '2' ? [...new Set(own.map((step) => explain(step).where))] : [];
    return [
      `${style.bold(technique.name)} (${counted(own.length, 'step')})`,
      ...places.map((where) => wrapped(where, '  ')),
    ];
  });
  return [...lines, style.dim(MORE[level])].join('\n');
}
