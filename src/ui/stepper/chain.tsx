import { type ReactNode, useMemo } from 'react';
import { printable } from '../../formats/printable.ts';
import type { Grid } from '../../grid/grid.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import { useJob } from '../engine/use-job.ts';
import type { Binding } from '../frame/bindings.ts';
import { Busy } from '../frame/busy.tsx';
import type { Note } from '../frame/note.tsx';
import { useShell } from '../frame/shell.ts';
import { aboutNotation, cellPrimer } from './about.ts';
import { STEP_KEYS } from './keys.ts';
import { stepActions } from './step-actions.ts';
import { stepNote, withCellsLit } from './step-text.ts';

interface ChainProps {
  readonly grid: Grid;
  readonly text: string;
  readonly onTake: (step: ExplainedStep) => void;
}

export const CHAIN_KEYS = [
  { action: 'take', keys: ['enter'], does: 'Take it, and solve on from there', hint: ['Enter', 'take'] },
  { action: 'edit', keys: ['C'], does: 'Change the chain, and check it again', hint: ['C', 'change it'] },
  ...STEP_KEYS,
] as const satisfies readonly Binding[];

export const CHAIN_QUESTION = 'Chain:';

/** A chain that someone else wrote, checked against a position: the step that it makes, or the link that fails. */
export function Chain({ grid, text, onTake }: ChainProps): ReactNode {
  const shell = useShell();
  const { theme, ask, back, replace } = shell;
  const {
    steps,
    result = [],
    failure,
    isRunning,
  } = useJob(
    'chain',
    useMemo(() => ({ grid, text }), [grid, text]),
  );
  const step: ExplainedStep | undefined = steps[0];
  const written = printable(text.trim().replace(/\s*\n\s*/g, ' '));
  const verdict = withCellsLit(theme, printable(failure?.message ?? result.join(' ')));
  const explained = step && stepNote(theme, step);
  const note: Note = explained
    ? { ...explained, paragraphs: [theme.good(verdict), ...explained.paragraphs] }
    : {
        title: failure
          ? theme.bad(failure.code === 'bad-chain' ? 'This cannot be read' : 'This does not hold')
          : 'Chain',
        paragraphs: [verdict],
        formula: theme.muted(written),
      };
  const take = (): void => {
    onTake(step);
    back();
  };
  const onAnswer = (changed: string): void => replace({ screen: 'chain', grid, text: changed, onTake });
  return (
    <BoardScreen
      title="Check a chain"
      status={isRunning && <Busy>checking</Busy>}
      bindings={CHAIN_KEYS}
      actions={{
        take: step && take,
        edit: () => ask({ label: CHAIN_QUESTION, text: written, onAnswer }),
        ...stepActions(shell, grid, step),
      }}
      onOtherKey={({ pasted }) => pasted && onAnswer(pasted)}
      primer={cellPrimer(theme)}
      about={aboutNotation(theme)}
      view={{ grid, picture: step?.picture, effects: step }}
      note={note}
    />
  );
}
