import { join } from 'node:path';
import envPaths from 'env-paths';
import type { Path } from '../solver/paths/names.ts';

export const THEMES = ['dark', 'light', 'plain'] as const;

/** How the pipeline differs from the default, so that a technique of a later release still finds its place. */
export interface TechniqueSettings {
  readonly on?: readonly string[];
  readonly off?: readonly string[];
  /** A technique that is not named stays behind the one that it follows in the catalogue. */
  readonly order?: readonly string[];
}

/** What the user has chosen. Whatever is absent has its default. */
export interface Settings {
  readonly path?: Path;
  readonly theme?: (typeof THEMES)[number];
  readonly mouse?: boolean;
  readonly ascii?: boolean;
  /** When a game tells of a mistake. */
  readonly mistakes?: 'asked' | 'at-once';
  readonly techniques?: TechniqueSettings;
}

/** Settings, and the file that they are kept in. */
export interface Config {
  readonly file: string;
  readonly settings: Settings;
  /** Why the file cannot be used. It is then left as it is. */
  readonly fault?: string;
}

/** In the platform's config folder. */
export function usualSettingsFile(): string {
  return join(process.env.STEPDOKU_CONFIG_DIR || envPaths('stepdoku', { suffix: '' }).config, 'settings.json');
}
