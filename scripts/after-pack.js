// A `prepack` script would break an install from git, so the bundle can be looked at only once it has been packed.
// This is JavaScript because a checkout can be packed before anything is installed.
import { existsSync } from 'node:fs';

if (existsSync(new URL('../dist', import.meta.url))) {
  await (await import('tsx/esm/api')).tsImport('./bundle.ts', import.meta.url);
} else {
  console.error('This tarball has no bundle. It works, but starts slowly: run `npm run compile`, and pack again.');
}
