import { isSingleStep, levelRank } from '../../step/technique.ts';
import type { Named, Turn } from './review.ts';

type MomentKind = 'mistake' | 'hinted' | 'guess' | 'slow' | 'find';

/** A turn that has something to teach. */
export interface KeyMoment {
  /** Its index among the turns. */
  readonly at: number;
  readonly kind: MomentKind;
  readonly lesson: Named;
}

const MOMENTS = 3;
const WEIGHTS: Readonly<Record<MomentKind, number>> = { mistake: 40, hinted: 30, guess: 28, slow: 20, find: 0 };
/** A turn is slow if it took this many times the game's usual, and at least so long. */
const SLOW = { times: 3, milliseconds: 20_000 };
const RULES: Named = { technique: 'rules', name: 'The rules' };

/** Tells whether one of a game's turns took much longer than the others. */
export function slownessIn(turns: readonly Turn[]): (turn: Turn) => boolean {
  const times = turns.flatMap(({ milliseconds }) => milliseconds || []).sort((a, b) => a - b);
  const least = Math.max(SLOW.milliseconds, SLOW.times * (times[times.length >> 1] ?? 0));
  return ({ milliseconds = 0 }) => milliseconds >= least;
}

/** What would have served: the step that was hinted or found, a single step against a mistake, or else what was open. */
export function lessonOf({ verdict, hint, reason, open }: Turn): Named {
  if (verdict === 'hinted' && hint) return hint;
  const isPlain = verdict === 'mistake' ? reason?.names.length === 1 : verdict !== 'guess';
  const isClash = verdict === 'mistake' && !reason;
  return (isClash ? undefined : isPlain ? reason : open)?.hardest ?? open?.hardest ?? RULES;
}

/** The turns that teach most, best first: mistakes, hints, guesses and long searches, and failing those the best finds. */
export function momentsOf(turns: readonly Turn[]): KeyMoment[] {
  const isSlow = slownessIn(turns);
  const longest = Math.max(1, ...turns.map(({ milliseconds = 0 }) => milliseconds));
  const left = turns.flatMap((turn, at) => {
    const { verdict, reason, open, wasMisled, milliseconds = 0 } = turn;
    if (verdict === 'filled') return [];
    const kind: MomentKind = verdict !== 'reasoned' ? verdict : isSlow(turn) ? 'slow' : 'find';
    const step = (kind === 'find' ? reason : open)?.hardest;
    const level = step && !isSingleStep(step) ? 1 + levelRank(step.level) : 0;
    // What was done on a board with a mistake on it says more of that mistake than of the player.
    const weight = WEIGHTS[kind] + 3 * level + (5 * milliseconds) / longest - (wasMisled ? 25 : 0);
    return { at, kind, lesson: lessonOf(turn), weight };
  });
  const moments: KeyMoment[] = [];
  while (moments.length < MOMENTS && left.length > 0) {
    const [{ weight: _, ...best }] = left.sort((a, b) => b.weight - a.weight).splice(0, 1);
    moments.push(best);
    // The same again teaches less.
    for (const other of left) {
      other.weight -= (other.kind === best.kind ? 8 : 0) + (other.lesson.technique === best.lesson.technique ? 8 : 0);
    }
  }
  return moments;
}
