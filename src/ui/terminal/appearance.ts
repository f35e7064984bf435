import type { Appearance } from '../theme.ts';

/** Asks the terminal for its background colour. */
export const BACKGROUND_QUERY = '\x1b]11;?\x07';

function schemeOfReport(report: string): Appearance['scheme'] | undefined {
  const channels = /^11;rgba?:(\w+)\/(\w+)\/(\w+)/.exec(report)?.slice(1);
  if (!channels) return undefined;
  const [red, green, blue] = channels.map((hex) => Number.parseInt(hex, 16) / (16 ** hex.length - 1));
  return 0.299 * red + 0.587 * green + 0.114 * blue > 0.5 ? 'light' : 'dark';
}

/** The user's own choice comes first, then the terminal's answer to `BACKGROUND_QUERY`, then what it has set. */
export function appearanceOf(env: NodeJS.ProcessEnv, report = ''): Appearance {
  const chosen = (['dark', 'light', 'plain'] as const).find((scheme) => scheme === env.STEPDOKU_THEME);
  const lacksColour = env.NO_COLOR || env.FORCE_COLOR === '0' || /^(dumb|vt\d+)$/.test(env.TERM ?? '');
  const declared = /;(7|15)$/.test(env.COLORFGBG ?? '') ? 'light' : 'dark';
  return {
    scheme: chosen ?? (lacksColour ? 'plain' : (schemeOfReport(report) ?? declared)),
    trueColour: /^(truecolor|24bit)$/.test(env.COLORTERM ?? ''),
  };
}
