import { stripVTControlCharacters } from 'node:util';
import { Text, Transform } from 'ink';
import { type ReactNode, useState } from 'react';
import { type Click, Clickable } from './mouse.tsx';
import { useShell } from './shell.ts';
import { clamp, type Size } from './size.ts';
import { fit } from './text.ts';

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

function SelectedRow({ width, children }: { readonly width: number; readonly children: ReactNode }): ReactNode {
  const { theme } = useShell();
  return (
    <Text>
      <Transform transform={(text) => theme.selected(`▸ ${fit(stripVTControlCharacters(text), width)}`)}>
        {children || ' '}
      </Transform>
    </Text>
  );
}

/** Rows of one line each, scrolled to keep the selected one in view. Its keys are `LIST_KEYS`. */
export function List({ count, selected, row, size, onSelect, onChoose, isMenu, boxWidth = 0 }: ListProps): ReactNode {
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
          <SelectedRow key={index} width={width}>
            {row(index, width)}
          </SelectedRow>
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
