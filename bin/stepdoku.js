#!/usr/bin/env node
import { entry, load } from './load.js';

await load(entry('dist/cli.js', 'src/cli/main.ts'));
