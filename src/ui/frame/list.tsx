import { stripVTControlCharacters } from 'node:util';
import { Text, Transform } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Actions, Binding } from './keys.ts';
import { type Click, Clickable } from './mouse.tsx';
import { useShell } from './shell.ts';
import { clamp, fit, type Size } from './text.ts';

export const LIST_KEYS: readonly Binding[] = [
  { action: 'down', keys: ['down', 'j'], does: 'Down', hint: ['↑↓', 'move'] },
  { action: 'up', keys: ['up', 'k'], does: 'Up' },
  { action: 'pageDown', keys: ['pagedown', 'ctrl-d'], does: 'A page down' },
  { action: 'pageUp', keys: ['pageup', 'ctrl-u'], does: 'A page up' },
  { action: 'top', keys: ['home', 'g'], does: 'To the top' },
  { action: 'bottom', keys: ['end', 'G'], does: 'To the bottom' },
];

/** The actions of `LIST_KEYS`, for a place `at` among `count`. */
export function listActions(at: number, count: number, page: number, moveTo: (at: number) => void): Actions {
  const to = (target: number) => (): void => moveTo(clamp(target, 0, count - 1));
  if (count < 2) return {};
  return {
    down: to(at + 1),
    up: to(at - 1),
    pageDown: to(at + page),
    pageUp: to(at - page),
    top: to(0),
    bottom: to(count - 1),
  };
}

export interface Rows {
  readonly count: number;
  readonly selected: number;
  /** What goes inside a row's Text. Called only for the rows in view. */
  readonly row: (index: number, width: number) => ReactNode;
}

interface ListProps extends Rows {
  readonly size: Size;
  /** Called for the wheel, and for a click on a row. */
  readonly onSelect?: (index: number) => void;
  /** Called instead for a click on the row that is selected already, or on any row of a menu. */
  readonly onChoose?: (index: number) => void;
  readonly isMenu?: boolean;
  /** Each row starts with a check box of this width, on which one click chooses. */
  readonly boxWidth?: number;
}

/** The rows kept in view on each side of the selected one. */
const CONTEXT = 3;
const POINTER_WIDTH = 2;

/** Rows of one line each, scrolled to keep the selected one in view. Its keys are `LIST_KEYS`. */
export function List({ count, selected, row, size, onSelect, onChoose, isMenu, boxWidth = 0 }: ListProps): ReactNode {
  const { theme } = useShell();
  // The rows stay where they are for as long as they can, so that a second click finds the same one.
  const [wanted, setFirst] = useState(selected - (size.rows >> 1));
  const context = Math.min(CONTEXT, (size.rows - 1) >> 1);
  const first = clamp(clamp(wanted, selected + context + 1 - size.rows, selected - context), 0, count - size.rows);
  if (first !== wanted) setFirst(first);
  const width = size.columns - POINTER_WIDTH;
  const click = ({ x, y }: Click): void => {
    const index = first + y;
    const chooses = isMenu || index === selected || (x >= POINTER_WIDTH && x < POINTER_WIDTH + boxWidth);
    (onChoose && chooses ? onChoose : onSelect)?.(index);
  };
  const asSelected = (text: string): string => theme.selected(`▸ ${fit(stripVTControlCharacters(text), width)}`);
  const indexes = Array.from({ length: clamp(count, 0, size.rows) }, (_, offset) => first + offset);
  return (
    <Clickable
      flexDirection="column"
      width={size.columns}
      onClick={click}
      onWheel={onSelect && ((turns) => onSelect(clamp(selected + turns, 0, count - 1)))}
    >
      {indexes.map((index) =>
        index === selected ? (
          <Text key={index}>
            <Transform transform={asSelected}>{row(index, width) || ' '}</Transform>
          </Text>
        ) : (
          <Text key={index} wrap="truncate">
            {'  '}
            {row(index, width)}
          </Text>
        ),
      )}
    </Clickable>
  );
}
