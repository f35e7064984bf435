import { type Command, Option } from 'commander';
import type { Grid } from '../../grid/grid.ts';
import { valuesOf } from '../../grid/grid.ts';
import { toStepObject } from '../../library/log-object.ts';
import { type Hints, hints } from '../../solver/hint.ts';
import { explain } from '../../step/explained.ts';
import type { Step } from '../../step/technique.ts';
import { counted } from '../../step/wording.ts';
import { peek } from '../batch/readings.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput } from '../input.ts';
import { answerEach, jsonLine } from '../outcome.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { stepText } from '../text/steps.ts';
import { style, wrapped } from '../text/style.ts';
import { warnIfMultiple } from '../uniqueness.ts';

interface HintFlags extends ReadFlags, PipelineFlags {
  readonly level: '1' | '2' | '3';
  readonly all?: boolean;
}

export function define(command: Command): void {
  const level = new Option('--level <n>', '1 names the technique, 2 says where to look, 3 gives the whole step');
  command
    .description('print the next step from a position')
    .argument('[puzzle]', PUZZLE_HELP)
    .addOption(level.choices(['1', '2', '3']).default('3'))
    .option('--all', 'every step that is open here, by technique')
    .action(printHints);
  addPipelineFlags(addReadFlags(addJsonFlag(command)));
  addExamples(command, ['hint puzzle.txt --level 1', 'hint puzzle.txt --all --techniques fish,wings']);
}

async function printHints(puzzle: string | undefined, flags: HintFlags): Promise<void> {
  const { techniques, limits } = await pipelineOf(flags);
  const input = await openInput(puzzle, flags);
  const { only, source } = flags.json ? { only: undefined, source: input } : await peek(input);
  await answerEach(source, flags.json, (grid, place) => {
    const found = hints(grid, techniques, flags.all ? 'all' : 'next', limits);
    const text = flags.json
      ? jsonLine(grid, place, { steps: found.steps.map(hintObject), truncated: found.truncated || undefined })
      : [place.label ?? (only ? '' : `Line ${place.line}`), hintsText(grid, found, flags)].filter(Boolean).join('\n');
    return { text, ...warnIfMultiple(found.uniqueness, place, source.name) };
  });
}

function hintObject(step: Step): object {
  return { ...toStepObject(step), where: explain(step).where };
}

function hintsText(grid: Grid, { steps, truncated }: Hints, { level, all }: HintFlags): string {
  if (valuesOf(grid).every(Boolean)) return 'The puzzle is already solved.';
  const cut = truncated ? ['Some searches were cut short, so there may be more.'] : [];
  if (steps.length === 0) return ['No technique in use applies to this position.', ...cut].join(' ');
  if (level === '3') return [...steps.map((step) => stepText(step)), ...cut].join('\n\n');
  const lines = [...new Set(steps.map(({ technique }) => technique))].flatMap((technique) => {
    const own = steps.filter((step) => step.technique === technique);
    const heading = `${style.bold(technique.name)}${all ? ` (${counted(own.length, 'step')})` : ''}`;
    const places = level === '2' ? [...new Set(own.map((step) => explain(step).where))] : [];
    return [heading, ...places.map((where) => wrapped(where, all ? '  ' : ''))];
  });
  const more = style.dim(level === '1' ? '--level 2 says where to look.' : '--level 3 gives the whole step.');
  return [...lines, ...cut, more].join('\n');
}
