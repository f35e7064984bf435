import { readdirSync } from 'node:fs';
import { type ReactNode, useMemo, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import { Tone } from '../frame/inline.tsx';
import type { Binding } from '../frame/keys.ts';
import { List } from '../frame/list.tsx';
import { insideOf, Panel } from '../frame/panel.tsx';
import { edited, Prompt } from '../frame/prompt.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp } from '../frame/text.ts';
import type { Key } from '../terminal/input.ts';
import { draggedPath, expandHome, kindOf, openFile } from './opening.ts';

const FILE_KEYS = [
  { action: 'down', keys: ['down'], does: 'Down', hint: ['↑↓', 'move'] },
  { action: 'up', keys: ['up'], does: 'Up' },
  { action: 'open', keys: ['enter'], does: 'Open the file or folder', hint: ['Enter', 'open'] },
  { action: 'complete', keys: ['tab', 'right'], does: 'Complete the name', hint: ['Tab', 'complete'] },
] as const satisfies readonly Binding[];

const WIDEST = 90;

/** The names in a folder, with a slash after each folder's. One that cannot be read has none. */
function namesIn(folder: string): string[] {
  try {
    const entries = readdirSync(expandHome(folder) || '.', { withFileTypes: true });
    return entries.map((entry) => entry.name + (entry.isDirectory() ? '/' : '')).sort();
  } catch {
    return [];
  }
}

/** The names that hold what was typed, those that start with it first. Hidden ones must be asked for. */
function matching(names: readonly string[], typed: string): string[] {
  const placeIn = (name: string): number => name.toLowerCase().indexOf(typed.toLowerCase());
  const shown = names.filter((name) => placeIn(name) >= 0 && (typed !== '' || !name.startsWith('.')));
  const rank = (name: string): number => (name.startsWith(typed) ? 0 : 1);
  return [...shown.sort((a, b) => rank(a) - rank(b)), ...('../'.startsWith(typed) ? ['../'] : [])];
}

/** A path to type, with the files that it could lead to. */
export function FilePicker({ start = '' }: { readonly start?: string }): ReactNode {
  const shell = useShell();
  const { body, notify } = shell;
  const [{ path, selected }, setState] = useState({ path: start, selected: 0 });
  const typed = /[^/\\]*$/.exec(path)?.[0] ?? '';
  const folder = path.slice(0, path.length - typed.length);
  const names = matching(
    useMemo(() => namesIn(folder), [folder]),
    typed,
  );
  const pathAt = (index: number): string => folder + (names[index] ?? typed);
  const setPath = (path: string): void => setState({ path, selected: 0 });
  const select = (index: number): void => setState({ path, selected: clamp(index, 0, names.length - 1) });
  const openPath = (choice: string): void => {
    const kind = kindOf(expandHome(choice));
    if (kind === 'file') void openFile(shell, expandHome(choice));
    else if (kind === 'folder') setPath(choice.replace(/[/\\]?$/, '/'));
    else notify(`There is no file ${printable(choice)}.`, 'bad');
  };
  const onOtherKey = (key: Key): void => {
    const dragged = key.pasted && path === '' && draggedPath(key.pasted);
    if (dragged) openPath(dragged);
    else setPath(edited(path, key));
  };

  const size = { ...body, columns: Math.min(body.columns, WIDEST) };
  const room = insideOf(size);
  const row = (index: number): ReactNode =>
    names[index].endsWith('/') ? <Tone tone="accent">{printable(names[index])}</Tone> : printable(names[index]);
  return (
    <Screen
      bindings={FILE_KEYS}
      actions={{
        down: () => select(selected + 1),
        up: () => select(selected - 1),
        open: () => openPath(pathAt(selected)),
        complete: () => setPath(pathAt(selected)),
      }}
      onOtherKey={onOtherKey}
      takesText
    >
      <Panel title="Open a file" alignSelf="center" width={size.columns} height={size.rows}>
        <Prompt label="Path:" text={path} />
        <Tone tone="muted">{names.length > 0 ? ' ' : 'Nothing here matches.'}</Tone>
        <List
          key={folder}
          count={names.length}
          selected={selected}
          row={row}
          size={{ ...room, rows: room.rows - 2 }}
          onSelect={select}
          onChoose={(index) => openPath(pathAt(index))}
        />
      </Panel>
    </Screen>
  );
}
