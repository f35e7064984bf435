import { spawnSync } from 'node:child_process';
import { closeSync, openSync } from 'node:fs';
import { BIN } from '../support/bin.ts';

/** Loaded ahead of the command, to report its peak memory and processor time (all threads) on a descriptor of its own. */
export const REPORTER =
  'data:text/javascript,import{writeSync}from"node:fs";import{isMainThread}from"node:worker_threads";' +
  'if(isMainThread)process.on("exit",()=>writeSync(3,JSON.stringify(process.resourceUsage())))';

export interface Measure {
  seconds: number;
  megabytes?: number;
}

export interface Row extends Partial<Measure> {
  work: string;
  figure?: string;
  limit?: string;
  /** Absent where there is no limit. */
  met?: boolean;
}

export interface Bench {
  runs: number;
  /** Only the batches whose names hold this. */
  word: string;
  /** A file of the reference folder. */
  path(name: string): string;
  lines(name: string): string[];
  /** Makes a scratch file, and returns its path. */
  write(name: string, text: string): string;
}

export type Part = (bench: Bench) => Iterable<Row> | AsyncIterable<Row>;

export function atMost(value: number, most: number | undefined, unit: string): Partial<Row> {
  const figure = `${value.toFixed(value < 20 ? 2 : 0)} ${unit}`;
  return most === undefined ? { figure } : { figure, limit: `at most ${most} ${unit}`, met: value <= most };
}

/** With this set, Node reads certificates for longer than it takes to start, which flatters a ratio to a bare node. */
export const ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

/** One whole process by the wall clock, its output thrown away. */
export function timed(command: string, args: string[], inputFile?: string, expectedStatus = 0): Measure {
  const input = inputFile ? openSync(inputFile, 'r') : 'ignore';
  const started = performance.now();
  const { status, error, output } = spawnSync(command, args, { env: ENV, stdio: [input, 'ignore', 'ignore', 'pipe'] });
  const seconds = (performance.now() - started) / 1000;
  if (input !== 'ignore') closeSync(input);
  if (error || status !== expectedStatus)
    throw new Error(`${command} ${args.slice(-6).join(' ')} failed: ${error?.message ?? `exit ${status}`}`);
  return { seconds, megabytes: output[3].length > 0 ? JSON.parse(String(output[3])).maxRSS / 1024 : undefined };
}

export function timedStepdoku(args: string[], expectedStatus = 0): Measure {
  return timed(process.execPath, ['--import', REPORTER, BIN, ...args], undefined, expectedStatus);
}

/** The runs of each piece of work, quickest first. They take turns, so that a slow minute cannot fall on just one. */
export function inRounds(runs: number, works: (() => Measure)[]): Measure[][] {
  const rounds = Array.from({ length: runs }, () => works.map((work) => work()));
  return works.map((_, at) => rounds.map((round) => round[at]).sort((a, b) => a.seconds - b.seconds));
}
