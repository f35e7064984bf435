// What a bundler gets for a page or a worker.
export * from './index.ts';
export { parsePlain as parse } from './library/text.ts';
