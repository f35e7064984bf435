// The search for the best deduction from whole trails: one that ends in a contradiction, or several that cover every
// case and agree on a node. The winner has the fewest nodes, then the earliest kind, then was met first.
import { cellOf } from '../../../src/grid/candidate.ts';
import type { Budget } from '../../../src/step/budget.ts';
import type { Finding } from '../../../src/step/technique.ts';
import { concluding, type Net } from './argument.ts';
import { type Choice, type Links, type Node, truthOf } from './links.ts';
import { lengthRating } from './rated.ts';
import { type Reach, Trail } from './trail.ts';

const KINDS = ['double', 'cell', 'region', 'contradiction'] as const satisfies Net['kind'][];
const [DOUBLE, CELL, REGION, CONTRADICTION] = KINDS.keys();

/** More nodes than any deduction has. */
const UNBOUNDED = 1 << 20;

interface Winner {
  readonly kind: number;
  readonly assumptions: readonly Node[];
  readonly conclusion: Node;
  /** The cell or house whose candidates are the assumptions. */
  readonly choice?: Choice;
}

/** The trail from each true candidate, by its number, and one more for any assumption that need not be kept. */
const trails: Trail[] = [];

class NetSearch {
  winner: Winner | undefined;
  nodes = UNBOUNDED;
  private work = 0;
  private readonly followed: Uint8Array;
  private readonly links: Links;
  private readonly reach: Reach;

  constructor(links: Links, reach: Reach) {
    this.links = links;
    this.reach = reach;
    this.followed = new Uint8Array(links.candidates.length);
    while (trails.length <= links.candidates.length) trails.push(new Trail());
  }

  run(budget: Budget): void {
    const { board, members } = this.links;
    for (let cell = 0; cell < board.layout.cellCount; cell++) {
      if (members[cell].length < (this.reach.dynamic ? 2 : 3)) continue;
      this.work = 0;
      for (const number of members[cell]) this.tryCandidate(number);
      if (!this.reach.oneDigit) this.tryChoice(CELL, cell);
      if (!budget.spend(this.work)) return;
    }
  }

  follow(start: Node, trail: Trail = trails[this.followed.length]): Trail {
    this.work += trail.follow(this.links, this.reach, start, this.nodes).work;
    return trail;
  }

  private trailFrom(number: number): Trail {
    if (!this.followed[number]) this.follow(2 * number + 1, trails[number]);
    this.followed[number] = 1;
    return trails[number];
  }

  private wins(nodes: number, kind: number): boolean {
    return nodes < this.nodes || (nodes === this.nodes && kind < (this.winner?.kind ?? 0));
  }

  private tryCandidate(number: number): void {
    const { candidates, choices, choicesFrom, members } = this.links;
    if (this.reach.dynamic) {
      const both = [this.trailFrom(number), this.follow(2 * number)];
      for (const trail of both) this.tryContradiction(trail);
      if (this.reach.oneDigit) return;
      if (members[cellOf(candidates[number])].length > 2) this.tryAgreement(DOUBLE, both);
    }
    for (let at = choicesFrom[number] + 1; at < choicesFrom[number + 1]; at++) {
      const places = members[choices[at]];
      if (places[0] === number && places.length > 1) this.tryChoice(REGION, choices[at]);
    }
  }

  private tryContradiction(trail: Trail): void {
    const { clash, order } = trail;
    if (clash < 0) return;
    const nodes = trail.sizeOf(clash) + trail.sizeOf(clash ^ 1);
    if (!this.wins(nodes, CONTRADICTION)) return;
    this.nodes = nodes;
    this.winner = { kind: CONTRADICTION, assumptions: [order[0]], conclusion: order[0] ^ 1 };
  }

  private tryChoice(kind: number, choice: Choice): void {
    this.tryAgreement(
      kind,
      this.links.members[choice].map((number) => this.trailFrom(number)),
      choice,
    );
  }

  private tryAgreement(kind: number, branches: readonly Trail[], choice?: Choice): void {
    const { order, length } = branches[0];
    const second = branches[1].depth;
    for (let on = 1; on >= 0; on--) {
      for (let at = 0; at < length; at++) {
        const node = order[at];
        if (!second[node] || (node & 1) !== on) continue;
        const nodes = this.winningCount(kind, branches, node);
        if (!nodes) continue;
        this.nodes = nodes;
        this.winner = { kind, assumptions: branches.map((trail) => trail.order[0]), conclusion: node, choice };
      }
    }
  }

  /** The sum of a node's sizes, or 0 if some branch lacks it or it cannot win. Depths stand in until sizes are needed. */
  private winningCount(kind: number, branches: readonly Trail[], node: Node): number {
    let nodes = 0;
    for (let at = 0; at < branches.length; at++) {
      if (!branches[at].depth[node]) return 0;
      nodes += branches[at].depth[node];
    }
    for (let at = 0; at < branches.length && this.wins(nodes, kind); at++) {
      nodes += branches[at].sizeOf(node) - branches[at].depth[node];
    }
    return this.wins(nodes, kind) ? nodes : 0;
  }
}

export function bestNet(links: Links, reach: Reach, rating: number, budget: Budget): Finding<Net>[] {
  const search = new NetSearch(links, reach);
  search.run(budget);
  if (!search.winner || budget.exhausted) return [];
  const { kind, assumptions, conclusion, choice } = search.winner;
  const branches = assumptions.map((start) => {
    const trail = search.follow(start);
    return trail.movesTo(kind === CONTRADICTION ? [trail.clash ^ 1, trail.clash] : [conclusion]);
  });
  const pattern = { kind: KINDS[kind], branches, cases: choice === undefined ? undefined : truthOf(links, choice) };
  const effects = concluding({ on: (conclusion & 1) === 1, candidate: links.candidates[conclusion >> 1] });
  return [{ ...effects, pattern, rating: rating + lengthRating(search.nodes) }];
}
