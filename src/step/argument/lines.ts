// An argument line by line, with a stage of the walk for each line. A chain gives every link its own line. A net names
// a removal only in the line that uses it, and cites the lines that caused it.
import { type Candidate, cellsOf, digitOf } from '../../grid/candidate.ts';
import { digitSet } from '../../grid/digits.ts';
import type { Layout } from '../../grid/layout.ts';
import { sharedGroup } from '../../grid/sight.ts';
import { type Line, leadOf } from '../explanation.ts';
import type { Link, Stage } from '../picture.ts';
import { sayCells, sayDigits, sayList } from '../wording.ts';
import { type Argument, branchesOf, chainsOf, type Inference, inOrder, type Options } from './argument.ts';
import { sayCandidates, sayClaim, sayEmptied, saySplit } from './claims.ts';
import { type Landmarks, sayOutcome, sayVictims, shownBy } from './outcomes.ts';

interface Told {
  readonly lines: Line[];
  readonly walk: Stage[];
  readonly landmarks: Landmarks;
}

/** What is known under one supposition, and under those around it. */
interface Scope {
  readonly depth: number;
  readonly numbers: Map<Inference, number>;
  /** The lines of each inner argument told so far: "lines 9 to 13". */
  readonly spans: Map<Argument, string>;
  readonly drawn: Inference[];
}

/** The inferences of an argument's branch that get a line. The rest are removals, named where they are used. */
export function withLines(argument: Argument, at: number): Inference[] {
  const branch = branchesOf(argument)[at];
  if (chainsOf(argument)) return inOrder(branch);
  const stated = argument.kind === 'contradiction' && argument.emptied ? [] : branch.ends;
  return inOrder(branch).filter((item) => item.reason.kind !== 'excluded' || stated.includes(item));
}

export function tellLines(layout: Layout, argument: Argument): Told {
  const narrator = new Narrator(layout);
  const landmarks = narrator.tell(argument, { depth: -1, numbers: new Map(), spans: new Map(), drawn: [] });
  return { lines: narrator.lines, walk: narrator.walk, landmarks };
}

class Narrator {
  readonly lines: Line[] = [];
  readonly walk: Stage[] = [];
  private readonly layout: Layout;
  /** The names of the facts that some line has used. */
  private readonly used = new Set<string | undefined>();
  private count = 0;
  private branch = -1;
  private current: Scope | undefined;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  /** `unspoken` are the outer removals that an inner argument takes for granted. */
  tell(argument: Argument, outer: Scope, unspoken: readonly Inference[] = []): Landmarks {
    const { layout } = this;
    const first = this.count + 1;
    let last: number[] = [];
    const isChain = chainsOf(argument) !== undefined;
    const branches = branchesOf(argument);
    for (const [at, branch] of branches.entries()) {
      const scope: Scope = {
        depth: outer.depth + 1,
        numbers: new Map(outer.numbers),
        spans: new Map(outer.spans),
        drawn: [...outer.drawn],
      };
      const isInner = scope.depth > 0;
      if (at === 0 && unspoken.length > 0)
        this.add(scope, `Already ruled out: ${this.citing(scope, unspoken)}.`, unspoken);
      if (at === 0 && isInner && argument.kind === 'cases') {
        this.add(
          scope,
          saySplit(
            layout,
            argument.split,
            branches.map(({ start }) => start),
          ),
          [],
        );
      }
      for (const inference of withLines(argument, at)) {
        if (scope.numbers.has(inference)) continue;
        const suppose = at > 0 ? 'Suppose instead that' : isInner ? 'Suppose also that' : 'Suppose';
        const text =
          inference === branch.start
            ? `${suppose} ${sayClaim(layout, inference)}.`
            : this.sentence(scope, inference, isChain);
        scope.numbers.set(inference, ++this.count);
        this.add(
          scope,
          text,
          inference.reason.kind === 'inner' ? [{ ...inference, premises: [] }] : [...inference.premises, inference],
          this.count,
        );
      }
      last = branch.ends.flatMap((end) => scope.numbers.get(end) ?? []).sort((a, b) => a - b);
      if (argument.kind === 'contradiction' && argument.emptied) {
        this.add(scope, this.deadEnd(scope, argument.emptied, branch.ends), branch.ends);
      } else if (isInner && at === branches.length - 1)
        this.add(scope, sayOutcome(layout, argument, { first, last }), []);
    }
    return { first, last };
  }

  /** A change of scope starts a branch of the walk, whose first stage shows all that is known there. */
  private add(scope: Scope, text: string, inferences: readonly Inference[], number?: number): void {
    const fresh = inferences.filter((item) => !scope.numbers.has(item) || scope.numbers.get(item) === number);
    scope.drawn.push(...fresh);
    const shown = scope === this.current ? fresh : scope.drawn;
    if (scope !== this.current) this.branch++;
    this.current = scope;
    const line: Line = { text, ...(number && { number }), ...(scope.depth > 0 && { depth: scope.depth }) };
    const those = (on: boolean): Candidate[] => [
      ...new Set(shown.flatMap((item) => (item.on === on ? item.candidates : []))),
    ];
    this.lines.push(line);
    this.walk.push({
      branch: this.branch,
      text: leadOf(line) + text,
      on: those(true),
      off: those(false),
      links: fresh.flatMap(linksInto),
    });
  }

