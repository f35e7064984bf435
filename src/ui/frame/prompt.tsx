import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Key } from '../terminal/input.ts';
import { Tone } from './tone.tsx';

/** A question asked in the footer. Esc withdraws it. */
export interface Question {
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
export function Prompt({ label, text = '' }: Pick<Question, 'label' | 'text'>): ReactNode {
  return (
    <Box height={1} flexShrink={0}>
      <Box flexShrink={0} marginRight={1}>
        <Tone tone="accent">{label}</Tone>
      </Box>
      <Text wrap="truncate-start">
        {printable(text)}
        <Text inverse> </Text>
      </Text>
    </Box>
  );
}
