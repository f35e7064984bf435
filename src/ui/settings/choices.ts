import { useMemo, useState } from 'react';
import { PATH_SUMMARIES, PATHS, type Path, pathFor } from '../../solver/paths/names.ts';
import type { PipelineSpec } from '../../system/pipeline-spec.ts';
import { type Config, type Settings, THEMES } from '../../system/settings.ts';

/** What the command line gave the screens. */
export interface StartingChoices {
  readonly config: Config;
  readonly pipeline: PipelineSpec;
  /** From `--path`. */
  readonly path?: Path;
}

/** The settings as they stand, and what follows from them. */
export interface Choices {
  readonly config: Config;
  readonly path: Path;
  /** The techniques were named on the command line, so the settings do not choose them. */
  readonly hasFixedTechniques: boolean;
  /** Takes effect at once, and is saved. */
  change(settings: Settings): void;
}

export function useSettings(start: StartingChoices, warn: (message: string) => void): Choices {
  const hasFixedTechniques = Boolean(start.pipeline.techniques ?? start.pipeline.preset);
  const [{ config, path }, setState] = useState(() => ({
    config: start.config,
    path: pathFor({ ...start.pipeline, path: start.path }, start.config.settings.path ?? 'easiest'),
  }));
  return useMemo(() => {
    const save = async (settings: Settings): Promise<void> => {
      const { saveChange } = await import('../../system/settings-file.ts');
      const cause = await saveChange(config.file, config.settings, settings);
      if (cause) warn(`Not saved: ${cause}. It holds until you quit.`);
    };
    const change = (settings: Settings): void => {
      const changed = { ...config, settings: { ...config.settings, ...settings } };
      setState({ config: changed, path: settings.path ?? path });
      void save(settings);
    };
    return { config, path, hasFixedTechniques, change };
  }, [config, path, hasFixedTechniques, warn]);
}

/** A setting with a few values. */
interface Option {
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
