import type { Chapter, Topic } from './chapters.ts';
import type { DrillOutcome, History } from './history.ts';

/** How often a technique came up, and how often it was then found unaided. */
interface Tally {
  readonly tried: number;
  readonly unaided: number;
}

/** How far a learner has got with one lesson. */
interface Standing {
  readonly isRead: boolean;
  readonly drills: Tally;
  /** A game is unaided if it needed no hint for this technique. */
  readonly games: Tally;
  /** How the latest drill or game went. */
  readonly last?: DrillOutcome;
  /** One more for each drill or game that went unaided, one fewer for each miss; from 0 to `POINTS_TO_PASS`. */
  readonly points: number;
  /** How many reviews in a row have gone well. */
  readonly stage: number;
  /** The day of the next review, once it has come up. */
  readonly due?: number;
}

export const POINTS_TO_PASS = 3;
/** The days to the next review, by stage. */
const INTERVALS = [1, 3, 7, 16, 35, 90];
const MINUTES_A_DAY = 24 * 60;
const NONE: Tally = { tried: 0, unaided: 0 };
const FRESH: Standing = { isRead: false, drills: NONE, games: NONE, points: 0, stage: 0 };

/** Days turn at the learner's own midnight. */
function dayOf(time: Date): number {
  return Math.floor((time.getTime() / 60_000 - time.getTimezoneOffset()) / MINUTES_A_DAY);
}

function after(standing: Standing, source: 'drills' | 'games', outcome: DrillOutcome, today: number): Standing {
  const { points, stage, due = today, [source]: tally } = standing;
  const unaided = tally.unaided + Number(outcome === 'unaided');
  const tried = { ...standing, [source]: { tried: tally.tried + 1, unaided }, last: outcome };
  // A drill has just been practice, and a game has not.
  if (outcome === 'hinted')
    return { ...tried, stage: Math.max(0, stage - 1), due: today + Number(source === 'drills') };
  if (outcome !== 'unaided') return { ...tried, points: Math.max(0, points - 1), stage: 0, due: today };
  // Practice ahead of time does not put a review off: only remembering after a gap shows that it has stuck.
  const schedule = today >= due && { stage: stage + 1, due: today + INTERVALS[Math.min(stage, INTERVALS.length - 1)] };
  return { ...tried, points: Math.min(POINTS_TO_PASS, points + 1), ...schedule };
}

/** What a history comes to at one moment. */
export class Progress {
  private readonly standings = new Map<string, Standing>();
  private readonly today: number;
  readonly times: History['times'];

  constructor({ lessons, drills, games, times }: History, now: Date) {
    this.today = dayOf(now);
    this.times = times;
    for (const { id } of lessons) this.standings.set(id, { ...FRESH, isRead: true });
    const hinted = new Set(games.flatMap(({ puzzle, id, outcome }) => (outcome === 'hinted' ? puzzle + id : [])));
    const counting = games.filter(({ puzzle, id, outcome }) => outcome === 'hinted' || !hinted.has(puzzle + id));
    for (const event of [...drills, ...counting].sort((a, b) => Date.parse(a.at) - Date.parse(b.at))) {
      const { id, outcome, at } = event;
      this.standings.set(id, after(this.of(id), 'puzzle' in event ? 'games' : 'drills', outcome, dayOf(new Date(at))));
    }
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

  isDue({ id }: Pick<Topic, 'id'>): boolean {
    return (this.of(id).due ?? Number.POSITIVE_INFINITY) <= this.today;
  }

  hasDue(): boolean {
    return [...this.standings.keys()].some((id) => this.isDue({ id }));
  }

  /** Weak: it went badly last time, or has done so and is not passed yet. Strong: it is passed, and not weak. */
  gradeOf(id: string): 'weak' | 'fair' | 'strong' {
    const { last, points, drills, games } = this.of(id);
    if (last !== 'unaided') return 'weak';
    if (points === POINTS_TO_PASS) return 'strong';
    return drills.unaided + games.unaided < drills.tried + games.tried ? 'weak' : 'fair';
  }

  /** The techniques that have come up. Of equals, the weak come in the course's order and the others against it. */
  weakestFirst(topics: readonly Topic[]): Topic[] {
    const rankOf = ({ id }: Topic): number => {
      const { points, stage } = this.of(id);
      return (this.gradeOf(id) === 'weak' ? 0 : 1000) + 100 * points + Math.min(stage, INTERVALS.length);
    };
    const tried = topics.filter(({ id, hasDrills }) => hasDrills && this.of(id).last);
    const isWeak = ({ id }: Topic): boolean => this.gradeOf(id) === 'weak';
    return [...tried.filter(isWeak), ...tried.filter((topic) => !isWeak(topic)).reverse()].sort(
      (a, b) => rankOf(a) - rankOf(b),
    );
  }

  /** The technique for today's puzzle. A newcomer gets the first of the course. */
  weakest(topics: readonly Topic[]): Topic {
    return this.weakestFirst(topics)[0] ?? topics.find(({ hasDrills }) => hasDrills);
  }

  /** The techniques to review today, weakest first. */
  review(topics: readonly Topic[]): Topic[] {
    return this.weakestFirst(topics).filter((topic) => this.isDue(topic));
  }

  /** A dot for each point: `●●○`. */
  dots(id: string): string {
    return '●'.repeat(this.of(id).points).padEnd(POINTS_TO_PASS, '○');
  }

  /** "2/3 drills, 1/1 games unaided". */
  sayRecord(id: string): string {
    const parts = (['drills', 'games'] as const).flatMap((source) => {
      const { tried, unaided } = this.of(id)[source];
      return tried > 0 ? `${unaided}/${tried} ${source}` : [];
    });
    return `${parts.join(', ')} unaided`;
  }

  /** When it is next reviewed: "in 3 days". */
  sayDue(id: string): string {
    const days = (this.of(id).due ?? this.today) - this.today;
    return days <= 0 ? 'due now' : days === 1 ? 'tomorrow' : `in ${days} days`;
  }

  say({ id, isPuzzle }: Topic): string {
    const { isRead, last } = this.of(id);
    if (isPuzzle) return isRead ? 'Solved.' : 'Not solved yet.';
    if (!last) return isRead ? 'Read.' : 'Not started.';
    return `${this.sayRecord(id)}. Review ${this.sayDue(id)}.`;
  }
}
