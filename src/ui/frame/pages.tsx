// The screens that any other may open, or be: a page of text, a wait, and the help.

import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Failure } from '../engine/engine.ts';
import { Busy, Tone } from './inline.tsx';
import { type Binding, keyOf, keysShown } from './keys.ts';
import { Clickable } from './mouse.tsx';
import { insideOf, ScrollPanel } from './panel.tsx';
import { type Paragraph, Prose } from './prose.tsx';
import { Screen, type ScreenProps } from './screen.tsx';
import { useShell } from './shell.ts';
import { wrap } from './text.ts';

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

interface WaitingProps {
  readonly title: string;
  readonly doing: string;
  readonly failure?: Failure;
}

const WAITING_KEYS = [{ action: 'leave', keys: ['escape'], does: 'Stop waiting', hint: ['Esc', 'stop'] }] as const;

/** What stands in for a screen until its job is done, or if it fails. Leaving it ends the job. */
export function Waiting({ title, failure, doing }: WaitingProps): ReactNode {
  const { back } = useShell();
  if (failure) return <Message title={title} text={failure.message} />;
  return (
    <Screen title={title} bindings={WAITING_KEYS} actions={{ leave: back }} centred="row">
      <Busy>{doing}</Busy>
    </Screen>
  );
}

const TWO_COLUMNS_FROM = 12;
const GAP = 2;

/** The keys of the screen below, and what that screen shows. A click on a key presses it there. */
export function Help({
  bindings: all,
  primer,
  about = [],
}: Pick<ScreenProps<string>, 'bindings' | 'primer' | 'about'>): ReactNode {
  const { back, press } = useShell();
  const bindings = all.filter(({ does }) => does);
  const isSplit = bindings.length >= TWO_COLUMNS_FROM;
  const half = isSplit ? Math.ceil(bindings.length / 2) : bindings.length;
  const pick = (key: string): void => {
    back();
    press(key);
  };
  const column = (own: readonly Binding[], width: number): ReactNode => {
    const keyWidth = Math.max(...own.map((binding) => keysShown(binding).length)) + GAP;
    return (
      <Box flexDirection="column" flexShrink={0} width={width}>
        {own.map((binding) => {
          const [keys, key] = [keysShown(binding), keyOf(binding)];
          return (
            <Clickable key={keys + binding.does} onClick={() => key && pick(key)}>
              <Tone tone="accent">{keys.padEnd(keyWidth)}</Tone>
              <Text>{wrap(binding.does ?? '', width - keyWidth).join('\n')}</Text>
            </Clickable>
          );
        })}
      </Box>
    );
  };
  const content = (width: number): ReactNode => (
    <Box flexDirection="column" rowGap={1}>
      {primer && <Prose paragraphs={[primer]} width={width} />}
      <Box columnGap={GAP}>
        {column(bindings.slice(0, half), isSplit ? (width >> 1) - GAP : width)}
        {isSplit && column(bindings.slice(half), width >> 1)}
      </Box>
      {about.length > 0 && <Prose paragraphs={about} width={width} />}
    </Box>
  );
  return <Reader title="Help" closeKey="?" content={content} />;
}
