import { CURSOR_KEY } from '../board/cursor.ts';
import { type Binding, DIGIT_KEYS } from '../frame/bindings.ts';
import { LIST_KEYS } from '../frame/list-keys.ts';
import { WALK_KEY } from '../stepper/keys.ts';

const GLOSSARY_KEY = {
  action: 'glossary',
  keys: ['w'],
  does: 'The glossary',
  hint: ['w', 'words'],
} as const satisfies Binding;

export const COURSE_KEYS = [
  { action: 'lesson', keys: ['enter', 'space'], does: 'Open the lesson or puzzle', hint: ['Enter', 'open'] },
  { action: 'drills', keys: ['d'], does: 'Go straight to its drills', hint: ['d', 'drills'] },
  { action: 'review', keys: ['r'], does: 'Review the techniques that are due', hint: ['r', 'review'] },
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
  { action: 'play', keys: ['enter', 'space'], does: 'Play it', hint: ['Enter', 'play it'] },
  { action: 'another', keys: ['n'], does: 'Another puzzle', hint: ['n', 'another'] },
] as const satisfies readonly Binding[];

export const LESSON_KEYS = [
  { action: 'practise', keys: ['enter'], hint: ['Enter', 'start the drills'] },
  { action: 'goOn', keys: ['enter'], hint: ['Enter', 'go on'] },
  {
    action: 'forward',
    keys: ['right', 'down', 'l', 'space', 'enter'],
    does: 'Next page; at the end, Enter goes on',
    hint: ['→', 'next page'],
  },
  { action: 'backward', keys: ['left', 'up', 'h'], does: 'Previous page', hint: ['←', 'previous'] },
  { action: 'first', keys: ['home', 'g'], does: 'To the first page' },
  { action: 'last', keys: ['end', 'G'], does: 'To the last page' },
  { action: 'drills', keys: ['d'], does: 'To the drills', hint: ['d', 'drills'] },
  GLOSSARY_KEY,
] as const satisfies readonly Binding[];

export const DRILL_KEYS = [
  { action: 'goOn', keys: ['enter'], hint: ['Enter', 'go on'] },
  { action: 'finish', keys: ['enter'], hint: ['Enter', 'finish'] },
  { action: 'next', keys: ['enter'], hint: ['Enter', 'next drill'] },
  {
    action: 'mark',
    keys: DIGIT_KEYS,
    shown: '1-9',
    does: 'Mark; again to change it',
    hint: ['1-9', 'mark'],
  },
  { action: 'check', keys: ['enter'], does: 'Check; then go on', hint: ['Enter', 'check'] },
  { action: 'hint', keys: ['t', 'H'], does: 'A hint, and then another', hint: ['t', 'hint'] },
  { action: 'show', keys: ['s'], does: 'Show me the answer', hint: ['s', 'show me'] },
  { action: 'highlight', keys: ['f'], does: 'Highlight a digit', hint: ['f', 'highlight'] },
  CURSOR_KEY,
  { action: 'marks', keys: ['m'], does: 'Hide or show pencil marks' },
  WALK_KEY,
  { action: 'clear', keys: ['x', '0', 'backspace', 'delete'], shown: 'x 0 Del', does: "Clear the cell's marks" },
  { action: 'another', keys: ['n'], does: 'Another drill', hint: ['n', 'another drill'] },
  { action: 'lesson', keys: ['L'], does: 'Read the lesson', hint: ['L', 'lesson'] },
] as const satisfies readonly Binding[];
