import { execFileSync } from 'node:child_process';

/** Runs once before the tests, so that those which start the command run today's bundle and start quickly. */
export default function bundle() {
  execFileSync(process.execPath, ['--import', 'tsx', 'scripts/bundle.ts'], { stdio: 'inherit' });
}
