import { Box } from 'ink';
import { type ReactNode, useContext } from 'react';
import { type Binding, keyOf } from './bindings.ts';
import { Hint, type HintProps } from './hint.tsx';
import { Prompt } from './prompt.tsx';
import { FocusContext } from './shell.ts';
import { Tone } from './tone.tsx';

function hintsOf(bindings: readonly Binding[]): HintProps[] {
  return bindings.flatMap((binding) =>
    binding.hint ? { keys: binding.hint[0], label: binding.hint[1], press: keyOf(binding) } : [],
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
      <Tone tone={notice.tone} wrap="truncate-middle">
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
