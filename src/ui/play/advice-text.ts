import { printable } from '../../formats/printable.ts';
import { layoutOf } from '../../grid/layout.ts';
import { type Game, sheetNow } from '../../learn/game/game.ts';
import type { Hint } from '../../learn/game/hint.ts';
import { lineTo } from '../../learn/game/history.ts';
import type { Mistake } from '../../learn/game/mistakes.ts';
import { sayFixes } from '../../solver/slips.ts';
import type { Suspect } from '../../solver/suspects.ts';
import { isNotated, isSingleStep } from '../../step/technique.ts';
import { counted, sayCells, sayList, sayRemoved } from '../../step/wording.ts';
import type { Note } from '../frame/note.tsx';
import { stepNote } from '../stepper/step.ts';
import type { Theme } from '../theme.ts';
import { type Advice, FIRST_STEP_STAGE, stepAt } from './state.ts';

/** More wrong cells than this are left to the board. */
const MOST_NAMED = 6;
/** Of a pasted chain, which may come with a whole post. */
const LONGEST_SHOWN = 600;
/** A longer route is hard to hold in the head without pencil marks. */
const LONG_ROUTE = 4;

/** It names what is wrong, oldest first, and never the right digit. */
function sayFaults(game: Game, { cell, others }: Mistake): string {
  const [layout, sheet] = [layoutOf(game.puzzle.rules), sheetNow(game)];
  const named = [cell, ...others].slice(0, MOST_NAMED);
  const entries = named.filter((each) => sheet[each].digit);
  const lost = named.filter((each) => !sheet[each].digit);
  const wrong = sayList(
    entries.map((each, at) => `${at ? 'the' : 'The'} ${sheet[each].digit} in ${layout.nameOf[each]}`),
  );
  const more = others.length + 1 - named.length;
  return [
    entries.length > 0 && `${wrong} ${entries.length > 1 ? 'are' : 'is'} wrong.`,
    lost.length > 0 && `The true digit has been ruled out of ${sayCells(layout, lost)}.`,
    more > 0 && `The board marks ${counted(more, 'more cell')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function mistakeNote(theme: Theme, game: Game, mistake: Mistake, suspect: Suspect | undefined): Note {
  const { others, soundAt } = mistake;
  const instead =
    suspect && `Check your copy first: they would all be right if ${sayFixes(layoutOf(game.puzzle.rules), [suspect])}.`;
  const mend = `${theme.accent('Enter')} takes out only what is wrong.`;
  const since = lineTo(game.history, game.history.played).filter((state) => state > (soundAt ?? 0));
  const ways =
    soundAt === undefined
      ? mend
      : `${theme.accent('b')} goes back ${counted(since.length, 'move')}, to just before things went wrong. ${mend}`;
  return {
    title: theme.bad(others.length > 0 ? counted(others.length + 1, 'mistake') : 'A mistake'),
    paragraphs: [
      sayFaults(game, mistake),
      ...(instead ? [instead] : []),
      `${theme.accent('w')} shows why. ${ways}`,
    ].map(theme.lit),
  };
}

function wholeStep(theme: Theme, game: Game, { steps, granted }: Hint, index: number): Note {
  const { step, gist, cleared } = steps[index];
  const note = stepNote(theme, step);
  const isLast = index === steps.length - 1;
  const isNew = !isLast && steps.findIndex((each) => each.gist === gist) === index && index > 0;
  const layout = layoutOf(game.puzzle.rules);
  const digit = index === steps.length - 2 ? 'the digit that this yields' : 'the next step';
  const remarks = [
    index === 0 && granted.length > 0 && `Your marks have already dropped ${sayRemoved(layout, granted)}.`,
    // A single says so itself.
    cleared.length > 0 &&
      !isSingleStep(step) &&
      `This rests on an earlier removal, also struck out here: ${sayRemoved(layout, cleared)}.`,
    !isLast && `Press ${theme.accent('t')} for ${digit}.`,
  ].filter((remark) => remark !== false);
  return {
    ...note,
    formula: isNotated(step.level) ? note.formula : undefined,
    title: steps.length > 1 ? `Step ${index + 1} of ${steps.length}: ${note.title}` : note.title,
    paragraphs: [
      ...note.paragraphs,
      // After the step, which it would push out of a small panel.
      ...(isNew ? [theme.muted(gist)] : []),
      ...remarks.map((text) => theme.muted(theme.lit(text))),
    ],
  };
}

function sayChain(theme: Theme, text: string): string {
  return theme.muted(printable(text.trim().replace(/\s+/g, ' ').slice(0, LONGEST_SHOWN)));
}

function hintNote(theme: Theme, game: Game, hint: Hint, stage: number): Note {
  const index = stepAt(stage);
  if (index !== undefined) return wholeStep(theme, game, hint, index);
  const [{ step, gist }] = hint.steps;
  if (hint.own) {
    const { placements, eliminations } = step;
    const gain =
      placements.length > 0
        ? `places ${counted(placements.length, 'digit')}`
        : `removes ${counted(eliminations.length, 'candidate')}`;
    const paragraphs = [
      `Every link holds, and the chain ${gain}. Find that yourself, or press ${theme.accent('Enter')} to see it.`,
    ];
    return { title: theme.good('Your chain holds'), paragraphs, formula: sayChain(theme, hint.own) };
  }
  const technique = `${theme.strong(theme[step.level](step.name))}. ${gist}`;
  const again = (what: string): string => theme.muted(`Press ${theme.accent('t')} again for ${what}.`);
  const marks = `That is a long way without pencil marks: press ${theme.accent('m')} to see them all.`;
  return {
    title: `Hint ${stage} of ${FIRST_STEP_STAGE}`,
    corner: theme[step.level](step.level),
    paragraphs:
      stage === 1
        ? [
            technique,
            hint.steps.length > LONG_ROUTE && !game.hasAutomaticMarks ? `${hint.outlook} ${marks}` : hint.outlook,
            again('where to look'),
          ]
        : [theme.lit(step.where), technique, again('the whole step')],
  };
}

export function adviceNote(theme: Theme, game: Game, advice: Advice, suspect?: Suspect): Note {
  switch (advice.kind) {
    case 'thinking':
      if (advice.request.chain) return { title: 'Your chain', paragraphs: [theme.muted('Checking each link…')] };
      return { title: 'Hint', paragraphs: [theme.muted('Looking for the easiest way to a digit…')] };
    case 'hint':
      return hintNote(theme, game, advice.hint, advice.stage);
    case 'mistake':
      return mistakeNote(theme, game, advice.mistake, suspect);
    case 'stuck':
      return {
        title: theme.warning(advice.title),
        paragraphs: [theme.lit(printable(advice.reason))],
        formula: advice.chain && sayChain(theme, advice.chain),
      };
  }
}
