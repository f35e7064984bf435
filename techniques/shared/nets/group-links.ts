// Group nodes in a forcing chain. One true node may take several places from a digit in a house, and what is left may
// be one place, or a group where another house crosses. Either way the link has one cause, and so it is still a chain.
import type { Candidate } from '../../../src/grid/candidate.ts';
import { isSingle } from '../../../src/grid/digits.ts';
import { excludedBy } from '../../../src/step/victims.ts';
import { type Choice, candidatesOf } from './choices.ts';
import { type Crossing, crossingHolding } from './crossings.ts';
import { MOST_GROUPS, Rule, SETTLED, type Trail } from './trail.ts';

/** The options that one node leaves a choice: a single one, or a group in a crossing. */
interface GroupLink {
  readonly choice: Choice;
  readonly kept: number;
  readonly crossing: Crossing | undefined;
  /** The links that start from its own node, once they are known. */
  onward: readonly GroupLink[] | undefined;
  /** The supposition under which it last joined the queue. */
  queuedIn: number;
}

export class GroupLinks {
  private readonly trail: Trail;
  /** Links depend only on the position before any supposition, so each is made once. */
  private readonly known = new Map<number, GroupLink>();
  private readonly fromCandidate: (readonly GroupLink[] | undefined)[] = [];
  /** The links that wait their turn, and the deduction that each rests on. */
  private readonly waiting: GroupLink[] = [];
  private readonly causes: number[] = [];
  private head = 0;
  private end = 0;
  private supposition = 0;
  private groups = 0;

  constructor(trail: Trail) {
    this.trail = trail;
  }

  clear(): void {
    this.head = this.end = this.groups = 0;
    this.supposition++;
  }

  /** Queues the links that start from a deduction about one candidate. A group's are queued when it is made. */
  linkFrom(cause: number): void {
    const { trail, fromCandidate } = this;
    if (trail.rule[cause] === Rule.locked) return;
    const item = trail.subject(cause);
    if (trail.rule[cause] === Rule.denied) this.queue(this.linksAfter([item]), cause);
    else {
      fromCandidate[item] ??= this.linksAfter(excludedBy(trail.board, item));
      this.queue(fromCandidate[item], cause);
    }
  }

  /** Makes the deduction of the next link that adds something. False if there is none. */
  follow(): boolean {
    const { trail } = this;
    const { left, start, choices } = trail;
    while (this.head < this.end) {
      const cause = this.causes[this.head];
      const link = this.waiting[this.head++];
      const { choice, kept, crossing } = link;
      if (left[choice] === 0 || left[choice] >= SETTLED) continue;
      if (!crossing) trail.force(choice, cause);
      else if (left[crossing.choice] >= SETTLED || this.groups++ >= MOST_GROUPS) continue;
      else {
        trail.begin(Rule.locked, choice, kept, cause);
        trail.removeOptions(crossing.choice, left[crossing.choice] & crossing.outside);
        link.onward ??= this.linksAfter(
          candidatesOf(choices, crossing.choice, start.left[crossing.choice] & crossing.outside),
        );
        this.queue(link.onward, trail.deductions - 1);
      }
      return true;
    }
    return false;
  }

  private queue(links: readonly GroupLink[], cause: number): void {
    for (let at = 0; at < links.length; at++) {
      if (links[at].queuedIn === this.supposition) continue;
      links[at].queuedIn = this.supposition;
      this.causes[this.end] = cause;
      this.waiting[this.end++] = links[at];
    }
  }

  /** The links that the loss of these candidates makes. A group that would remove nothing is none. */
  private linksAfter(lost: readonly Candidate[]): GroupLink[] {
    const { layout, start, choices } = this.trail;
    const { stride, choiceCount, choiceAt, optionBit } = choices;
    const narrowed = new Map<Choice, number>();
    for (const item of lost) {
      for (let at = item * stride, end = at + choiceCount[item]; at < end; at++) {
        narrowed.set(choiceAt[at], (narrowed.get(choiceAt[at]) ?? start.left[choiceAt[at]]) & ~optionBit[at]);
      }
    }
    const links: GroupLink[] = [];
    narrowed.forEach((kept, choice) => {
      const crossing = kept & (kept - 1) ? crossingHolding(layout, choice, kept) : undefined;
      if (!isSingle(kept) && !(crossing && start.left[crossing.choice] & crossing.outside)) return;
      const key = choice * SETTLED + kept;
      const link = this.known.get(key) ?? { choice, kept, crossing, onward: undefined, queuedIn: 0 };
      this.known.set(key, link);
      links.push(link);
    });
    return links;
  }
}
