import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Binding } from './bindings.ts';
import { insideOf } from './panel.tsx';
import { type Paragraph, Prose } from './prose.tsx';
import { Screen } from './screen.tsx';
import { ScrollPanel } from './scroll-panel.tsx';
import { useShell } from './shell.ts';
import { Tone } from './tone.tsx';

interface ReaderProps {
  readonly title: ReactNode;
  /** Paragraphs, or what to draw in a given width. */
  readonly content: readonly Paragraph[] | ((width: number) => ReactNode);
  /** The key that opened it, which also closes it. */
  readonly closeKey?: string;
  /** For a page that is part of another screen. */
  readonly onClose?: () => void;
  readonly status?: ReactNode;
}

const WIDEST = 104;

/** A page that scrolls. */
export function Reader({ title, content, closeKey, onClose, status }: ReaderProps): ReactNode {
  const { body, back } = useShell();
  const columns = Math.min(body.columns, WIDEST);
  const width = insideOf({ ...body, columns }).columns;
  const close: Binding<'close'> = {
    action: 'close',
    keys: ['escape', 'enter', ...(closeKey ? [closeKey] : [])],
    does: 'Close',
    hint: ['Esc', 'close'],
  };
  return (
    <Screen status={status} bindings={[close]} actions={{ close: onClose ?? back }}>
      <ScrollPanel title={title} width={columns} alignSelf="center">
        {typeof content === 'function' ? content(width) : <Prose paragraphs={content} width={width} />}
      </ScrollPanel>
    </Screen>
  );
}

/** Why something could not be done, where the footer would be too short for it. */
export function Message({ title, text }: { readonly title: string; readonly text: string }): ReactNode {
  return <Reader title={<Tone tone="bad">{title}</Tone>} content={[printable(text)]} />;
}
