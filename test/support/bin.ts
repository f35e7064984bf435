import { fileURLToPath } from 'node:url';

export const BIN = fileURLToPath(new URL('../../bin/stepdoku.js', import.meta.url));
