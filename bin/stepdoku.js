#!/usr/bin/env node
import { load } from './load.js';

await load('cli', 'src/cli/main.ts');
