import { load } from './load.js';

export const { parsePicture } = await load('picture', 'src/picture/reading.ts');
