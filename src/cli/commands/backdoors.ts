import type { Command } from 'commander';
import type { Layout } from '../../grid/layout.ts';
import type { Backdoors } from '../../solver/backdoors.ts';
import { noteEffects } from '../../step/notation.ts';
import { toCellDigit } from '../../step/proof/truth-object.ts';
import { NONE } from '../../step/technique.ts';
import { capitalised, counted } from '../../step/wording.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput, peek } from '../input.ts';
import { jsonLine } from '../outcome.ts';
import { addPipelineFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { answerPositions } from '../positions.ts';
import { wrapped } from '../text/style.ts';

interface BackdoorFlags extends ReadFlags, PipelineFlags {
  readonly basics?: boolean;
}

export function define(command: Command): void {
  command
    .description('list the placements after which singles finish a puzzle')
    .argument('[puzzle]', PUZZLE_HELP)
    .option('--basics', 'let pointing, claiming and subsets finish it too')
    .action(printBackdoors);
  addPipelineFlags(addReadFlags(addJsonFlag(command)));
  addExamples(command, ['backdoors puzzle.txt', 'backdoors puzzle.txt --basics --json']);
}

async function printBackdoors(puzzle: string | undefined, flags: BackdoorFlags): Promise<void> {
  const pipeline = await pipelineOf(flags);
  const { only, source } = await peek(await openInput(puzzle, flags));
  const by = flags.basics ? 'basics' : 'singles';
  await answerPositions(source, pipeline, flags.json, (position, place) => {
    const { layout } = position.board;
    const found = position.backdoors(by);
    const text = flags.json
      ? jsonLine(position.grid, place, { backdoors: found.placements.map((item) => toCellDigit(layout, item)) })
      : [place.label ?? (only ? '' : `Line ${place.line}`), wrapped(say(layout, found, by))].filter(Boolean).join('\n');
    return { text };
  });
}

function say(layout: Layout, { placements, needless }: Backdoors, by: string): string {
  if (needless) return `${capitalised(by)} finish this puzzle with no help, so it needs no backdoor.`;
  if (placements.length === 0) return `There is no backdoor: no one placement lets ${by} finish.`;
  const list = noteEffects(layout, { placements, eliminations: NONE });
  return `${counted(placements.length, 'backdoor')}, after ${placements.length > 1 ? 'any of ' : ''}which ${by} finish: ${list}`;
}
