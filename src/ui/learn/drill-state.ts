import { type Candidate, cellOf, type Effects } from '../../grid/candidate.ts';
import { type History, present, startHistory, withMove, woundTo } from '../../learn/game/history.ts';
import type { DrillOutcome } from '../../learn/history.ts';
import type { Verdict } from '../../learn/judge.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import type { Mark } from '../../step/marking.ts';

export type AnswerMark = 'placed' | 'removed';

/** What the learner has put on the board. Only the marks are the answer. */
export interface Work {
  readonly marks: ReadonlyMap<Candidate, AnswerMark>;
  readonly candidates: ReadonlyMap<Candidate, Mark>;
  readonly cells: ReadonlyMap<number, Mark>;
}

/** One drill, as far as the learner has got with it. */
export interface DrillState {
  readonly history: History<Work>;
  /** How many hints have been given. */
  readonly hints: number;
  /** What was wrong with the last answer, or lacking from it. */
  readonly objection?: Exclude<Verdict, { kind: 'right' }>;
  /** The step that ended the drill, and whether the learner found it. */
  readonly ending?: { readonly step: ExplainedStep; readonly isFound: boolean };
  /** Only the first try counts, so this never changes once it is set. */
  readonly outcome?: DrillOutcome;
}

export type DrillEvent =
  /** `turns` are the marks that one press after another gives, before the last takes the mark off. */
  | { readonly type: 'mark'; readonly items: readonly Candidate[]; readonly turns: readonly AnswerMark[] }
  | {
      readonly type: 'colour';
      readonly kind: 'candidates' | 'cells';
      readonly items: readonly number[];
      readonly as: Mark;
    }
  | { readonly type: 'clear'; readonly cells: readonly number[] }
  | { readonly type: 'wind'; readonly state: number }
  | { readonly type: 'hint' | 'wipe' }
  | { readonly type: 'show'; readonly step: ExplainedStep }
  | { readonly type: 'verdict'; readonly verdict: Verdict };

/** Where to look, and then the pattern. */
export const MOST_HINTS = 2;

const NO_COLOURS = { candidates: new Map(), cells: new Map() };

export const NEW_DRILL: DrillState = { history: startHistory({ marks: new Map(), ...NO_COLOURS }), hints: 0 };

export function answerOf({ history }: DrillState): Effects {
  const { marks } = present(history);
  const marked = (as: AnswerMark): Candidate[] => [...marks.keys()].filter((item) => marks.get(item) === as);
  return { placements: marked('placed'), eliminations: marked('removed') };
}

function without<Value>(
  map: ReadonlyMap<number, Value>,
  goes: (key: number, value: Value) => boolean,
): Map<number, Value> {
  return new Map([...map].filter(([key, value]) => !goes(key, value)));
}

export function drillAfter(state: DrillState, event: DrillEvent): DrillState {
  const { history, outcome, hints } = state;
  const work = present(history);
  const worked = (change: Partial<Work>): DrillState => ({
    ...state,
    history: withMove(history, { ...work, ...change }),
    objection: undefined,
  });
  switch (event.type) {
    case 'mark': {
      const { items, turns } = event;
      const now = work.marks.get(items[0]);
      const mark = turns.at(now ? turns.indexOf(now) + 1 : 0);
      // A cell takes one digit, so placing another is a change of mind.
      const isReplaced = (other: Candidate, as: AnswerMark): boolean =>
        items.includes(other) || (mark === 'placed' && as === 'placed' && items.map(cellOf).includes(cellOf(other)));
      const marks = without(work.marks, isReplaced);
      if (mark) for (const item of items) marks.set(item, mark);
      return worked({ marks });
    }
    case 'colour': {
      const { kind, items, as } = event;
      const colours = without(work[kind], (item) => items.includes(item));
      if (items.some((item) => work[kind].get(item) !== as)) for (const item of items) colours.set(item, as);
      return worked({ [kind]: colours });
    }
    case 'clear': {
      const isInside = (item: Candidate): boolean => event.cells.includes(cellOf(item));
      const cells = without(work.cells, (cell) => event.cells.includes(cell));
      return worked({ marks: without(work.marks, isInside), candidates: without(work.candidates, isInside), cells });
    }
    case 'wipe':
      return worked(NO_COLOURS);
    case 'wind':
      return { ...state, history: woundTo(history, event.state), objection: undefined };
    case 'hint':
      return { ...state, hints: Math.min(hints + 1, MOST_HINTS), objection: undefined };
    case 'show':
      return { ...state, ending: { step: event.step, isFound: false }, outcome: outcome ?? 'shown' };
    case 'verdict': {
      const { verdict } = event;
      if (verdict.kind === 'partial') return { ...state, objection: verdict };
      if (verdict.kind === 'right') {
        return {
          ...state,
          ending: { step: verdict.step, isFound: true },
          outcome: outcome ?? (hints ? 'hinted' : 'unaided'),
        };
      }
      // The wrong marks come off, so that what stays on the board is right.
      const marks = without(work.marks, (item) => verdict.faulty.includes(item));
      return { ...worked({ marks }), objection: verdict, outcome: outcome ?? 'missed' };
    }
  }
}
