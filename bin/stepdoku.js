#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { load } from './load.js';

const bundle = new URL('../dist/cli.js', import.meta.url);
await load((existsSync(bundle) ? bundle : new URL('../src/cli/main.ts', import.meta.url)).href);
