import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { BIN } from '../support/bin.ts';

/** Loaded ahead of the command, to report its peak memory (all threads) on a descriptor of its own. */
const REPORTER =
  'data:text/javascript,import{writeSync}from"node:fs";import{isMainThread}from"node:worker_threads";' +
  'if(isMainThread)process.on("exit",()=>writeSync(3,String(process.resourceUsage().maxRSS)))';

export interface Measure {
  seconds: number;
  megabytes?: number;
}

/** With this set, Node reads certificates for longer than it takes to start, which flatters a ratio to a bare node. */
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** One whole process by the wall clock, its output thrown away. */
export function timed(command: string, args: string[], inputFile?: string): Measure {
  const input = inputFile ? openSync(inputFile, 'r') : 'ignore';
  const started = performance.now();
  const { status, error, output } = spawnSync(command, args, { env, stdio: [input, 'ignore', 'ignore', 'pipe'] });
  const seconds = (performance.now() - started) / 1000;
  if (input !== 'ignore') closeSync(input);
  if (error || status !== 0)
    throw new Error(`${command} ${args.slice(-6).join(' ')} failed: ${error?.message ?? `exit ${status}`}`);
  return { seconds, megabytes: Number(String(output[3])) / 1024 || undefined };
}

export function timedStepdoku(args: string[]): Measure {
  return timed(process.execPath, ['--import', REPORTER, BIN, ...args]);
}

/**
 * The quickest run of each piece of work, since a busy machine can only slow one down. They take turns, so that a slow
 * minute cannot fall on every run of one of them.
 */
export function bestInRounds(runs: number, works: (() => Measure)[]): Measure[] {
  const rounds = Array.from({ length: runs }, () => works.map((work) => work()));
  return works.map((_, at) => rounds.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds)[0]);
}
