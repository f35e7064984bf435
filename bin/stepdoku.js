#!/usr/bin/env node
import { isQuick, runQuick } from './quick.js';

if (isQuick(process.argv[2])) {
  runQuick();
} else {
  const { entry, load } = await import('./load.js');
  await load(entry('dist/full/cli.js', 'src/cli/main.ts'));
}
