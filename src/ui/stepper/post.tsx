import { Text } from 'ink';
import { type ReactNode, useState } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { useJob } from '../engine/use-job.ts';
import { Busy, Tone } from '../frame/inline.tsx';
import type { Binding } from '../frame/keys.ts';
import { LIST_KEYS, listActions } from '../frame/list.tsx';
import { Screen } from '../frame/screen.tsx';
import { useShell } from '../frame/shell.ts';
import { fit, wrap } from '../frame/text.ts';
import { copyText, saveText } from '../sharing.ts';

const POST_KEYS = [
  { action: 'slide', keys: ['right', 'left'], does: 'The other end of a wide grid', hint: ['←→', 'rest of the grid'] },
  { action: 'copy', keys: ['y'], does: 'Copy it again', hint: ['y', 'copy'] },
  { action: 'save', keys: ['S'], does: 'Save it to a file', hint: ['S', 'save'] },
  { action: 'close', keys: ['Y', 'enter'], does: 'Close' },
] as const satisfies readonly Binding[];

function isGridRow(line: string): boolean {
  return /^[|+]/.test(line);
}

/** A row of the grid could not be read if it were wrapped, so it is shown from column `left` on. */
function rowsOf(lines: readonly string[], left: number, width: number): string[] {
  return lines.flatMap((line) => {
    if (!isGridRow(line)) return wrap(line, width);
    return fit(left > 0 ? `…${line.slice(left + 1)}` : line, width);
  });
}

/** A position and its step as a forum takes them. It is copied at once, and has no border, so that it can be selected. */
export function Post({ grid, step }: { readonly grid: Grid; readonly step?: ExplainedStep }): ReactNode {
  const shell = useShell();
  const { body, back, copy } = shell;
  const { result: post, failure, isRunning } = useJob('post', { grid, step }, ({ result }) => result && copy(result));
  const lines = post?.split('\n') ?? [];
  const overhang = Math.max(0, ...lines.filter(isGridRow).map(({ length }) => length - body.columns));
  const [isSlid, setSlid] = useState(false);
  const rows = rowsOf(lines, isSlid ? overhang : 0, body.columns);
  const hidden = Math.max(0, rows.length - body.rows);
  const [wanted, setTop] = useState(0);
  const top = Math.min(wanted, hidden);
  return (
    <Screen
      title="For a forum"
      status={isRunning ? <Busy>writing</Busy> : post && <Tone tone="good">copied, if this terminal allows it</Tone>}
      bindings={[...LIST_KEYS, ...POST_KEYS]}
      actions={{
        ...listActions(top, hidden + 1, body.rows - 1, setTop),
        slide: overhang > 0 && ((key) => setSlid(key === 'right')),
        copy: !!post && (() => copyText(shell, post)),
        save: !!post && (() => saveText(shell, 'post.txt', () => post)),
        close: back,
      }}
    >
      {failure ? <Tone tone="bad">{printable(failure.message)}</Tone> : <Text>{rows.slice(top).join('\n')}</Text>}
    </Screen>
  );
}
