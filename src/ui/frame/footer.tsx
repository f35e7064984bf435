import { Box, Transform } from 'ink';
import { type ReactNode, useContext } from 'react';
import { type Binding, keyShownAs } from './bindings.ts';
import { useMouse } from './mouse.tsx';
import { Prompt } from './prompt.tsx';
import { FocusContext } from './shell.ts';
import { Tone } from './tone.tsx';

interface HintProps {
  readonly keys: string;
  readonly label: string;
  /** The key that a click on it presses. One of several arrows presses itself. */
  readonly press?: string;
}

/** A key and what it does, as text that can be clicked. */
export function Hint({ keys, label, press }: HintProps): ReactNode {
  const focus = useContext(FocusContext);
  const onClick = ({ x }: { x: number }): void => {
    const name = (keys.length > 1 && keyShownAs(keys[x])) || press;
    if (name) focus?.onKey.current?.({ name });
  };
  return (
    <Transform transform={useMouse({ onClick })}>
      <Tone tone="accent" bold>
        {keys}
      </Tone>{' '}
      <Tone tone="muted">{label}</Tone>
    </Transform>
  );
}

function hintsOf(bindings: readonly Binding[]): HintProps[] {
  // A hint for a range, such as 1-9, does not say which key is meant.
  return bindings.flatMap(({ keys, hint }) =>
    hint
      ? { keys: hint[0], label: hint[1], press: /\w-\w$/.test(hint[0]) && keys.length > 2 ? undefined : keys[0] }
      : [],
  );
}

interface FooterProps {
  /** As many of these as fit are shown. */
  readonly hinted: readonly Binding[];
  readonly always: readonly Binding[];
  readonly width: number;
}

/** The bottom line: a question, a notice, or else the main keys. */
export function Footer({ hinted, always, width }: FooterProps): ReactNode {
  const { question, notice } = useContext(FocusContext) ?? {};
  if (question) return <Prompt {...question} />;
  if (notice) {
    return (
      <Tone tone={notice.tone} wrap="truncate">
        {notice.text}
      </Tone>
    );
  }
  const gap = width < 100 ? 2 : 3;
  const widthOf = ({ keys, label }: HintProps): number => keys.length + 1 + label.length + gap;
  const last = hintsOf(always);
  let room = last.reduce((left, hint) => left - widthOf(hint), width + gap);
  const fitting = hintsOf(hinted).filter((hint) => {
    room -= widthOf(hint);
    return room >= 0;
  });
  return (
    <Box columnGap={gap}>
      {[...fitting, ...last].map((hint) => (
        <Hint key={hint.keys + hint.label} {...hint} />
      ))}
    </Box>
  );
}
