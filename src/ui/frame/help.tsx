import { Box, Text } from 'ink';
import { memo, type ReactNode } from 'react';
import { type Binding, keyOf, keysShown } from './bindings.ts';
import { Clickable } from './mouse.tsx';
import { Prose } from './prose.tsx';
import { Reader } from './reader.tsx';
import { useShell } from './shell.ts';
import { wrap } from './text.ts';
import { Tone } from './tone.tsx';

interface HelpProps {
  readonly bindings: readonly Binding[];
  readonly primer?: string;
  readonly about?: readonly string[];
}

interface KeyListProps {
  readonly bindings: readonly Binding[];
  readonly width: number;
  /** Called for a click on a line that stands for one key. */
  readonly onPick?: (key: string) => void;
}

const TWO_COLUMNS_FROM = 12;
const GAP = 2;

/** Keys and what they do, side by side. */
export const KeyList = memo(function KeyList({ bindings, width, onPick }: KeyListProps): ReactNode {
  const keyWidth = Math.max(...bindings.map((binding) => keysShown(binding).length)) + GAP;
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {bindings.map((binding) => {
        const [keys, key] = [keysShown(binding), keyOf(binding)];
        return (
          <Clickable key={keys + binding.does} onClick={onPick && key ? () => onPick(key) : undefined}>
            <Tone tone="accent">{keys.padEnd(keyWidth)}</Tone>
            <Text>{wrap(binding.does ?? '', width - keyWidth).join('\n')}</Text>
          </Clickable>
        );
      })}
    </Box>
  );
});

/** The keys of the screen below, and what that screen shows. A click on a key presses it there. */
export function Help({ bindings: all, primer, about = [] }: HelpProps): ReactNode {
  const { back, press } = useShell();
  const bindings = all.filter(({ does }) => does);
  const half = Math.ceil(bindings.length / 2);
  const onPick = (key: string): void => {
    back();
    press(key);
  };
  const content = (width: number): ReactNode => (
    <Box flexDirection="column" rowGap={1}>
      {primer && <Prose paragraphs={[primer]} width={width} />}
      {bindings.length < TWO_COLUMNS_FROM ? (
        <KeyList bindings={bindings} width={width} onPick={onPick} />
      ) : (
        <Box columnGap={GAP}>
          <KeyList bindings={bindings.slice(0, half)} width={(width >> 1) - GAP} onPick={onPick} />
          <KeyList bindings={bindings.slice(half)} width={width >> 1} onPick={onPick} />
        </Box>
      )}
      {about.length > 0 && <Prose paragraphs={about} width={width} />}
    </Box>
  );
  return <Reader title="Help" closeKey="?" content={content} />;
}
