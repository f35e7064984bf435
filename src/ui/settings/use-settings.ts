import { useMemo, useState } from 'react';
import { type Path, pathFor } from '../../solver/paths/names.ts';
import type { PipelineSpec } from '../../system/pipeline-spec.ts';
import type { Config, Settings } from '../../system/settings.ts';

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
