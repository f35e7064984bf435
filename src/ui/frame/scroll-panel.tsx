import { Box, type DOMElement, measureElement } from 'ink';
import { type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { Hint } from './hint.tsx';
import { useKeys } from './keys.ts';
import { LIST_KEYS, listActions } from './list-keys.ts';
import { Panel, type PanelProps } from './panel.tsx';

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
