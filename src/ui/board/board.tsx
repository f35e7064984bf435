import { Text } from 'ink';
import type { ReactNode } from 'react';
import { type Click, Clickable } from '../frame/mouse.tsx';
import { useShell } from '../frame/shell.ts';
import { drawBoard } from './draw.ts';
import { type Target, targetAt } from './drawing.ts';
import type { BoardForm } from './form.ts';
import type { BoardView } from './view.ts';

/** A click on a cell, and perhaps on one of its candidates. */
export type BoardClick = Target & Pick<Click, 'button'>;

interface BoardProps {
  readonly view: BoardView;
  readonly form: BoardForm;
  readonly onPick?: (click: BoardClick) => void;
}

/** One Text a row: one for each candidate would take Ink twice as long. */
export function Board({ view, form, onPick }: BoardProps): ReactNode {
  const { theme } = useShell();
  const pick = (click: Click): void => {
    const target = targetAt(view, form, theme, click);
    if (target) onPick?.({ ...target, button: click.button });
  };
  return (
    <Clickable flexDirection="column" onClick={onPick && pick}>
      {drawBoard(view, form, theme).map((row, y) => (
        <Text key={y}>{row}</Text>
      ))}
    </Clickable>
  );
}
