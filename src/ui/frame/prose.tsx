import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { wrap } from './text.ts';

/** A line of a numbered list. Its text hangs from its label, and each level of depth sets it further in. */
export interface Item {
  readonly label: string;
  readonly depth?: number;
  readonly text: string;
}

/** Styled, and not yet wrapped. */
export type Paragraph = string | Item;

const INDENT = 2;

function linesOf(paragraph: Paragraph, width: number): string[] {
  if (typeof paragraph === 'string') return wrap(paragraph, width);
  const { label, depth = 0, text } = paragraph;
  const head = `${' '.repeat(Math.min(depth * INDENT, width >> 2))}${label} `;
  return wrap(text, width - head.length).map((line, at) => (at === 0 ? head : ' '.repeat(head.length)) + line);
}

/** Paragraphs as lines, with a blank one between them if that fits in `rows`. The items of a list stay together. */
export function proseLines(paragraphs: readonly Paragraph[], width: number, rows = Number.POSITIVE_INFINITY): string[] {
  const wrapped = paragraphs.map((paragraph) => linesOf(paragraph, width));
  const staysClose = (at: number): boolean =>
    at === 0 || (typeof paragraphs[at] !== 'string' && typeof paragraphs[at - 1] !== 'string');
  const airy = wrapped.flatMap((lines, at) => (staysClose(at) ? lines : ['', ...lines]));
  return airy.length <= rows ? airy : wrapped.flat();
}

interface ProseProps {
  readonly paragraphs: readonly Paragraph[];
  readonly width: number;
  /** With fewer rows than it would like, it leaves out the blank lines. */
  readonly rows?: number;
}

export function Prose({ paragraphs, width, rows }: ProseProps): ReactNode {
  return (
    <Box flexShrink={0} width={width}>
      <Text>{proseLines(paragraphs, width, rows).join('\n')}</Text>
    </Box>
  );
}
