import type { Command } from 'commander';
import { checkJsonLimits } from '../../formats/extents.ts';
import { checkLimit } from '../../formats/limits.ts';
import { printable } from '../../formats/printable.ts';
import { cellOf, digitOf } from '../../grid/candidate.ts';
import { cellName } from '../../grid/cell-names.ts';
import { digitLine } from '../../grid/grid.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { type Game, isSolved, sayClock } from '../../learn/game/game.ts';
import { gameInFile } from '../../learn/game/stored.ts';
import { momentsOf, slownessIn } from '../../learn/review/moments.ts';
import { reviewGame, type Turn, techniquesUsed } from '../../learn/review/review.ts';
import { noteTurn, sayMoment, sayOpen, sayScore, saySteps, sayWhy } from '../../learn/review/words.ts';
import { backtracking } from '../../solver/backtracking.ts';
import { readLines } from '../../system/text-input.ts';
import { addExamples, addJsonFlag } from '../flags.ts';
import { inputName } from '../input.ts';
import { emit, failure } from '../outcome.ts';
import { print } from '../output.ts';
import { addLimitFlags, addTechniqueFlags, type PipelineFlags, pipelineOf } from '../pipeline-flags.ts';
import { hanging, style, wrapped } from '../text/style.ts';

export function define(command: Command): void {
  command
    .description('go through a saved game: the reason for each digit, the mistakes and the time')
    .argument('[game]', "a saved game's file, or - for standard input")
    .action(review);
  addExamples(addLimitFlags(addTechniqueFlags(addJsonFlag(command)), 'a move (default: 3)'), [
    'review game.json',
    'review game.json --json',
  ]);
}

async function review(argument: string | undefined, flags: PipelineFlags & { json?: boolean }): Promise<void> {
  const name = inputName(argument, "a saved game's file");
  const { techniques, limits } = await pipelineOf(flags);
  try {
    let text = '';
    for await (const line of readLines(name)) {
      text += `${line.text}\n`;
      checkLimit('document', text.length);
    }
    checkJsonLimits(text);
    const game = gameInFile(text);
    const turns = reviewGame(game, techniques, limits);
    print(flags.json ? JSON.stringify(reviewObject(game, turns)) : reviewText(game, turns));
  } catch (error) {
    if (!(error instanceof PuzzleError)) throw error;
    emit([failure({ line: 1 }, error, flags.json)]);
  }
}

function reviewObject(game: Game, turns: readonly Turn[]): object {
  const { puzzle, label, level } = game;
  const named = (item: number): object => ({ cell: cellName(cellOf(item), puzzle.rules.size), digit: digitOf(item) });
  const fieldsOf = ({ item, verdict, reason, by, isUndone }: Turn): object => ({
    ...named(item),
    ...(verdict === 'mistake'
      ? { mistake: true }
      : { steps: reason?.names.length ?? 1, technique: reason?.hardest.technique ?? backtracking.id }),
    ...(verdict === 'guess' && { unsupported: true }),
    ...(verdict !== 'mistake' && !reason && { limit: true }),
    by: verdict === 'hinted' ? 'hint' : by,
    undone: isUndone || undefined,
  });
  const digits = turns.filter(({ isPlaced }) => isPlaced);
  return {
    ...{ puzzle: digitLine(puzzle.givens), label, level, solved: isSolved(game), seconds: game.milliseconds / 1000 },
    moves: digits.map((turn, at) => ({
      ...fieldsOf(turn),
      seconds: turn.clock && Math.max(0, turn.clock - (digits[at - 1]?.clock ?? 0)) / 1000,
    })),
    removals: turns.flatMap((turn) =>
      turn.isPlaced ? [] : [turn.item, ...turn.others].map((item) => fieldsOf({ ...turn, item })),
    ),
    moments: momentsOf(turns).map(({ at, kind, lesson }) => ({
      ...named(turns[at].item),
      kind,
      lesson: lesson.technique,
    })),
    unaided: techniquesUsed(turns).map(({ technique }) => technique),
    hinted: [...new Set(game.hints.map(({ technique }) => technique))],
  };
}

function reviewText(game: Game, turns: readonly Turn[]): string {
  const isSlow = slownessIn(turns);
  const width = Math.max(0, ...turns.map((turn) => noteTurn(turn).length));
  const row = (turn: Turn, at: number): string => {
    const { verdict, reason, milliseconds, isUndone } = turn;
    const time = milliseconds === undefined ? '' : sayClock(milliseconds).padStart(6);
    const words = [
      verdict === 'mistake' && 'Mistake:',
      verdict === 'mistake' || verdict === 'guess' || !reason ? sayWhy(turn) : `${saySteps(reason)}.`,
      verdict === 'hinted' && 'With a hint.',
      verdict === 'filled' && 'Filled in for you.',
      isUndone && 'Undone.',
      (isSlow(turn) || verdict === 'guess') && sayOpen(turn),
    ];
    return hanging(
      `${String(at + 1).padStart(3)}${time}  ${noteTurn(turn).padEnd(width)}  `,
      words.filter(Boolean).join(' '),
    );
  };
  const moments = momentsOf(turns).map((moment) => {
    const [heading, text] = sayMoment(moment, turns[moment.at]).map(printable);
    const lesson = `stepdoku learn ${printable(moment.lesson.technique)}`;
    return `${style.bold(`Move ${moment.at + 1}. ${heading}`)}\n${wrapped(`${text}\nIts lesson: ${lesson}`, '  ')}`;
  });
  const score = wrapped(sayScore(game, turns).map(printable).join('\n'));
  return [printable(game.label ?? ''), ...moments, turns.map(row).join('\n'), score].filter(Boolean).join('\n\n');
}
