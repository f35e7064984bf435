import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { Board } from '../board/board.tsx';
import { thumbnailForm } from '../board/form.ts';
import type { Binding } from '../frame/keys.ts';
import { LIST_KEYS, List, listActions, type Rows } from '../frame/list.tsx';
import { insideOf, Panel } from '../frame/panel.tsx';
import { Prose } from '../frame/prose.tsx';
import { Screen, type ScreenProps } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { openPaste } from './opening.ts';

interface PickerProps extends Rows, Pick<ScreenProps<string>, 'status' | 'bindings' | 'actions'> {
  readonly title: string;
  readonly onSelect: (index: number) => void;
  /** For a second click on the selected row, or one on its puzzle. */
  readonly onChoose?: () => void;
  /** The puzzle of the selected row, and a few words on it. */
  readonly preview?: Grid;
  readonly caption: string;
}

export const PICKER_KEYS = [
  { action: 'open', keys: ['enter', 'right', 'l'], does: 'Open it', hint: ['Enter', 'open'] },
  { action: 'play', keys: ['p'], does: 'Play it', hint: ['p', 'play it'] },
] as const satisfies readonly Binding[];

const PREVIEW_WIDTH = 40;
const WIDEST_LIST = 64;
const LEAST_ROWS = 23;
const CAPTION_ROWS = 2;

/** A list of puzzles, with the selected one drawn small beside it. */
export function Picker(props: PickerProps): ReactNode {
  const { title, count, selected, row, onSelect, onChoose, preview, caption, status, bindings, actions } = props;
  const shell = useShell();
  const { body } = shell;
  const size = {
    columns: Math.min(body.columns - PREVIEW_WIDTH - 1, WIDEST_LIST),
    rows: Math.min(body.rows, Math.max(count + 2, LEAST_ROWS)),
  };
  const room = { columns: PREVIEW_WIDTH, rows: size.rows - CAPTION_ROWS };
  const form = preview && thumbnailForm(layoutOf(preview.rules), room);
  return (
    <Screen
      status={status}
      bindings={[...LIST_KEYS, ...bindings]}
      actions={{ ...listActions(selected, count, body.rows - 3, onSelect), ...actions }}
      onOtherKey={(key) => openPaste(shell, key)}
      centred="row"
    >
      <Panel title={title} width={size.columns} height={size.rows}>
        <List {...{ count, selected, row }} size={insideOf(size)} onSelect={onSelect} onChoose={onChoose} />
      </Panel>
      <Box flexDirection="column" width={PREVIEW_WIDTH} height={size.rows} overflowY="hidden">
        {form && <Board view={{ grid: preview, hideMarks: true }} form={form} onPick={onChoose} />}
        <Box marginLeft={2}>
          <Prose paragraphs={[caption]} width={PREVIEW_WIDTH - 2} />
        </Box>
      </Box>
    </Screen>
  );
}
