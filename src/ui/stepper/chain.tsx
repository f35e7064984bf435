import type { ReactNode } from 'react';
import { printable } from '../../formats/printable.ts';
import type { ExplainedStep } from '../../step/explained.ts';
import { counted } from '../../step/wording.ts';
import { BoardScreen } from '../board/board-screen.tsx';
import type { Failure } from '../engine/engine.ts';
import { type Job, useJob } from '../engine/use-job.ts';
import type { ChainRequest } from '../engine/written-chain.ts';
import { Busy, Tone } from '../frame/inline.tsx';
import { type Binding, bind } from '../frame/keys.ts';
import type { Note } from '../frame/note.tsx';
import { useShell } from '../frame/shell.ts';
import type { Theme } from '../theme.ts';
import { STEP_KEYS, stepActions, stepNote } from './step.ts';

interface ChainProps extends ChainRequest {
  readonly onTake: (steps: readonly ExplainedStep[]) => void;
}

export const CHAIN_KEYS = [
  { ...bind('accept', 'Take it, and solve on from there', 'take'), action: 'take' },
  { ...bind('accept', 'Take the basic steps first', 'basics first'), action: 'basics' },
  { ...bind('verify', 'Change the chain, and check it again', 'change it'), action: 'edit' },
  ...STEP_KEYS,
] as const satisfies readonly Binding[];

export const CHAIN_QUESTION = 'Chain:';

export function sayChainFault({ code }: Failure): string {
  return code === 'bad-chain' ? 'This cannot be read' : 'This does not hold';
}

function noteOf(theme: Theme, { result, failure }: Job<'writtenChain'>, written: string, offer: string[]): Note {
  const verdict = theme.lit(printable(failure?.message ?? result?.remarks.join(' ') ?? ''));
  if (result?.step) {
    const note = stepNote(theme, result.step);
    return { ...note, paragraphs: [theme.good(verdict), ...note.paragraphs] };
  }
  return {
    title: failure ? theme.bad(sayChainFault(failure)) : 'Chain',
    paragraphs: [verdict, ...offer],
    formula: theme.muted(written),
  };
}

/** A chain that someone else wrote, checked against a position: the step that it makes, or the link that fails. */
export function Chain(props: ChainProps): ReactNode {
  const { grid: start, text, afterBasics, onTake } = props;
  const shell = useShell();
  const { theme, ask, back, replace } = shell;
  const job = useJob('writtenChain', { grid: start, text, afterBasics });
  const { basics = [], grid = start, step } = job.result ?? {};
  const written = printable(text.trim().replace(/\s*\n\s*/g, ' '));
  const needsBasics = job.failure?.details?.holds === 'after-basics';
  const again = (change: Partial<ChainRequest>): void => replace({ ...props, ...change, screen: 'chain' });
  const take = (chain: ExplainedStep) => (): void => {
    onTake([...basics, chain]);
    back();
  };
  return (
    <BoardScreen
      title="Check a chain"
      status={
        job.isRunning ? (
          <Busy>checking</Busy>
        ) : (
          afterBasics && <Tone tone="muted">after {counted(basics.length, 'basic step')}</Tone>
        )
      }
      bindings={CHAIN_KEYS}
      actions={{
        take: step && take(step),
        basics: needsBasics && (() => again({ afterBasics: true })),
        edit: () => ask({ label: CHAIN_QUESTION, text: written, onAnswer: (text) => again({ text }) }),
        ...stepActions(shell, grid, step),
      }}
      onOtherKey={({ pasted }) => pasted && again({ text: pasted })}
      view={{ grid, picture: step?.picture, effects: step }}
      note={noteOf(theme, job, written, needsBasics ? [`Press ${theme.accent('Enter')} to take them first.`] : [])}
    />
  );
}
