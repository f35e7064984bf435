import { Box, type BoxProps, Text } from 'ink';
import type { ReactNode } from 'react';
import { useShell } from './shell.ts';
import type { Size } from './size.ts';
import { inkColour, Tone } from './tone.tsx';

/** How much of a text is in view, in lines. */
export interface Scroll {
  readonly top: number;
  readonly page: number;
  readonly total: number;
}

export interface PanelProps extends BoxProps {
  /** These four are set into the border: at the top left and right, and at the bottom left and right. */
  readonly title?: ReactNode;
  readonly corner?: ReactNode;
  readonly foot?: ReactNode;
  readonly footCorner?: ReactNode;
  /** Where the text runs over, the right side is a scroll bar. */
  readonly scroll?: Scroll;
  readonly children?: ReactNode;
}

/** The room inside a panel's border. */
export function insideOf({ columns, rows }: Size): Size {
  return { columns: columns - 4, rows: rows - 2 };
}

function Labels({
  left,
  right,
  ...box
}: BoxProps & { readonly left: ReactNode; readonly right: ReactNode }): ReactNode {
  return (
    <Box height={1} flexShrink={0} justifyContent="space-between" {...box}>
      <Box>{left ? <Text wrap="truncate"> {left} </Text> : undefined}</Box>
      <Box flexShrink={0}>{right ? <Text> {right} </Text> : undefined}</Box>
    </Box>
  );
}

function ScrollBar({ top, page, total }: Scroll): ReactNode {
  const length = Math.ceil((page * page) / total);
  const above = Math.round(((page - length) * top) / (total - page));
  return (
    <Box position="absolute" alignSelf="flex-end" marginRight={-2} marginTop={above}>
      <Tone tone="accent">{new Array(length).fill('┃').join('\n')}</Tone>
    </Box>
  );
}

/** A Box with a rounded border and a title, whose children stand in a column. */
export function Panel({ title, corner, foot, footCorner, scroll, children, ...box }: PanelProps): ReactNode {
  const { colour, dim } = useShell().theme.styles.faint;
  return (
    <Box
      borderStyle="round"
      borderColor={inkColour(colour)}
      borderDimColor={dim}
      flexDirection="column"
      paddingX={1}
      {...box}
    >
      <Labels marginTop={-1} left={title && <Text bold>{title}</Text>} right={corner} />
      <Box flexDirection="column" flexGrow={1} overflowY="hidden">
        {children}
      </Box>
      <Labels marginBottom={-1} left={foot} right={footCorner} />
      {scroll && scroll.page > 0 && scroll.total > scroll.page && <ScrollBar {...scroll} />}
    </Box>
  );
}
