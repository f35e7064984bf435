import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { Tone } from '../frame/inline.tsx';
import { DIGIT_KEYS } from '../frame/keys.ts';
import { Clickable } from '../frame/mouse.tsx';
import { useShell } from '../frame/shell.ts';
import type { Size } from '../frame/text.ts';

interface KeypadProps {
  readonly size: number;
  readonly room: Size;
  /** The digit in each cell. With these, it tells how often each is still to be placed. */
  readonly values?: readonly number[];
  /** For typing numbers, such as sums: all ten digits. */
  readonly hasZero?: boolean;
}

/** Digits for the mouse. A click presses the digit's key. */
export function Keypad({ size, room, values, hasZero }: KeypadProps): ReactNode {
  const { press } = useShell();
  if (room.rows < 1) return null;
  const face = (key: string): ReactNode => {
    if (!values) return <Tone tone="accent">{` ${key} `}</Tone>;
    const left = size - values.filter((value) => value === Number(key)).length;
    if (left <= 0) return <Tone tone="faint">{key} ✓ </Tone>;
    return (
      <Text>
        <Text bold>{key}</Text>
        <Tone tone="muted">({left})</Tone>
      </Text>
    );
  };
  const gap = !values ? 0 : room.columns < 72 ? 1 : 2;
  return (
    <Box paddingLeft={2} width={room.columns} height={Math.min(room.rows, 4)} overflowY="hidden" flexDirection="column">
      <Box flexWrap="wrap" flexShrink={0} columnGap={gap}>
        <Box width={values && room.columns < 62 && room.rows > 2 ? '100%' : undefined}>
          <Tone tone="muted">{values ? 'Still to place' : hasZero ? 'Click ' : 'Or click '}</Tone>
        </Box>
        {(hasZero ? [...DIGIT_KEYS, '0'] : DIGIT_KEYS.slice(0, size)).map((key) => (
          <Clickable key={key} onClick={() => press(key)}>
            {face(key)}
          </Clickable>
        ))}
      </Box>
    </Box>
  );
}
