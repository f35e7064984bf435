import { memo, type ReactNode } from 'react';
import { keyShownAs } from './bindings.ts';
import { ClickableText } from './mouse.tsx';
import { useShell } from './shell.ts';
import { Tone } from './tone.tsx';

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
