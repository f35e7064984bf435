// What can be told of a picture without loading the libraries that read it.
import type { Reading } from '../formats/reading.ts';
import { PuzzleError } from '../grid/puzzle-error.ts';

/** Only that of a picture has `seen`: what it was taken to show, as text for a person to check. */
export type SeenReading = Reading & { readonly seen?: string };

const MOST_BYTES = 64_000_000;
const READ = /^\x89PNG|^\xff\xd8\xff|^RIFF.{4}WEBP/s;
const OTHERS = {
  HEIC: /^.{4}ftyp(he[iv].|m[is]f1)/s,
  AVIF: /^.{4}ftypavi/s,
  GIF: /^GIF8[79]a/,
  TIFF: /^II\*\0|^MM\0\*/,
};

/** `signature` is a file's first twelve bytes, as Latin-1. */
export function isPicture(signature: string): boolean {
  return [READ, ...Object.values(OTHERS)].some((pattern) => pattern.test(signature));
}

/** Throws a PuzzleError unless the file is of a kind and a size that is read. */
export function checkPicture(signature: string, bytes: number): void {
  if (!READ.test(signature)) {
    const [kind] = Object.entries(OTHERS).find(([, pattern]) => pattern.test(signature)) ?? [];
    const message = kind
      ? `The picture is in ${kind} format, which is not read. Save it as JPEG or PNG, or take a screenshot of it.`
      : 'This is no PNG, JPEG or WebP picture.';
    throw new PuzzleError('unsupported-picture', message);
  }
  if (bytes > MOST_BYTES) {
    const message = `The picture's file is past the limit of ${MOST_BYTES / 1e6} MB. Crop it or scale it down.`;
    throw new PuzzleError('picture-too-large', message, { limit: MOST_BYTES });
  }
}
