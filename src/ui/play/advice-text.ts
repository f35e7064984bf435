import { printable } from '../../formats/printable.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Hint } from '../../learn/game/coach.ts';
import type { Game } from '../../learn/game/game.ts';
import type { Mistake } from '../../learn/game/mistakes.ts';
import { noteEffects } from '../../step/notation.ts';
import { isSingleStep } from '../../step/technique.ts';
import { counted } from '../../step/wording.ts';
import type { Note } from '../frame/note.tsx';
import { stepNote, withCellsLit } from '../stepper/step-text.ts';
import type { Theme } from '../theme.ts';
import { type Advice, LAST_STAGE } from './state.ts';

function mistakeNote(theme: Theme, { puzzle, history }: Game, { cell, digit, others, soundAt }: Mistake): Note {
  const name = theme.accent(layoutOf(puzzle.rules).nameOf[cell]);
  const fault = digit ? `The ${digit} in ${name} is wrong.` : `The true digit of ${name} has been ruled out.`;
  const more = others > 0 ? ` There is a mistake in ${counted(others, 'other cell')} too.` : '';
  const mend = `${theme.accent('Enter')} takes out only what is wrong.`;
  const ways =
    soundAt === undefined
      ? `The game began with a mistake in it. ${mend}`
      : `${theme.accent('b')} goes back ${counted(history.played - soundAt, 'move')}, to just before things went wrong. ${mend}`;
  return { title: theme.bad('A mistake'), paragraphs: [fault + more, ways] };
}

function wholeStep(theme: Theme, game: Game, { step, granted }: Hint): Note {
  const note = stepNote(theme, step);
  const given = noteEffects(layoutOf(game.puzzle.rules), { placements: [], eliminations: granted });
  const remarks = [
    granted.length > 0 && `Your marks already show what comes before this: ${given}.`,
    !game.hasAutomaticMarks && !isSingleStep(step) && 'For this step the board shows every candidate.',
  ].filter((remark) => remark !== false);
  return { ...note, paragraphs: [...note.paragraphs, ...remarks.map((remark) => theme.muted(remark))] };
}

function hintNote(theme: Theme, game: Game, hint: Hint, stage: number): Note {
  if (stage === LAST_STAGE) return wholeStep(theme, game, hint);
  const { name, level, where } = hint.step;
  const technique = `Try this technique: ${theme.strong(theme[level](name))}.`;
  return {
    title: `Hint ${stage} of ${LAST_STAGE}`,
    corner: theme[level](level),
    paragraphs:
      stage === 1
        ? [technique, theme.muted(`${theme.accent('t')} again says where to look.`)]
        : [
            `${technique} ${withCellsLit(theme, where)}`,
            theme.muted(`${theme.accent('t')} again shows the whole step.`),
          ],
  };
}

export function adviceNote(theme: Theme, game: Game, advice: Advice): Note {
  switch (advice.kind) {
    case 'thinking':
      return { title: 'Hint', paragraphs: [theme.muted('Looking for the simplest step…')] };
    case 'hint':
      return hintNote(theme, game, advice.hint, advice.stage);
    case 'mistake':
      return mistakeNote(theme, game, advice.mistake);
    case 'stuck':
      return { title: theme.warning('No hint'), paragraphs: [printable(advice.reason)] };
  }
}
