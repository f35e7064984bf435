import { printable } from '../../formats/printable.ts';
import type { Key } from '../terminal/keyboard.ts';
import { paint, type Theme } from '../theme.ts';
import { widthOf } from './text.ts';

/** A question asked in the footer. Esc withdraws it. */
export interface Prompt {
  readonly label: string;
  readonly text?: string;
  /** Answered by one key, with no Enter. */
  readonly oneKey?: boolean;
  readonly onAnswer: (text: string) => void;
}

/** A line of text after a key. Keys that do not edit leave it as it is. */
export function edited(text: string, { name, pasted }: Key): string {
  if (pasted !== undefined) return text + printable(pasted.trim());
  if (name === 'backspace' || name === 'delete') return [...text].slice(0, -1).join('');
  if (name === 'ctrl-u') return '';
  if (name === 'ctrl-w') return text.replace(/[^/\\ ]*[/\\ ]*$/, '');
  if (name === 'space') return `${text} `;
  return [...name].length === 1 ? text + name : text;
}

/** A label and the end of what has been typed, with a caret. */
export function fieldLine(theme: Theme, label: string, text: string, width: number): string {
  const room = width - widthOf(label) - 3;
  let shown = [...text].slice(-Math.max(1, room));
  while (shown.length > 1 && widthOf(shown.join('')) > room) shown = shown.slice(1);
  const cut = shown.length < [...text].length ? '…' : '';
  return `${theme.accent(label)} ${cut}${printable(shown.join(''))}${paint(' ', { inverse: true })}`;
}
