// A review in sentences, for the screen and the command alike.
import { cellOf, digitOf } from '../../grid/candidate.ts';
import { hasDigit } from '../../grid/digits.ts';
import { layoutOf } from '../../grid/layout.ts';
import { sayHolder } from '../../step/holder.ts';
import { noteEffects } from '../../step/notation.ts';
import { capitalised, counted, sayCandidate, sayList } from '../../step/wording.ts';
import { type Game, isSolved, sayClock } from '../game/game.ts';
import { techniquesHinted } from '../game/hint.ts';
import type { KeyMoment } from './moments.ts';
import { type Reason, type Turn, techniquesUsed, type Verdict } from './review.ts';

/** More steps than this are counted, and not named. */
const MOST_NAMED = 3;

const VERDICTS: Readonly<Record<Verdict, string>> = {
  reasoned: 'by your own reasoning',
  hinted: 'with a hint',
  filled: 'filled in for you',
  guess: 'with no short reason',
  mistake: 'wrong',
};

/** `r4c7=5`, `r12c3<>8`. */
export function noteTurn({ grid, item, others, isPlaced }: Turn): string {
  const [placements, eliminations] = isPlaced ? [[item], []] : [[], [item, ...others]];
  return noteEffects(layoutOf(grid.rules), { placements, eliminations });
}

/** "5 in r4c7", "ruling out 8 in r1c3 and 2 more". */
export function sayTurn({ grid, item, others, isPlaced }: Turn): string {
  const more = others.length > 0 ? ` and ${others.length} more` : '';
  return `${isPlaced ? '' : 'ruling out '}${sayCandidate(layoutOf(grid.rules), item)}${more}`;
}

/** "Pointing, then Hidden Single". */
export function saySteps({ names, hardest }: Reason): string {
  return names.length > MOST_NAMED ? `${names.length} steps, up to ${hardest.name}` : names.join(', then ');
}

function sayWrong({ grid, item, isPlaced, reason }: Turn): string {
  const [cell, digit] = [cellOf(item), digitOf(item)];
  const fact = `${layoutOf(grid.rules).nameOf[cell]} ${isPlaced ? 'cannot' : 'must'} be ${digit}`;
  if (!hasDigit(grid.candidates[cell], digit))
    return `${fact}: ${sayHolder(grid, cell, digit) ?? 'the puzzle rules it out from the start'}.`;
  if (!reason) return `${fact}, but no short reasoning shows it.`;
  if (reason.names.length === 1 && reason.hardest.words.lines.length === 0)
    return `${fact}. ${reason.hardest.explanation}`;
  return `${fact}. That takes ${saySteps(reason)}.`;
}

/** What there is to say for a turn or against it. */
export function sayWhy(turn: Turn): string {
  const { verdict, reason, wasMisled } = turn;
  const misled = wasMisled ? ' An earlier mistake was still on the board.' : '';
  if (verdict === 'mistake') return `${sayWrong(turn)}${misled}`;
  if (verdict === 'guess') {
    const easiest = reason ? `The easiest takes ${saySteps(reason)}.` : 'The search for a longer one was given up.';
    return `It is right, but no short reason supports it. ${easiest}${misled}`;
  }
  if (!reason) return 'The search for a reason was given up.';
  return reason.names.length === 1 ? reason.hardest.explanation : `The easiest reason is ${saySteps(reason)}.`;
}

/** The easiest thing that there was to find, unless the player found just that. */
export function sayOpen({ grid, open, reason, isWrong }: Turn): string | undefined {
  if (!open || (!isWrong && open.hardest.notation === reason?.hardest.notation)) return undefined;
  const { placements } = open.hardest;
  const digit = placements.length > 0 ? `, for ${sayCandidate(layoutOf(grid.rules), placements[0])}` : '';
  return `The easiest way on was ${saySteps(open)}${digit}.`;
}

/** A heading, and what happened. It does not say where the step was, so that the position can be tried again. */
export function sayMoment({ kind, lesson }: KeyMoment, turn: Turn): [heading: string, text: string] {
  const { milliseconds, open, reason } = turn;
  const wasOpen = open ? ` There was a sure way on: ${saySteps(open)}.` : '';
  const after = milliseconds && milliseconds >= 1000 ? `, after ${sayClock(milliseconds)}` : '';
  switch (kind) {
    case 'mistake':
      return [`A mistake: ${sayTurn(turn)}`, `${sayWhy(turn)}${wasOpen}`];
    case 'hinted':
      return [`A hint: ${lesson.name}`, `You asked for a hint here, and it showed you ${lesson.name}.`];
    case 'guess':
      return [`A leap: ${sayTurn(turn)}`, `${sayWhy(turn)}${wasOpen}`];
    case 'slow':
      return [`A long search: ${sayClock(milliseconds ?? 0)}`, `Much of your time went here.${wasOpen}`];
    case 'find':
      return [`Well found: ${lesson.name}`, `You found ${reason ? saySteps(reason) : lesson.name} here${after}.`];
  }
}

/** The score of a game: a headline, and then the rest. */
export function sayScore(game: Game, turns: readonly Turn[]): string[] {
  const digits = turns.filter(({ isPlaced }) => isPlaced);
  const count = (verdict: string): number => digits.filter((turn) => turn.verdict === verdict).length;
  const [own, ...others] = Object.entries(VERDICTS);
  const rest = others.flatMap(([verdict, words]) => (count(verdict) > 0 ? `${count(verdict)} ${words}` : []));
  const struck = turns.filter(({ isPlaced, isWrong }) => isWrong && !isPlaced).length;
  const leaps = turns.filter(({ isPlaced, verdict }) => verdict === 'guess' && !isPlaced).length;
  const used = techniquesUsed(turns).map(({ name }) => name);
  const hinted = techniquesHinted(game).map(({ name, count }) => `${name} (${count})`);
  const slowest = turns.toSorted((a, b) => (b.milliseconds ?? 0) - (a.milliseconds ?? 0)).slice(0, 3);
  const spent = slowest.reduce((sum, { milliseconds = 0 }) => sum + milliseconds, 0);
  const moves = sayList(slowest.map((turn) => turns.indexOf(turn) + 1).sort((a, b) => a - b));
  return [
    `${count(own[0])} of ${counted(digits.length, 'digit')} ${own[1]}${rest.map((part) => `, ${part}`).join('')}.`,
    struck > 0 && `${capitalised(counted(struck, 'true digit'))} ruled out.`,
    leaps > 0 && `${counted(leaps, 'removal')} with no short reason.`,
    `${isSolved(game) ? 'Solved in' : 'Unfinished after'} ${sayClock(game.milliseconds)}${
      spent >= 1000 && turns.length > slowest.length ? `, of which ${sayClock(spent)} went on moves ${moves}` : ''
    }.`,
    used.length > 0 && `Used unaided: ${used.join(', ')}.`,
    hinted.length > 0 && `Hints: ${hinted.join(', ')}.`,
    game.stepperVisits > 0 && 'The stepper was opened, so nothing counts as unaided.',
  ].filter((line) => line !== false);
}
