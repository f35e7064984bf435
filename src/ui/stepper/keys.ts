import { type Binding, DIGIT_KEYS } from '../frame/bindings.ts';

export const WALK_KEY = {
  action: 'walk',
  keys: ['c'],
  does: 'Walk a chain link by link',
  hint: ['c', 'walk the chain'],
} as const satisfies Binding;

const SHARE_KEYS = [
  { action: 'post', keys: ['f'], does: 'Copy the step for a forum', hint: ['f', 'forum'] },
  { action: 'picture', keys: ['i'], does: 'Save it as a picture', hint: ['i', 'picture'] },
] as const satisfies readonly Binding[];

/** What can be done with a step, wherever one is shown. */
export const STEP_KEYS = [WALK_KEY, ...SHARE_KEYS] as const satisfies readonly Binding[];

export const FIND_KEY = {
  action: 'find',
  keys: ['/'],
  does: 'Search the log',
  hint: ['/', 'find'],
} as const satisfies Binding;

export const STEPPER_KEYS = [
  { action: 'forward', keys: ['right', 'down', 'j'], does: 'Next step', hint: ['←→', 'step'] },
  { action: 'backward', keys: ['left', 'up', 'k', 'h'], does: 'Previous step' },
  WALK_KEY,
  { action: 'undo', keys: ['u'], does: 'Undo a step that you chose', hint: ['u', 'undo'] },
  { action: 'nextHard', keys: ['n'], does: 'Next hard step', hint: ['n', 'next hard'] },
  { action: 'previousHard', keys: ['N', 'p'], does: 'Previous hard step' },
  { action: 'first', keys: ['home', 'g'], does: 'To the start' },
  { action: 'last', keys: ['end', 'G'], does: 'To the end' },
  { action: 'jump', keys: [':', '#'], does: 'To a step by number' },
  { action: 'openSteps', keys: ['a'], does: 'All the steps open here', hint: ['a', 'all steps'] },
  { action: 'why', keys: ['w'], does: 'Why a cell or candidate', hint: ['w', 'why'] },
  { action: 'path', keys: ['t'], does: 'Another path from here', hint: ['t', 'path'] },
  { action: 'lesson', keys: ['l'], does: 'The lesson for this step', hint: ['l', 'lesson'] },
  { action: 'report', keys: ['r'], does: 'Difficulty report', hint: ['r', 'report'] },
  { action: 'whatIf', keys: ['x'], does: 'What if a cell were…?', hint: ['x', 'what if'] },
  ...SHARE_KEYS,
  { action: 'chain', keys: ['C'], does: 'Check a chain, or paste it' },
  { action: 'mend', keys: ['enter'], does: 'Go on after a mistake', hint: ['Enter', 'go on from full candidates'] },
  { action: 'play', keys: ['space'], does: 'Autoplay, or pause', hint: ['Space', 'autoplay'] },
  { action: 'pace', keys: ['+', '-', '='], shown: '+ -', does: 'Autoplay faster, slower' },
  {
    action: 'highlight',
    keys: [...DIGIT_KEYS, '0'],
    shown: '1-9 0',
    does: 'Highlight a digit, or none',
    hint: ['1-9', 'digit'],
  },
  { action: 'marks', keys: ['m'], does: 'Hide or show pencil marks', hint: ['m', 'marks'] },
  { action: 'playHere', keys: ['P'], does: 'Play on from here yourself', hint: ['P', 'play'] },
  { action: 'log', keys: ['tab'], does: 'The log on a full page' },
  FIND_KEY,
  { action: 'copy', keys: ['y'], does: 'Copy the position' },
  { action: 'save', keys: ['s'], does: 'Save the position' },
] as const satisfies readonly Binding[];

export type StepperAction = (typeof STEPPER_KEYS)[number]['action'];
