import { Box } from 'ink';
import type { ReactNode } from 'react';
import { type Binding, keysShown } from './bindings.ts';
import { Prose } from './prose.tsx';
import { Reader } from './reader.tsx';
import { Tone } from './tone.tsx';

interface HelpProps {
  readonly bindings: readonly Binding[];
  readonly about?: readonly string[];
}

const TWO_COLUMNS_FROM = 12;
const GAP = 2;

/** Keys and what they do, in two columns. */
export function KeyList({
  bindings,
  width,
}: {
  readonly bindings: readonly Binding[];
  readonly width: number;
}): ReactNode {
  const keyWidth = Math.max(...bindings.map((binding) => keysShown(binding).length)) + GAP;
  return (
    <Box flexDirection="column" flexShrink={0} width={width}>
      {bindings.map((binding) => (
        <Box key={keysShown(binding) + binding.does} flexShrink={0}>
          <Box width={keyWidth}>
            <Tone tone="accent">{keysShown(binding)}</Tone>
          </Box>
          <Prose paragraphs={[binding.does ?? '']} width={width - keyWidth} />
        </Box>
      ))}
    </Box>
  );
}

export function Help({ bindings: all, about = [] }: HelpProps): ReactNode {
  const bindings = all.filter(({ does }) => does);
  const half = Math.ceil(bindings.length / 2);
  const content = (width: number): ReactNode => (
    <Box flexDirection="column" rowGap={1}>
      {bindings.length < TWO_COLUMNS_FROM ? (
        <KeyList bindings={bindings} width={width} />
      ) : (
        <Box columnGap={GAP}>
          <KeyList bindings={bindings.slice(0, half)} width={(width >> 1) - GAP} />
          <KeyList bindings={bindings.slice(half)} width={width >> 1} />
        </Box>
      )}
      {about.length > 0 && <Prose paragraphs={about} width={width} />}
    </Box>
  );
  return <Reader title="Keys" closeKey="?" content={content} />;
}
