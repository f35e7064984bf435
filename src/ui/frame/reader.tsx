import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Binding } from './bindings.ts';
import { Lines } from './lines.tsx';
import { LIST_KEYS, listActions } from './list.ts';
import { insideOf, panelLines } from './panel.ts';
import { Screen } from './screen.tsx';
import { useShell } from './shell.ts';
import { wrap } from './text.ts';

interface ReaderProps {
  readonly title: string;
  /** The text, laid out for a width. */
  readonly lines: (width: number) => readonly string[];
  /** The key that opened it, which also closes it. */
  readonly closeKey?: string;
}

const WIDEST = 104;

/** A page of text that scrolls. */
export function Reader({ title, lines, closeKey }: ReaderProps): ReactNode {
  const { theme, body, back } = useShell();
  const [wanted, setScroll] = useState(0);
  const columns = Math.min(body.columns, WIDEST);
  const text = lines(insideOf({ ...body, columns }).columns);
  const size = { columns, rows: Math.min(body.rows, text.length + 2) };
  const { rows } = insideOf(size);
  const stops = text.length - rows + 1;
  const scroll = Math.min(wanted, stops - 1);
  const close: Binding<'close'> = {
    action: 'close',
    keys: ['escape', 'enter', ...(closeKey ? [closeKey] : [])],
    does: 'Close',
    hint: ['Esc', 'close'],
  };
  return (
    <Screen
      bindings={[...LIST_KEYS, close]}
      actions={{ ...listActions(scroll, stops, rows - 1, setScroll), close: back }}
    >
      <Box justifyContent="center">
        <Lines lines={panelLines(theme, { title, lines: text, scroll }, size)} />
      </Box>
    </Screen>
  );
}

/** Why something could not be done, where the footer would be too short for it. */
export function Message({ title, text }: { readonly title: string; readonly text: string }): ReactNode {
  const { theme } = useShell();
  return <Reader title={theme.bad(title)} lines={(width) => wrap(printable(text), width)} />;
}
