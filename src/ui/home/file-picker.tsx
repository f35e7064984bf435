import { readdirSync, statSync } from 'node:fs';
import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import { PuzzleError } from '../../grid/puzzle-error.ts';
import { openSource } from '../../system/source.ts';
import type { Binding } from '../frame/bindings.ts';
import { fieldLine, Lines, listLines, panelLines } from '../frame/lines.tsx';
import { insideOf } from '../frame/panel.tsx';
import { edited } from '../frame/prompt.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { clamp } from '../frame/size.ts';
import { expandHome } from '../sharing.ts';
import { routeToSource } from './opening.ts';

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

function kindOf(path: string): 'folder' | 'file' | undefined {
  try {
    return statSync(expandHome(path)).isDirectory() ? 'folder' : 'file';
  } catch {
    return undefined;
  }
}

/** A path to type, with the files that it could lead to. */
export function FilePicker(): ReactNode {
  const { theme, body, open, notify, readOptions } = useShell();
  const [{ path, selected }, setState] = useState({ path: '', selected: 0 });
  const typed = /[^/\\]*$/.exec(path)?.[0] ?? '';
  const folder = path.slice(0, path.length - typed.length);
  const names = matching(
    useMemo(() => namesIn(folder), [folder]),
    typed,
  );
  const choice = folder + (names[selected] ?? typed);
  const setPath = (path: string): void => setState({ path, selected: 0 });
  const move = (by: number) => (): void => setState({ path, selected: clamp(selected + by, 0, names.length - 1) });

  const openChoice = async (): Promise<void> => {
    const kind = kindOf(choice);
    if (!kind) return notify(`There is no file ${printable(choice)}.`, 'bad');
    if (kind === 'folder') return setPath(choice.replace(/[/\\]?$/, '/'));
    try {
      open(await routeToSource(await openSource(expandHome(choice === '-' ? './-' : choice), readOptions)));
    } catch (error) {
      if (!(error instanceof PuzzleError)) throw error;
      open({ screen: 'message', title: 'That file could not be read', text: error.message });
    }
  };

  const size = { ...body, columns: Math.min(body.columns, WIDEST) };
  const room = insideOf(size);
  const row = (index: number): string =>
    names[index].endsWith('/') ? theme.accent(printable(names[index])) : printable(names[index]);
  const lines = [
    fieldLine(theme, 'Path:', path, room.columns),
    names.length > 0 ? '' : theme.muted('Nothing here matches.'),
    ...listLines(theme, { count: names.length, selected, row }, { ...room, rows: room.rows - 2 }),
  ];
  return (
    <Screen
      bindings={FILE_KEYS}
      actions={{ down: move(1), up: move(-1), open: () => void openChoice(), complete: () => setPath(choice) }}
      onOtherKey={(key) => setPath(edited(path, key))}
      takesText
    >
      <Box justifyContent="center">
        <Lines lines={panelLines(theme, { title: 'Open a file', lines }, size)} />
      </Box>
    </Screen>
  );
}
