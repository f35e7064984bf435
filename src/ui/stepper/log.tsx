import { type ReactNode, useState } from 'react';
import type { Binding } from '../frame/bindings.ts';
import { Lines } from '../frame/lines.tsx';
import { LIST_KEYS, type List, listActions, listLines } from '../frame/list.ts';
import { insideOf, panelLines } from '../frame/panel.ts';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';

interface LogProps {
  readonly log: List;
  readonly onPick: (page: number) => void;
}

const PICK_KEY: Binding<'pick'> = {
  action: 'pick',
  keys: ['enter', 'tab'],
  does: 'Go to this step',
  hint: ['Enter', 'go there'],
};

/** The step log on a full page, for windows that leave it little room beside the board. */
export function Log({ log, onPick }: LogProps): ReactNode {
  const { theme, body, back } = useShell();
  const [selected, select] = useState(log.selected);
  const room = insideOf(body);
  const pick = (): void => {
    onPick(selected);
    back();
  };
  return (
    <Screen
      bindings={[...LIST_KEYS, PICK_KEY]}
      actions={{ ...listActions(selected, log.count, room.rows, select), pick }}
    >
      <Lines lines={panelLines(theme, { title: 'Steps', lines: listLines(theme, { ...log, selected }, room) }, body)} />
    </Screen>
  );
}
