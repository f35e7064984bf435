import { supportsColor } from 'chalk';
import { type Settings, THEMES } from '../../system/settings.ts';
import type { Appearance } from '../theme.ts';

export type Background = 'dark' | 'light';

/** Asks the terminal for its background colour. */
export const BACKGROUND_QUERY = '\x1b]11;?\x07';

/** Reads the answer to `BACKGROUND_QUERY`. */
export function backgroundOf(report: string): Background | undefined {
  const channels = /^11;rgba?:(\w+)\/(\w+)\/(\w+)/.exec(report)?.slice(1);
  if (!channels) return undefined;
  const [red, green, blue] = channels.map((hex) => Number.parseInt(hex, 16) / (16 ** hex.length - 1));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.5 ? 'light' : 'dark';
}

/** The user's own choice comes first, then the background that the terminal reports, then the one that it declares. */
export function appearanceOf(
  env: NodeJS.ProcessEnv,
  { theme }: Settings,
  background?: Background,
  colour = supportsColor,
): Appearance {
  const chosen = THEMES.find((scheme) => scheme === env.STEPDOKU_THEME) ?? theme;
  const declared = /;(7|15)$/.test(env.COLORFGBG ?? '') ? 'light' : 'dark';
  return {
    scheme: chosen ?? (env.NO_COLOR || !colour ? 'plain' : (background ?? declared)),
    trueColour: colour !== false && colour.has16m,
  };
}
