import sharp from 'sharp';
import { PuzzleError } from '../grid/puzzle-error.ts';
import { cv, type Mat } from './opencv.ts';

const MOST_MEGAPIXELS = 110;
const MOST_BYTES_HELD = 700e6;
/** Enough for a killer's sums in a grid that fills a small part of the picture. */
const WORKING_PIXELS = 3_200_000;

export interface Pixels {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue. */
  readonly data: Uint8Array;
}

function damaged(): never {
  throw new PuzzleError('damaged-picture', 'The picture is damaged or cut short. Save or send it again.');
}

/** The picture, turned as its EXIF says and scaled down to a size to work on. */
export async function decode(bytes: Uint8Array): Promise<Pixels> {
  if (bytes.length === 0) damaged();
  const picture = sharp(bytes, { autoOrient: true, failOn: 'error', limitInputPixels: false });
  const { autoOrient, isProgressive, channels, format, depth } = await picture.metadata().catch(damaged);
  const { width, height } = autoOrient;
  if (width * height > MOST_MEGAPIXELS * 1e6) {
    const size = `${width} by ${height} pixels`;
    const message = `The picture is ${size}, past the limit of ${MOST_MEGAPIXELS} megapixels. Crop it or scale it down.`;
    throw new PuzzleError('picture-too-large', message, { width, height });
  }
  // An interlaced picture is held whole while it is decoded, a JPEG at two bytes a sample.
  const held = isProgressive ? width * height * channels * (format === 'jpeg' || depth === 'ushort' ? 2 : 1) : 0;
  if (held > MOST_BYTES_HELD) {
    const message = 'The picture is interlaced, and too large to be decoded within 1 GB. Crop it or scale it down.';
    throw new PuzzleError('picture-too-large', message, { width, height });
  }
  const scale = Math.min(1, Math.sqrt(WORKING_PIXELS / (width * height)));
  const { data, info } = await picture
    .resize(Math.ceil(width * scale), Math.ceil(height * scale), { fit: 'fill' })
    .flatten({ background: 'white' })
    .toColourspace('srgb')
    .raw()
    .toBuffer({ resolveWithObject: true })
    .catch(damaged);
  return { width: info.width, height: info.height, data };
}

export function matOf({ width, height, data }: Pixels): Mat {
  const image = new cv.Mat(height, width, cv.CV_8UC3);
  image.data.set(data);
  return image;
}
