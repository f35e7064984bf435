import type { Drill } from '../../learn/deal.ts';
import { needsNoMarks } from '../../learn/example.ts';
import { present } from '../../learn/game/history.ts';
import type { DrillOutcome } from '../../learn/history.ts';
import { isNotated } from '../../step/technique.ts';
import { capitalised, counted } from '../../step/wording.ts';
import { chip } from '../board/legend.ts';
import { sayColours } from '../board/tools.ts';
import type { BoardView } from '../board/view.ts';
import type { Note } from '../frame/note.tsx';
import { stepNote } from '../stepper/step.ts';
import type { Theme } from '../theme.ts';
import { type AnswerMark, type DrillState, MOST_HINTS } from './drill-state.ts';

const PRAISE: Readonly<Record<DrillOutcome, string>> = {
  unaided: 'Right!',
  hinted: 'Right, with a hint:',
  missed: 'Right, this time:',
  shown: 'The answer:',
};

const NO_DOT = 'Only a first try with no hint earns a dot.';

/** The marks that a digit's key gives in turn, the likelier first. On a board with no pencil marks there is nothing to remove. */
export function markTurns(drill: Drill, isAny: boolean): AnswerMark[] {
  if (needsNoMarks(drill)) return ['placed'];
  return drill.step.placements.length > 0 && !isAny ? ['placed', 'removed'] : ['removed', 'placed'];
}

export function drillView({ grid, step }: Drill, { history, hints, objection, ending }: DrillState): BoardView {
  if (ending) return { grid, picture: ending.step.picture, effects: ending.step };
  const { marks, candidates, cells } = present(history);
  const drawings = { candidates: new Map([...candidates, ...marks]), cells };
  if (objection?.kind === 'wrong') return { grid, drawings, picture: objection.picture };
  // The pattern goes under the learner's marks, which must stay in sight.
  const parts = step.picture.parts.map((part) => ({
    ...part,
    candidates: part.candidates?.filter((item) => !marks.has(item)),
  }));
  return { grid, drawings, picture: hints === MOST_HINTS ? { parts } : undefined };
}

function howToMark(theme: Theme, drill: Drill, isAny: boolean): string {
  if (needsNoMarks(drill)) return 'Move to a cell, or click it, and press the digit. Enter checks your answer.';
  const [place, remove] = [`place it (${chip(theme, 'placed', '5')})`, `remove it (${chip(theme, 'removed', '5')})`];
  const [first, second] = markTurns(drill, isAny)[0] === 'placed' ? [place, remove] : [remove, place];
  return `Move to a cell, or click it. Press a digit to ${first}, again to ${second}, or once more to unmark it. Enter checks your answer. f filters by a digit, and ${sayColours(theme)} colour.`;
}

interface Terms {
  /** Any step is right, and none is named. */
  readonly isAny: boolean;
  readonly isPassed: boolean;
  /** It goes into the learner's record. */
  readonly counts: boolean;
}

export function drillNote(theme: Theme, drill: Drill, state: DrillState, { isAny, isPassed, counts }: Terms): Note {
  const { step, simplest } = drill;
  const { hints, objection, ending, outcome = 'shown' } = state;
  if (ending) {
    const note = stepNote(theme, ending.step);
    const title = `${ending.isFound ? theme.good(PRAISE[outcome]) : PRAISE.shown} ${note.title}`;
    const passed = isPassed ? [theme.good(`You have passed ${step.name}.`)] : [];
    const dotless = counts && ending.isFound && outcome !== 'unaided' && !isPassed ? [theme.muted(NO_DOT)] : [];
    const formula = isNotated(ending.step.level) ? note.formula : undefined;
    return { ...note, title, formula, paragraphs: [...passed, ...note.paragraphs, ...dotless] };
  }
  const where = isAny ? `Try ${theme.strong(step.name)}. ${step.where}` : step.where;
  const how = theme.muted(howToMark(theme, drill, isAny));
  const hinted = [theme.lit(where), 'The pattern is drawn on the board. What follows from it?'].slice(0, hints);
  if (objection?.kind === 'partial')
    return { title: theme.warning('Keep going'), paragraphs: [...objection.paragraphs.map(theme.lit), ...hinted] };
  if (objection) {
    const others = objection.faulty.length - 1;
    const more = others > 0 ? `${capitalised(counted(others, 'other mark'))} did not follow either. ` : '';
    const advice = theme.muted(`${more}Try again, or press t for a hint.`);
    return { title: theme.bad('Not quite'), paragraphs: [...objection.paragraphs.map(theme.lit), advice] };
  }
  if (hints > 0) return { title: `Hint ${hints} of ${MOST_HINTS}`, paragraphs: [...hinted, how] };
  const task = step.placements.length > 0 ? 'fill in the digit that it places' : 'mark every candidate that it removes';
  const others = simplest ? '' : ` Simpler steps are open too, but only ${step.name} counts.`;
  const anyTask = needsNoMarks(drill) ? task : 'mark all that it removes or places';
  const ask = isAny
    ? `Find ${theme.strong('any step')} here, and ${anyTask}.`
    : `Find where ${theme.strong(step.name)} applies, and ${task}.${others}`;
  return { title: 'Your turn', paragraphs: [ask, how] };
}
