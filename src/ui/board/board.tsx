import { Transform } from 'ink';
import type { ReactNode } from 'react';
import { type Click, Clickable } from '../frame/mouse.tsx';
import { useShell } from '../frame/shell.ts';
import { drawStrips, type Target, targetAt } from './draw.ts';
import type { BoardForm } from './form.ts';
import type { BoardView } from './view.ts';

/** A click on a cell, and perhaps on one of its candidates. */
export type BoardClick = Target & Pick<Click, 'button' | 'adds'>;

interface BoardProps {
  readonly view: BoardView;
  readonly form: BoardForm;
  readonly onPick?: (click: BoardClick) => void;
  readonly onDrag?: (click: BoardClick) => void;
}

/**
 * Drawn in upright strips: their short lines repeat, and Ink reads the styles of a line once in a frame. Ink lays out
 * blanks of each strip's size, since it would measure every box character anew in every frame.
 */
export function Board({ view, form, onPick, onDrag }: BoardProps): ReactNode {
  const { theme } = useShell();
  const pick = (click: Click): void => {
    const { button, adds } = click;
    const target = targetAt(view, form, theme, click);
    if (target) (adds === 'drag' ? onDrag : onPick)?.({ ...target, button, adds });
  };
  return (
    <Clickable onClick={onPick && pick} onDrag={onDrag && pick}>
      {drawStrips(view, form, theme).map(({ width, lines }, x) => (
        <Transform key={x} transform={(_, y) => lines[y]}>
          {lines.map(() => ' '.repeat(width)).join('\n')}
        </Transform>
      ))}
    </Clickable>
  );
}
