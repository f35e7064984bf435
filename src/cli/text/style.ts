import chalk, { Chalk, type ChalkInstance } from 'chalk';
// wrap-ansi builds Unicode tables as it loads, which takes longer than a solve. This text is plain English.
import wordWrap from 'word-wrap';
import { toTerminal } from '../output.ts';

const WIDEST = 100;
/** A house stays on one line with its number, which would otherwise read as a digit. */
const HOUSE = /\b(row|column|box|region|line) (?=\d)/gi;
const JOINER = '\u2060';

/** Bold, faint and the basic colours, on a terminal that wants them. */
export const style: ChalkInstance = process.env.NO_COLOR ? new Chalk({ level: 0 }) : chalk;

/** The columns that text may fill. */
export function textWidth(): number {
  return toTerminal ? Math.min(process.stdout.columns || 80, WIDEST) - 1 : WIDEST;
}

/** A paragraph broken at spaces, which starts with `lead` and hangs under the end of it. */
export function hanging(lead: string, text: string): string {
  const width = Math.max(textWidth() - lead.length, 20);
  const lines = wordWrap(text.replace(HOUSE, `$1${JOINER}`), { width, indent: ' '.repeat(lead.length), trim: true });
  return `${lead}${lines.slice(lead.length).replaceAll(JOINER, ' ')}`.trimEnd();
}

/** Plain text broken at spaces. */
export function wrapped(text: string, indent = ''): string {
  return text
    .split('\n')
    .map((paragraph) => hanging(indent, paragraph))
    .join('\n');
}
