import { counted } from '../step/wording.ts';
import type { DrillOutcome, History } from './history.ts';
import type { Chapter, Topic } from './outline.ts';

/** How far a learner has got with one lesson. */
interface Standing {
  readonly isRead: boolean;
  readonly tried: number;
  readonly unaided: number;
  /** One more for each drill solved unaided, one fewer for each miss; from 0 to `POINTS_TO_PASS`. */
  readonly points: number;
  /** How many reviews in a row have gone well. */
  readonly stage: number;
  /** The day of the next review, once a drill has been tried. */
  readonly due?: number;
}

export const POINTS_TO_PASS = 3;
/** The days to the next review, by stage. */
const INTERVALS = [1, 3, 7, 16, 35, 90];
const MINUTES_A_DAY = 24 * 60;
const FRESH: Standing = { isRead: false, tried: 0, unaided: 0, points: 0, stage: 0 };

/** Days turn at the learner's own midnight. */
function dayOf(time: Date): number {
  return Math.floor((time.getTime() / 60_000 - time.getTimezoneOffset()) / MINUTES_A_DAY);
}

function after(standing: Standing, outcome: DrillOutcome, today: number): Standing {
  const { points, stage, due = today } = standing;
  const tried = { ...standing, tried: standing.tried + 1 };
  if (outcome === 'hinted') return { ...tried, stage: Math.max(0, stage - 1), due: today + 1 };
  if (outcome !== 'unaided') return { ...tried, points: Math.max(0, points - 1), stage: 0, due: today };
  // Practice ahead of time does not put a review off: only remembering after a gap shows that it has stuck.
  const schedule = today >= due && { stage: stage + 1, due: today + INTERVALS[Math.min(stage, INTERVALS.length - 1)] };
  return { ...tried, unaided: standing.unaided + 1, points: Math.min(POINTS_TO_PASS, points + 1), ...schedule };
}

/** What a history comes to at one moment. */
export class Progress {
  private readonly standings = new Map<string, Standing>();
  private readonly today: number;

  constructor({ lessons, drills }: History, now: Date) {
    this.today = dayOf(now);
    for (const { id } of lessons) this.standings.set(id, { ...FRESH, isRead: true });
    for (const { id, outcome, at } of drills) this.standings.set(id, after(this.of(id), outcome, dayOf(new Date(at))));
  }

  of(id: string): Standing {
    return this.standings.get(id) ?? FRESH;
  }

  /** Its drills are passed, or it has none and has been read, or it is a puzzle and has been solved. */
  isDone({ id, hasDrills }: Topic): boolean {
    return hasDrills ? this.of(id).points === POINTS_TO_PASS : this.of(id).isRead;
  }

  doneIn({ topics }: Chapter): number {
    return topics.filter((topic) => this.isDone(topic)).length;
  }

  /** The first of these that is still to do, or else the first. */
  nextIn(topics: readonly Topic[]): Topic {
    return topics.find((topic) => !this.isDone(topic)) ?? topics[0];
  }

  /** The ids of the techniques whose drills are passed. */
  passed(): string[] {
    return [...this.standings].filter(([, { points }]) => points === POINTS_TO_PASS).map(([id]) => id);
  }

  isDue({ id }: Topic): boolean {
    return (this.of(id).due ?? Number.POSITIVE_INFINITY) <= this.today;
  }

  /** The techniques to review today, weakest first. */
  review(topics: readonly Topic[]): Topic[] {
    const byWeakness = (a: Standing, b: Standing): number => a.points - b.points || a.stage - b.stage;
    return topics
      .filter((topic) => topic.hasDrills && this.isDue(topic))
      .sort((a, b) => byWeakness(this.of(a.id), this.of(b.id)));
  }

  /** A dot for each point: `●●○`. */
  dots(id: string): string {
    return '●'.repeat(this.of(id).points).padEnd(POINTS_TO_PASS, '○');
  }

  /** "2 of 3 drills solved unaided. Review in 3 days." */
  say({ id, isPuzzle }: Topic): string {
    const { isRead, tried, unaided, due } = this.of(id);
    if (isPuzzle) return isRead ? 'Solved.' : 'Not solved yet.';
    if (due === undefined) return isRead ? 'Read.' : 'Not started.';
    const days = due - this.today;
    const when = days <= 0 ? 'is due' : days === 1 ? 'tomorrow' : `in ${days} days`;
    return `${unaided} of ${counted(tried, 'drill')} solved unaided. Review ${when}.`;
  }
}
