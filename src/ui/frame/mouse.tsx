import { Box, type BoxProps, Transform } from 'ink';
import { Children, type ReactNode, useLayoutEffect, useState } from 'react';
import type { Button, Point } from '../terminal/input.ts';
import { inZone } from '../terminal/zones.ts';
import { useShell } from './shell.ts';

/** A press of a button, at a place counted from the first row and column of the text that was hit. */
export interface Click extends Point {
  readonly button: Button;
}

export interface MouseHandlers {
  readonly onClick?: (click: Click) => void;
  /** `turns` is positive downwards. A wheel that nothing takes acts as the up and down keys. */
  readonly onWheel?: (turns: number) => void;
}

let zonesMade = 0;

/** Returns a transform, for Ink's Transform, that makes the text it is given take the mouse. */
export function useMouse(handlers: MouseHandlers): (line: string) => string {
  const { zones } = useShell();
  const [id] = useState(() => zonesMade++);
  useLayoutEffect(() => {
    zones.set(id, handlers);
    return () => void zones.delete(id);
  });
  return (line) => (handlers.onClick || handlers.onWheel ? inZone(id, line) : line);
}

interface ClickableProps extends MouseHandlers, BoxProps {
  /** Text elements, or components that give one. */
  readonly children?: ReactNode;
}

/** A Box whose text takes clicks and the wheel. */
export function Clickable({ onClick, onWheel, children, ...box }: ClickableProps): ReactNode {
  const transform = useMouse({ onClick, onWheel });
  return (
    <Box flexShrink={0} {...box}>
      {Children.map(children, (child) => child && <Transform transform={transform}>{child}</Transform>)}
    </Box>
  );
}
