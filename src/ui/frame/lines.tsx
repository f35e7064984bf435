import { Box, type DOMElement, useStdout } from 'ink';
import { type ReactNode, useLayoutEffect, useRef } from 'react';
import type { Painter } from '../terminal/painter.ts';
import { widthOf } from './text.ts';

function positionOf(element: DOMElement | undefined): { x: number; y: number } {
  if (!element?.yogaNode) return { x: 0, y: 0 };
  const { x, y } = positionOf(element.parentNode);
  return { x: x + element.yogaNode.getComputedLeft(), y: y + element.yogaNode.getComputedTop() };
}

/**
 * Styled lines that already fit. Ink lays out their box, and the painter gets them as they are: a Text would take
 * them apart and put them together again a character at a time, which is three quarters of the cost of a frame.
 */
export function Lines({ lines, width }: { readonly lines: readonly string[]; readonly width?: number }): ReactNode {
  const painter = useStdout().stdout as unknown as Painter;
  const box = useRef<DOMElement>(null);
  useLayoutEffect(
    () => painter.show({ lines, position: () => positionOf(box.current ?? undefined) }),
    [painter, lines],
  );
  return <Box ref={box} flexShrink={0} width={width ?? Math.max(0, ...lines.map(widthOf))} height={lines.length} />;
}
