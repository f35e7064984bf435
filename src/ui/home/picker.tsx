import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { drawBoard } from '../board/draw.ts';
import { thumbnailForm } from '../board/form.ts';
import { Lines, type List, listLines, panelLines } from '../frame/lines.tsx';
import { insideOf } from '../frame/panel.tsx';
import { useShell } from '../frame/shell.ts';
import { wrap } from '../frame/text.ts';

interface PickerProps {
  readonly title: string;
  readonly list: List;
  /** The puzzle of the selected row, and a few words on it. */
  readonly preview?: Grid;
  readonly caption: string;
}

const PREVIEW_WIDTH = 40;
const WIDEST_LIST = 64;

/** A list of puzzles, with the selected one drawn small beside it. */
export function Picker({ title, list, preview, caption }: PickerProps): ReactNode {
  const { theme, body } = useShell();
  const size = {
    columns: Math.min(body.columns - PREVIEW_WIDTH - 1, WIDEST_LIST),
    rows: Math.min(body.rows, Math.max(list.count + 2, 22)),
  };
  const text = wrap(caption, PREVIEW_WIDTH - 2).map((line) => `  ${line}`);
  const form = preview && thumbnailForm(layoutOf(preview.rules), { columns: PREVIEW_WIDTH, rows: body.rows - 1 });
  const board = form ? drawBoard({ grid: preview, hideMarks: true }, form, theme) : [''];
  return (
    <Box height={body.rows} justifyContent="center" alignItems="center">
      <Box columnGap={1}>
        <Lines lines={panelLines(theme, { title, lines: listLines(theme, list, insideOf(size)) }, size)} />
        <Lines lines={[...board, ...text].slice(0, size.rows)} width={PREVIEW_WIDTH} />
      </Box>
    </Box>
  );
}
