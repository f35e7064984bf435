import { SELECTION_KEYS } from '../board/selection.ts';
import { COLOUR_KEYS, FILTER_KEY, UNDO_KEYS } from '../board/tools.ts';
import { type Binding, bind } from '../frame/keys.ts';
import { LIST_KEYS } from '../frame/list.tsx';
import { WALK_KEY } from '../stepper/step.ts';

const GLOSSARY_KEY = bind('glossary', 'The glossary', 'words');

const MIXED_KEY = {
  action: 'mixed',
  keys: ['m'],
  does: 'Mixed drills, which name no technique',
  hint: ['m', 'mixed drills'],
} as const;

export const SKILLS_KEYS = [
  { action: 'practice', keys: ['enter'], does: "Today's practice", hint: ['Enter', "today's practice"] },
  MIXED_KEY,
  bind('lesson', 'The next lesson', 'next lesson'),
] as const satisfies readonly Binding[];

export const COURSE_KEYS = [
  { action: 'lesson', keys: ['enter', 'space'], does: 'Open the lesson or puzzle', hint: ['Enter', 'open'] },
  { action: 'drills', keys: ['d'], does: 'Go straight to its drills', hint: ['d', 'drills'] },
  { action: 'review', keys: ['r'], does: 'Review the techniques that are due', hint: ['r', 'review'] },
  { ...MIXED_KEY, hint: ['m', 'mixed'] },
  { action: 'skills', keys: ['y'], does: 'Your progress', hint: ['y', 'progress'] },
  {
    action: 'chapter',
    keys: ['left', 'right', 'h', 'l'],
    shown: '← → h l',
    does: 'Previous, next chapter',
    hint: ['←→', 'chapter'],
  },
  { action: 'find', keys: ['/'], does: 'Find a lesson by any name', hint: ['/', 'find'] },
  GLOSSARY_KEY,
  { action: 'play', keys: ['p'], does: 'Play a puzzle from what you have passed', hint: ['p', 'play'] },
  ...LIST_KEYS,
] as const satisfies readonly Binding[];

export const GLOSSARY_KEYS = [
  ...LIST_KEYS,
  { action: 'find', keys: ['/'], does: 'Find a word', hint: ['/', 'find'] },
  { action: 'lesson', keys: ['enter'], does: 'The lesson that brings it in', hint: ['Enter', 'its lesson'] },
] as const satisfies readonly Binding[];

export const PUZZLE_KEYS = [
  { ...bind('accept', 'Play it', 'play it'), action: 'play' },
  bind('play'),
  { ...bind('next', 'Another puzzle', 'another'), action: 'another' },
];

/** Beside the pager's. */
export const LESSON_KEYS = [
  { ...bind('accept', undefined, 'start the drills'), action: 'practise' },
  { ...bind('accept', undefined, 'go on'), action: 'goOn' },
  bind('accept', 'Next page; at the end, go on'),
  bind('drills', 'To the drills', 'drills'),
  GLOSSARY_KEY,
];

export const DRILL_KEYS = [
  { ...bind('accept', undefined, 'go on'), action: 'goOn' },
  { ...bind('accept', undefined, 'finish'), action: 'finish' },
  { ...bind('accept', undefined, 'next drill'), action: 'nextDrill' },
  bind('digit', 'Mark; again to change it', 'mark'),
  bind('accept', 'Check; then go on', 'check'),
  bind('hint', 'A hint, and then another', 'hint'),
  bind('solve', 'Show me the answer', 'show me'),
  FILTER_KEY,
  ...COLOUR_KEYS,
  ...SELECTION_KEYS,
  bind('marks', 'Hide or show pencil marks'),
  WALK_KEY,
  bind('erase', "Clear the cell's marks"),
  ...UNDO_KEYS,
  bind('next', 'Another drill', 'another drill'),
  bind('lesson', 'Read the lesson', 'lesson'),
  bind('close', 'Let go of a selection; else back', 'back'),
];
