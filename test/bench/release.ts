// Today's build against the latest release, side by side, so that a limit means the same on any machine.
import { execSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { BIN, ROOT } from '../support/bin.ts';
import { workloadsOf } from './batches.ts';
import { atMost, type Bench, ENV, REPORTER, type Row } from './measure.ts';

export const RELEASE = '83fb9b6';
/** Two runs of one build differ by up to this much. */
export const NO_SLOWER = 1.15;

/** The release's command, which is built from the history the first time. */
export function releasedBin(): string {
  const cwd = join(ROOT, 'node_modules/.cache', `stepdoku-${RELEASE}`);
  if (!existsSync(join(cwd, 'dist'))) {
    mkdirSync(cwd, { recursive: true });
    execSync(`git -C "${ROOT}" archive ${RELEASE} | tar -x && npm ci && npm run compile`, { cwd, stdio: 'ignore' });
  }
  return join(cwd, 'bin/stepdoku.js');
}

async function processorSeconds(bin: string, args: string[]): Promise<number> {
  const stdio = ['ignore', 'ignore', 'ignore', 'pipe'];
  const child = spawn(process.execPath, ['--import', REPORTER, bin, ...args], { env: ENV, stdio });
  const [report, status] = await Promise.all([text(child.stdio[3]), new Promise((done) => child.on('exit', done))]);
  if (status !== 0) throw new Error(`${args.join(' ')} failed: exit ${status}`);
  const { userCPUTime, systemCPUTime } = JSON.parse(report);
  return (userCPUTime + systemCPUTime) / 1e6;
}

/**
 * The two run at the same time, so that a busy host slows both, and for some ten seconds, since a shorter run mostly
 * measures Node's compiler.
 */
export async function* release(bench: Bench): AsyncGenerator<Row> {
  const bins = [BIN, releasedBin()];
  yield { work: `Processor time, as a share of that of ${RELEASE}` };
  for (const { work, args, times, most = NO_SLOWER } of workloadsOf(bench)) {
    const long = args(times);
    const [seconds, before] = await Promise.all(bins.map((bin) => processorSeconds(bin, long)));
    yield { work: times > 1 ? `${work} (x${times})` : work, seconds, ...atMost(seconds / before, most, 'x') };
  }
}
