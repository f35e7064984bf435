import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { type Line, leadOf } from '../../step/explanation.ts';
import { wrap } from './text.ts';

/** Plain words, or a line of an explanation. Its text may be styled, and is not yet wrapped. */
export type Paragraph = string | Line;

function lineOf(paragraph: Paragraph): Line {
  return typeof paragraph === 'string' ? { text: paragraph } : paragraph;
}

/** The text hangs from its number or bullet, behind a rule for each supposition that it stands inside. */
function wrapped({ text, depth = 0, ...line }: Line, width: number): string[] {
  const rules = '│ '.repeat(Math.min(depth, width >> 3));
  const lead = leadOf({ text, ...line });
  const hang = ' '.repeat(lead.length);
  return wrap(text, width - rules.length - lead.length).map((part, at) => rules + (at === 0 ? lead : hang) + part);
}

/** Paragraphs as lines, with a blank one between them if that fits in `rows`. The items of a list stay together. */
export function proseLines(paragraphs: readonly Paragraph[], width: number, rows = Number.POSITIVE_INFINITY): string[] {
  const lines = paragraphs.map(lineOf);
  const blocks = lines.map((line) => wrapped(line, width));
  const isItem = (at: number): boolean => leadOf(lines[at]) !== '';
  const airy = blocks.flatMap((block, at) => (at === 0 || (isItem(at) && isItem(at - 1)) ? block : ['', ...block]));
  return airy.length <= rows ? airy : blocks.flat();
}

interface ProseProps {
  readonly paragraphs: readonly Paragraph[];
  readonly width: number;
  /** With fewer rows than it would like, it leaves out the blank lines. */
  readonly rows?: number;
}

/** Lays out an explanation, or any other paragraphs. */
export function Prose({ paragraphs, width, rows }: ProseProps): ReactNode {
  return (
    <Box flexShrink={0} width={width}>
      <Text>{proseLines(paragraphs, width, rows).join('\n')}</Text>
    </Box>
  );
}
