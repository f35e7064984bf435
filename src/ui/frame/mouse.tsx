import { Box, type BoxProps, type DOMElement, measureElement, Transform } from 'ink';
import { type PropsWithChildren, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import type { Button, Point } from '../terminal/input.ts';
import { inZone, zoneAt } from '../terminal/zones.ts';
import { useShell } from './shell.ts';

/** A press of a button, at a place counted from the first row and column of what was hit. */
export interface Click extends Point {
  readonly button: Button;
  /** The button was already down, or a key is held with it. */
  readonly adds?: 'drag' | 'key';
}

interface MouseHandlers {
  readonly onClick?: (click: Click) => void;
  readonly onDrag?: (click: Click) => void;
  /** `turns` is positive downwards. A wheel that nothing takes acts as the up and down keys. */
  readonly onWheel?: (turns: number) => void;
}

/** What takes the mouse: a Box, or words inside a Text by the number of their zone in the frame. */
type Target = number | { current: DOMElement | null };
export type MouseTargets = Map<Target, MouseHandlers>;

function useMouse(target: Target, handlers: MouseHandlers): void {
  const { mouseTargets } = useShell();
  useLayoutEffect(() => {
    mouseTargets.set(target, handlers);
    return () => void mouseTargets.delete(target);
  });
}

/** A Box that takes clicks and the wheel. */
export function Clickable({
  onClick,
  onDrag,
  onWheel,
  ...box
}: MouseHandlers & PropsWithChildren<BoxProps>): ReactNode {
  const ref = useRef<DOMElement>(null);
  useMouse(ref, { onClick, onDrag, onWheel });
  return <Box ref={ref} flexShrink={0} {...box} />;
}

let zonesMade = 0;

/** Words that take clicks, and that may stand inside a Text. */
export function ClickableText({ onClick, children }: PropsWithChildren<Pick<MouseHandlers, 'onClick'>>): ReactNode {
  const [id] = useState(() => zonesMade++);
  useMouse(id, { onClick });
  return <Transform transform={(line) => inZone(id, line)}>{children}</Transform>;
}

/** A point of the frame as counted from a Box's corner, unless it is outside the Box or one around it. */
function within(box: DOMElement, point: Point): Point | undefined {
  const outer = box.parentNode ? within(box.parentNode, point) : point;
  if (!outer || !box.yogaNode) return undefined;
  const [x, y] = [outer.x - box.yogaNode.getComputedLeft(), outer.y - box.yogaNode.getComputedTop()];
  const { width, height } = measureElement(box);
  return x >= 0 && x < width && y >= 0 && y < height ? { x, y } : undefined;
}

/** The handlers of what lies under the pointer, and where in it the pointer is. */
export function hitAt(
  targets: MouseTargets,
  frame: readonly string[],
  point: Point,
): (MouseHandlers & { at: Point }) | undefined {
  const zone = zoneAt(frame, point);
  if (zone) return { ...targets.get(zone.id), at: zone.at };
  for (const [target, handlers] of targets) {
    const at = typeof target !== 'number' && target.current && within(target.current, point);
    if (at) return { ...handlers, at };
  }
  return undefined;
}
