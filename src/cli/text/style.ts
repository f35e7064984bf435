import { Chalk, type ChalkInstance } from 'chalk';
import { NUMBERED } from '../../step/telling.ts';
import { toTerminal } from '../output.ts';

const WIDEST = 100;
/** A house stays on one line with its number, which would otherwise read as a digit. */
const BREAK = /(?<!\b(?:row|column|box|region|line)) | (?!\d)/i;

/** Bold, faint and the basic colours, on a terminal that wants them. */
export const style: ChalkInstance = new Chalk({
  level: toTerminal && !process.env.NO_COLOR && process.env.TERM !== 'dumb' ? 1 : 0,
});

/** The columns that text may fill. */
export function textWidth(): number {
  return toTerminal ? Math.min(process.stdout.columns || 80, WIDEST) - 1 : WIDEST;
}

/** Plain text broken at spaces. A numbered line hangs under its number. */
export function wrapped(text: string, indent = ''): string {
  const room = Math.max(textWidth() - indent.length, 20);
  const lines: string[] = [];
  for (const paragraph of text.split('\n')) {
    const [lead] = NUMBERED.exec(paragraph) ?? [''];
    const [first, ...words] = paragraph.split(BREAK);
    let line = first;
    for (const word of words) {
      if (line.length + 1 + word.length > room) {
        lines.push(line);
        line = `${' '.repeat(lead.length)}${word}`;
      } else {
        line += ` ${word}`;
      }
    }
    lines.push(line);
  }
  return lines.map((line) => `${indent}${line}`.trimEnd()).join('\n');
}
