import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Key } from '../terminal/input.ts';
import { Hint, Tone } from './inline.tsx';

/** A question asked in the footer. Esc withdraws it. */
export interface Question {
  readonly label: string;
  readonly text?: string;
  /** With these it is answered by one key, with no Enter. They are shown so that they can be clicked. */
  readonly answers?: readonly { readonly key: string; readonly label: string }[];
  readonly onAnswer: (text: string) => void;
}

/** More than any path or chain. */
const LONGEST_ANSWER = 30_000;
/** More than any window is wide. Ink would measure all the rest for each key. */
const MOST_SHOWN = 200;

/** A key, a word for it, and what it does. One with no word is not shown. */
export type Answer = readonly [key: string, label: string | undefined, act: (key: string) => void];

export function menu(label: string, choices: readonly Answer[], onOther?: (key: string) => void): Question {
  const answers = choices.flatMap(([key, label]) => (label === undefined ? [] : { key, label }));
  return { label, answers, onAnswer: (answer) => (choices.find(([key]) => key === answer)?.[2] ?? onOther)?.(answer) };
}

export function yesOrNo(label: string, onYes: () => void, onNo = (): void => undefined): Question {
  const yes: Answer = ['y', 'yes', onYes];
  return menu(label, [yes, ['Y', undefined, onYes], ['n', 'no', onNo]], onNo);
}

/** A line of text after a key. Keys that do not edit leave it as it is. */
export function edited(text: string, { name, pasted }: Key): string {
  if (pasted !== undefined) return (text + printable(pasted.trim())).slice(0, LONGEST_ANSWER);
  if (name === 'backspace' || name === 'delete') return [...text].slice(0, -1).join('');
  if (name === 'ctrl-u') return '';
  if (name === 'ctrl-w') return text.replace(/[^/\\ ]*[/\\ ]*$/, '');
  if (name === 'space') return `${text} `;
  return [...name].length === 1 ? text + name : text;
}

/** A label and then its answers, or the end of what has been typed, with a caret. */
export function Prompt({ label, text = '', answers }: Pick<Question, 'label' | 'text' | 'answers'>): ReactNode {
  if (answers) {
    return (
      <Box height={1} flexShrink={0} columnGap={2}>
        <Text bold>{label}</Text>
        {answers.map(({ key, label }) => (
          <Hint key={key} keys={key} label={label} press={key} />
        ))}
      </Box>
    );
  }
  return (
    <Box height={1} flexShrink={0}>
      <Box flexShrink={0} marginRight={1}>
        <Tone tone="accent">{label}</Tone>
      </Box>
      <Text wrap="truncate-start">
        {printable(text.slice(-MOST_SHOWN))}
        <Text inverse> </Text>
      </Text>
    </Box>
  );
}