  private sentence(scope: Scope, inference: Inference, isChain: boolean): string {
    const { layout } = this;
    const { reason, candidates, premises } = inference;
    const claim = sayClaim(layout, inference);
    if (reason.kind === 'inner') return `Then ${claim}${this.inner(scope, inference, reason.argument)}`;
    const cited = isChain ? '' : this.citation(scope, premises);
    if (reason.kind === 'cell') return `Then ${claim}, its last candidate${cited}.`;
    if (reason.kind === 'house')
      return `Then ${claim}, its last ${candidates.length > 1 ? 'places' : 'place'} in ${reason.house.name}${cited}.`;
    if (reason.kind !== 'rule') return `So ${claim}: ${sayExclusion(layout, inference)}${cited}.`;
    const isKnown = this.used.has(reason.fact?.name);
    this.used.add(reason.fact?.name);
    return `Then ${claim}: ${(isKnown && reason.again) || reason.text}${cited}.`;
  }

  /** Tells an inner argument, unless it has been told, and gives the end of the line that rests on it. */
  private inner(scope: Scope, { on, candidates, premises }: Inference, argument: Argument): string {
    if (!scope.spans.has(argument)) {
      const spoken = new Set(branchesOf(argument).flatMap(inOrder));
      const first = this.count + 1;
      this.tell(
        argument,
        scope,
        premises.filter((premise) => !spoken.has(premise)),
      );
      scope.spans.set(argument, sayLines(first, this.count));
    }
    const span = scope.spans.get(argument);
    const shown = shownBy(argument);
    if (shown) return shown.on === on ? `, by ${span}.` : `: by ${span}, ${sayClaim(this.layout, shown)}.`;
    return `, by ${span}. ${sayVictims(this.layout, argument, candidates)
      .map(({ text }) => text)
      .join(' ')}`.trimEnd();
  }

  /** The premises by the line that states or causes each, in the order of the lines. */
  private byLine({ numbers }: Scope, premises: readonly Inference[]): [line: number, lost: Candidate[]][] {
    const lost = new Map<number, Candidate[]>();
    for (const premise of premises) {
      const line = numbers.get(premise) ?? numbers.get(premise.premises[0]) ?? 0;
      lost.set(line, [...(lost.get(line) ?? []), ...premise.candidates]);
    }
    return [...lost].sort(([a], [b]) => a - b);
  }

  /** A line that follows from the one before it alone needs none. */
  private citation(scope: Scope, premises: readonly Inference[]): string {
    const lines = this.byLine(scope, premises).map(([line]) => line);
    if (lines.every((line) => line === this.count)) return '';
    return ` (line${lines.length > 1 ? 's' : ''} ${sayList(lines)})`;
  }

  private deadEnd(scope: Scope, emptied: Options, ends: readonly Inference[]): string {
    const left = sayEmptied(this.layout, emptied);
    if (emptied.kind !== 'fact') {
      const options = this.byLine(scope, ends).map(([line, lost]) => {
        const named =
          emptied.kind === 'cell'
            ? sayDigits(digitSet(lost.map(digitOf)), 'or')
            : sayCells(this.layout, cellsOf(lost), 'or');
        return `not ${named} (line ${line})`;
      });
      return `That leaves ${left}: ${options.join(', ')}.`;
    }
    // For a sum, the digit that a cell holds says more than those that it has lost.
    const placed = emptied.narrows ? [...new Set(ends.flatMap((end) => placementBehind(end) ?? []))] : [];
    const filled = cellsOf(placed.flatMap(({ candidates }) => candidates));
    const lost = ends.filter(({ candidates }) => cellsOf(candidates).some((cell) => !filled.includes(cell)));
    const clauses = [
      placed.length > 0 && `puts ${this.citing(scope, placed)}`,
      lost.length > 0 && `rules out ${this.citing(scope, lost)}`,
    ];
    return `That ${clauses.filter(Boolean).join(', ')}, and so leaves ${left}.`;
  }

  /** "4 in r1c2 (line 1) and 7 in r5c5 (line 3)" */
  private citing(scope: Scope, premises: readonly Inference[]): string {
    return sayList(
      this.byLine(scope, premises).map(([line, items]) => `${sayCandidates(this.layout, items, 'and')} (line ${line})`),
    );
  }
}

/** The placement that makes this removal in its own cell, if that is its cause. */
function placementBehind({ candidates, reason, premises: [by] }: Inference): Inference | undefined {
  const isOwn = reason.kind === 'excluded' && cellsOf([...by.candidates, ...candidates]).length === 1;
  return isOwn && by.candidates.length === 1 ? by : undefined;
}

function sayLines(first: number, last: number): string {
  return first === last ? `line ${first}` : `lines ${first} ${last === first + 1 ? 'and' : 'to'} ${last}`;
}

/** A removal that is only a part of its premise is no link. */
function linksInto({ on, candidates, premises }: Inference): Link[] {
  return premises
    .filter((premise) => !candidates.every((item) => premise.candidates.includes(item)))
    .map((premise) => ({ from: premise.candidates, to: candidates, strong: on }));
}

function sayExclusion(layout: Layout, { candidates, premises: [premise] }: Inference): string {
  const both = [...candidates, ...premise.candidates];
  const digits = sayDigits(digitSet(premise.candidates.map(digitOf)), 'or');
  if (cellsOf(both).length === 1) return `it is already ${digits}`;
  if (new Set(both.map(digitOf)).size > 1)
    return `that would clash with ${sayCandidates(layout, premise.candidates, 'or')}`;
  const group = sharedGroup(layout, cellsOf(both));
  if (group) return `${group.name} already has its ${digits}`;
  return `${candidates.length > 1 ? 'they see' : 'it sees'} the ${digits} in ${sayCells(layout, cellsOf(premise.candidates), 'or')}`;
}
