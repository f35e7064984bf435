import type { Command } from 'commander';
import { DEFAULT_PIPELINE } from '../../catalogue.ts';
import { checkChain } from '../../forum/check-chain.ts';
import { looksLikeChain } from '../../forum/read-eureka.ts';
import { toListObject, toLogHead } from '../../library/log-object.ts';
import { offerOf } from '../../solver/offers.ts';
import { toEffectsObject } from '../../step/proof/truth-object.ts';
import { sayUnlocks } from '../../step/prospect.ts';
import type { Step } from '../../step/technique.ts';
import { addExamples, addJsonFlag, addReadFlags, PUZZLE_HELP, type ReadFlags } from '../flags.ts';
import { openInput, peek } from '../input.ts';
import { jsonLine } from '../outcome.ts';
import { addLimitFlags, type LimitFlags, limitsOf } from '../pipeline-flags.ts';
import { answerPositions } from '../positions.ts';
import { addDrawFlags, type DrawFlags, drawerFor, NOTHING_TO_DRAW } from '../step-flags.ts';
import { routePost } from '../text/posts.ts';
import { wordsFirst } from '../text/steps.ts';
import { wrapped } from '../text/style.ts';
import { UsageError } from '../usage-error.ts';

interface ChainFlags extends ReadFlags, DrawFlags, LimitFlags {
  readonly afterBasics?: boolean;
}

export function define(command: Command): void {
  command
    .description('check a chain in Eureka or nice-loop notation, and explain it')
    .usage('[options] [puzzle] <text>')
    .argument('[puzzle]', PUZZLE_HELP)
    .argument('[text]', 'the chain, loop or Kraken, in quotation marks')
    .option('--after-basics', 'take the basic steps first, as a forum post does')
    .action(printChain);
  addLimitFlags(addReadFlags(addJsonFlag(addDrawFlags(command))));
  addExamples(command, [
    "chain puzzle.txt '(5=3)r1c5 - r2c4 = (3-5)r2c1 = (5)r2c7 => -5 r1c7'",
    "chain puzzle.txt '4r2c3 = r2c5 - r5c5 = r5c9' --after-basics --post --output chain.png",
  ]);
}

async function printChain(first: string | undefined, second: string | undefined, flags: ChainFlags): Promise<void> {
  const [puzzle, text] = second === undefined && looksLikeChain(first ?? '') ? [undefined, first] : [first, second];
  if (text === undefined)
    throw new UsageError("Give the chain after the puzzle, as in: stepdoku chain puzzle.txt '(5=3)r1c5 - (3=5)r2c4'");
  const draw = await drawerFor(flags);
  const { only, source } = await peek(await openInput(puzzle, flags));
  if (!only) throw new UsageError('A chain belongs to one position, and this input holds several puzzles.');
  let sound: Step | undefined;
  const pipeline = { techniques: DEFAULT_PIPELINE, limits: limitsOf(flags) };
  await answerPositions(source, pipeline, flags.json, (opened, place) => {
    const position = flags.afterBasics ? opened.afterBasics() : opened;
    const { grid, board, uniqueness, repertoire } = position;
    const { step, missed, remarks } = checkChain(position, text);
    sound = step;
    const offers = step ? [offerOf(step, repertoire)] : [];
    const post = flags.post && step ? routePost(grid, offers, flags) : undefined;
    const verdict = wrapped([...remarks, ...offers.map(({ unlocks }) => sayUnlocks(unlocks))].join(' '));
    const answer = flags.json
      ? jsonLine(grid, place, {
          ...toLogHead(grid),
          ...toListObject({ uniqueness, offers, truncated: false }, flags),
          missed: toEffectsObject(board.layout, missed),
          remarks,
          post,
        })
      : (post ?? [verdict, ...(step ? [wordsFirst(step)] : [])].join('\n\n'));
    if (draw && !step) return { text: answer, ...NOTHING_TO_DRAW };
    // A post is for pasting, so what its author should know goes beside it.
    const aside = post && !flags.json && remarks.length > 1 ? { warning: remarks.join(' ') } : {};
    return { text: answer, ...aside };
  });
  if (sound) await draw?.(sound);
}
