import { bind } from '../frame/plan.ts';

export const WALK_KEY = bind('walk', 'Walk a chain link by link', 'walk the chain');

const SHARE_KEYS = [
  bind('post', 'Copy the step for a forum', 'forum'),
  bind('picture', 'Save it as a picture', 'picture'),
];

/** What can be done with a step, wherever one is shown. */
export const STEP_KEYS = [WALK_KEY, ...SHARE_KEYS];

export const FIND_KEY = bind('find', 'Search the log', 'find');

/** Beside the pager's. */
export const STEPPER_KEYS = [
  WALK_KEY,
  bind('undo', 'Undo a step that you chose', 'undo'),
  bind('next', 'Next hard step', 'next hard'),
  bind('previous', 'Previous hard step'),
  bind('jump', 'To a step by number'),
  bind('openSteps', 'All the steps open here', 'all steps'),
  bind('why', 'Why a cell or candidate', 'why'),
  bind('path', 'Another path from here', 'path'),
  bind('lesson', 'The lesson for this step', 'lesson'),
  bind('report', 'Difficulty report', 'report'),
  bind('whatIf', 'What if a cell were…?', 'what if'),
  ...SHARE_KEYS,
  bind('verify', 'Check a chain, or paste it'),
  bind('accept', 'Go on after a mistake', 'go on from full candidates'),
  bind('onward', 'Autoplay, or pause', 'autoplay'),
  bind('pace', 'Autoplay faster, slower'),
  bind('play', 'Play on from here yourself', 'play'),
  bind('edit', 'Edit the puzzle', 'edit'),
  bind('switch', 'The log on a full page'),
  FIND_KEY,
  bind('copy', 'Copy the position'),
  bind('save', 'Save the position'),
];

export type StepperAction = (typeof STEPPER_KEYS)[number]['action'] | 'forward' | 'last';
