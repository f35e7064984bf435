import { type ReactNode, useState } from 'react';
import type { Binding } from '../frame/bindings.ts';
import { List, type Rows } from '../frame/list.tsx';
import { LIST_KEYS, listActions } from '../frame/list-keys.ts';
import { insideOf, Panel } from '../frame/panel.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';

interface LogProps {
  readonly log: Rows;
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
  const { body, back } = useShell();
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
      <Panel title="Steps" height={body.rows}>
        <List {...log} selected={selected} size={room} onSelect={select} onChoose={pick} />
      </Panel>
    </Screen>
  );
}
