// What may stand inside a line of text.
import { Text, type TextProps } from 'ink';
import { memo, type ReactNode, useEffect, useState } from 'react';
import type { Style, Theme } from '../theme.ts';
import { keyShownAs } from './keys.ts';
import { ClickableText } from './mouse.tsx';
import { useShell } from './shell.ts';

/** A colour of the theme as Ink names it. */
export function inkColour(colour: Style['colour']): string | undefined {
  return typeof colour === 'number' ? `ansi256(${colour})` : colour;
}

/** A Text in one of the theme's styles. */
export function Tone({ tone, ...text }: TextProps & { readonly tone: keyof Theme['styles'] }): ReactNode {
  const { colour, background, dim, ...emphasis } = useShell().theme.styles[tone];
  return (
    <Text color={inkColour(colour)} backgroundColor={inkColour(background)} dimColor={dim} {...emphasis} {...text} />
  );
}

interface PressableProps {
  /** The key, or the key for a column of the text. */
  readonly press: string | ((x: number) => string | undefined) | undefined;
  readonly children: ReactNode;
}

/** Text on which a click presses a key. */
export function Pressable({ press, children }: PressableProps): ReactNode {
  const shell = useShell();
  const onClick = ({ x }: { x: number }): void => {
    const name = typeof press === 'function' ? press(x) : press;
    if (name) shell.press(name);
  };
  return <ClickableText onClick={onClick}>{children}</ClickableText>;
}

export interface HintProps {
  readonly keys: string;
  readonly label: string;
  /** The key that a click on it presses. One of several arrows presses itself. */
  readonly press?: string;
}

/** A key and what it does, as text that can be clicked. */
export const Hint = memo(function Hint({ keys, label, press }: HintProps): ReactNode {
  return (
    <Pressable press={(x) => (keys.length > 1 && keyShownAs(keys[x])) || press}>
      <Tone tone="accent" bold>
        {keys}
      </Tone>{' '}
      <Tone tone="muted">{label}</Tone>
    </Pressable>
  );
});

const SPINNER = '|/-\\';
/** Each turn is a whole frame, and a key that comes during one has to wait for it. */
const TURN_MS = 500;

/** Says what is being waited for, with a spinner and, once the wait is long, its seconds. */
export function Busy({ children }: { readonly children: ReactNode }): ReactNode {
  const [turns, setTurns] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurns((count) => count + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.floor((turns * TURN_MS) / 1000);
  return (
    <Tone tone="warning">
      {SPINNER[turns % SPINNER.length]} {children}
      {seconds > 1 && ` ${seconds} s`}
    </Tone>
  );
}

/** Where one is in a sequence, in words and as a bar. */
export function Place({ children, fraction }: { readonly children: string; readonly fraction: number }): ReactNode {
  return (
    <Text>
      <Tone tone="muted">{`${children}  `}</Tone>
      <ProgressBar fraction={fraction} width={12} />
    </Text>
  );
}

export function ProgressBar({ fraction, width }: { readonly fraction: number; readonly width: number }): ReactNode {
  const halves = Math.round(2 * width * fraction);
  const done = '━'.repeat(halves >> 1) + (halves % 2 ? '╸' : '');
  return (
    <Tone tone="faint">
      <Tone tone="accent">{done}</Tone>
      {'─'.repeat(width - done.length)}
    </Tone>
  );
}
