import { PATH_SUMMARIES, PATHS } from '../../solver/paths/names.ts';
import { THEMES } from '../../system/settings.ts';
import type { Choices } from './use-settings.ts';

/** A setting with a few values. */
export interface Option {
  readonly name: string;
  readonly value: string;
  readonly about: readonly string[];
  /** Goes to the next value or, with -1, to the one before. */
  turn(by: number): void;
}

export function nextOf<Value>(values: readonly Value[], value: Value, by = 1): Value {
  return values[(values.indexOf(value) + by + values.length) % values.length];
}

export function optionsOf({ config, path, change }: Choices): Option[] {
  const { theme, mouse = true, ascii = false, mistakes } = config.settings;
  const overruled = process.env.STEPDOKU_THEME ? ['STEPDOKU_THEME is set, and comes first.'] : [];
  return [
    {
      name: 'Path',
      value: path,
      about: ['Which of the open steps is taken.', ...PATHS.map((name) => `${name}: ${PATH_SUMMARIES[name]}.`)],
      turn: (by) => change({ path: nextOf(PATHS, path, by) }),
    },
    {
      name: 'Theme',
      value: theme ?? 'automatic',
      about: ["The automatic theme follows the terminal's background. The plain one has no colour.", ...overruled],
      turn: (by) => change({ theme: nextOf([undefined, ...THEMES], theme, by) }),
    },
    {
      name: 'Mouse',
      value: mouse ? 'on' : 'off',
      about: ['While it is off, the terminal uses the mouse to select text. M switches it on any screen.'],
      turn: () => change({ mouse: !mouse }),
    },
    {
      name: 'Lines',
      value: ascii ? 'ASCII' : 'box lines',
      about: ['Choose ASCII if the screen looks torn: some terminals draw box lines two columns wide.'],
      turn: () => change({ ascii: !ascii }),
    },
    {
      name: 'Mistakes',
      value: mistakes === 'at-once' ? 'at once' : 'when asked',
      about: ['When a game tells you of a wrong digit: at once, or when you ask for a hint or fill the grid.'],
      turn: () => change({ mistakes: mistakes === 'at-once' ? 'asked' : 'at-once' }),
    },
  ];
}
