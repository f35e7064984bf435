import { Box, type BoxProps, type DOMElement, measureElement, Text } from 'ink';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Hint, inkColour, Tone } from './inline.tsx';
import { useKeys } from './keys.ts';
import { LIST_KEYS, listActions } from './list.tsx';
import { useShell } from './shell.ts';
import type { Size } from './text.ts';

/** How much of a text is in view, in lines. */
interface Scroll {
  readonly top: number;
  readonly page: number;
  readonly total: number;
}

interface PanelProps extends BoxProps {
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

function Labels({ left, right, ...box }: BoxProps & Record<'left' | 'right', ReactNode>): ReactNode {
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

/**
 * A Panel whose children scroll, by `LIST_KEYS` and the wheel. It is as tall as they are, until a column of fixed height
 * makes it shrink. Give it a new `key` to start again at the top.
 */
export function ScrollPanel({ children, ...panel }: Omit<PanelProps, 'scroll' | 'footCorner'>): ReactNode {
  const [view, content] = [useRef<DOMElement>(null), useRef<DOMElement>(null)];
  const [page, setPage] = useState(0);
  const [total, setTotal] = useState(0);
  const [wanted, setTop] = useState(0);
  useLayoutEffect(() => {
    if (view.current) setPage(measureElement(view.current).height);
    if (content.current) setTotal(measureElement(content.current).height);
  });
  const hidden = Math.max(0, total - page);
  const top = Math.min(wanted, hidden);
  useKeys(LIST_KEYS, listActions(top, hidden + 1, page - 1, setTop));
  return (
    <Panel
      {...panel}
      scroll={{ top, page, total }}
      footCorner={top < hidden && <Hint keys="↓" label="more" press="pagedown" />}
    >
      <Box ref={view} flexDirection="column" flexGrow={1} overflowY="hidden">
        <Box ref={content} flexDirection="column" flexShrink={0} marginTop={-top} marginBottom={top}>
          {children}
        </Box>
      </Box>
    </Panel>
  );
}
