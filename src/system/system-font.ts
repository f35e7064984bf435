import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** Bold faces that come with most systems, and have the Latin, Greek and Cyrillic alphabets. */
const FONTS = [
  '/usr/share/fonts/truetype/liberation/LiberationSans-Bold.ttf',
  '/usr/share/fonts/liberation-sans/LiberationSans-Bold.ttf',
  '/usr/share/fonts/liberation/LiberationSans-Bold.ttf',
  '/usr/share/fonts/truetype/dejavu/DejaVuSans-Bold.ttf',
  '/usr/share/fonts/dejavu-sans-fonts/DejaVuSans-Bold.ttf',
  '/usr/share/fonts/TTF/DejaVuSans-Bold.ttf',
  '/System/Library/Fonts/Supplemental/Arial Bold.ttf',
  join(process.env.WINDIR ?? 'C:\\Windows', 'Fonts', 'arialbd.ttf'),
];

/** The path of a font for European alphabets, if this system has a known one. */
export function systemFont(): string | undefined {
  return FONTS.find((path) => existsSync(path));
}
