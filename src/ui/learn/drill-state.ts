import { type Candidate, cellOf, type Effects } from '../../grid/candidate.ts';
import type { DrillOutcome } from '../../learn/history.ts';
import type { Verdict } from '../../learn/judge.ts';
import type { ExplainedStep } from '../../step/explained.ts';

export type AnswerMark = 'placed' | 'removed';

/** One drill, as far as the learner has got with it. */
export interface DrillState {
  readonly marks: ReadonlyMap<Candidate, AnswerMark>;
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
  | { readonly type: 'mark'; readonly item: Candidate; readonly turns: readonly AnswerMark[] }
  | { readonly type: 'clear'; readonly cell: number }
  | { readonly type: 'hint' }
  | { readonly type: 'show'; readonly step: ExplainedStep }
  | { readonly type: 'verdict'; readonly verdict: Verdict };

/** Where to look, and then the pattern. */
export const MOST_HINTS = 2;

export const NEW_DRILL: DrillState = { marks: new Map(), hints: 0 };

export function answerOf({ marks }: DrillState): Effects {
  const marked = (as: AnswerMark): Candidate[] => [...marks.keys()].filter((item) => marks.get(item) === as);
  return { placements: marked('placed'), eliminations: marked('removed') };
}

export function drillAfter(state: DrillState, event: DrillEvent): DrillState {
  const { outcome, hints } = state;
  switch (event.type) {
    case 'mark': {
      const { item, turns } = event;
      const now = state.marks.get(item);
      const mark = turns.at(now ? turns.indexOf(now) + 1 : 0);
      // A cell takes one digit, so placing another is a change of mind.
      const isReplaced = ([other, as]: [Candidate, AnswerMark]): boolean =>
        other === item || (mark === 'placed' && as === 'placed' && cellOf(other) === cellOf(item));
      const marks = new Map([...state.marks].filter((entry) => !isReplaced(entry)));
      if (mark) marks.set(item, mark);
      return { ...state, marks, objection: undefined };
    }
    case 'clear':
      return { ...state, marks: new Map([...state.marks].filter(([item]) => cellOf(item) !== event.cell)) };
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
      const marks = new Map([...state.marks].filter(([item]) => !verdict.faulty.includes(item)));
      return { ...state, marks, objection: verdict, outcome: outcome ?? 'missed' };
    }
  }
}
