import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

/** The files of the regular and the bold face that pictures and books are set in. */
export function ownFontFiles(): Uint8Array[] {
  return ['Sans', 'Sans-Bold'].map((face) => readFileSync(require.resolve(`dejavu-fonts-ttf/ttf/DejaVu${face}.ttf`)));
}
