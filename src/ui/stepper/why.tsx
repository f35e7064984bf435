import { type ReactNode, useMemo } from 'react';
import { printable } from '../../formats/printable.ts';
import { cellOf, digitOf } from '../../grid/candidate.ts';
import { digitBit } from '../../grid/digits.ts';
import type { Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import type { Question } from '../../solver/why.ts';
import { useJob } from '../engine/use-job.ts';
import { Busy, Tone } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import type { Note } from '../frame/note.tsx';
import { useShell } from '../frame/shell.ts';
import { CellQuestion } from './cell-question.tsx';
import { Sequence } from './sequence.tsx';

interface Positions {
  /** The position on show, and the one that the steps started from. */
  readonly grid: Grid;
  readonly start: Grid;
}

export const WHY_KEYS = [
  { ...bind('accept', 'Why the cell has its digit', 'why this cell'), action: 'cell' as const },
  { ...bind('why'), action: 'cell' as const },
  bind('digit', 'Why a digit is ruled out', 'why not'),
];

/** A cursor to ask about any cell or candidate. */
export function WhyQuestion({ grid, start, cell }: Positions & { readonly cell: number }): ReactNode {
  const { theme, open } = useShell();
  const noteAt = (at: number): Note => {
    const name = layoutOf(grid.rules).nameOf[at];
    const lit = theme.accent(name);
    const paragraphs = grid.givens[at]
      ? [`${lit} is a given. Move to any other cell to see the steps that decide it.`]
      : [
          `${theme.strong('Enter')} shows the easiest reason for the digit in ${lit}.`,
          `${theme.strong('A digit')} shows the easiest way to rule it out of ${lit}.`,
        ];
    return { title: `Why ${name}?`, paragraphs };
  };
  const onAsk = (cell: number, digit?: number): void => open({ screen: 'because', grid, start, cell, digit });
  return <CellQuestion title="Why?" grid={grid} cell={cell} bindings={WHY_KEYS} noteAt={noteAt} onAsk={onAsk} />;
}

/** The easiest reason for one fact: from the position on show or, if that has settled it already, from the start. */
export function WhyAnswer({
  grid,
  start,
  cell,
  digit,
  hideMarks,
}: Positions & Question & { readonly hideMarks?: boolean }): ReactNode {
  const { theme } = useShell();
  const isOpen = digit ? grid.candidates[cell] & digitBit(digit) : grid.candidates[cell];
  const from = isOpen ? grid : start;
  const job = useJob('why', { grid: from, cell, digit });
  const steps = useMemo(() => job.steps.slice(0, job.isRunning ? 0 : undefined), [job]);
  const name = layoutOf(grid.rules).nameOf[cell];
  const placed = steps.at(-1)?.placements.find((each) => cellOf(each) === cell);
  const value = placed === undefined ? undefined : digitOf(placed);
  const fact = digit && digit !== value ? `is not ${digit}` : `is ${value}`;
  const answer = theme.lit(printable(job.result ?? job.failure?.message ?? 'Looking for the easiest reason…'));
  const status = (at: number): ReactNode =>
    job.isRunning ? (
      <Busy>searching</Busy>
    ) : (
      steps.length > 0 && (
        <Tone tone="muted">
          {steps.length > 1 ? `step ${at + 1} of the ${steps.length} that it rests on` : 'it rests on this one step'}
        </Tone>
      )
    );
  const waiting = { view: { grid, cursor: cell }, note: { title: `Why ${name}?`, paragraphs: [answer] } };
  return (
    <Sequence
      title={steps.length > 0 ? theme.strong(`Why ${name} ${fact}`) : 'Why?'}
      status={status}
      start={from}
      steps={steps}
      hideMarks={hideMarks}
      opening={steps.length > 0 ? undefined : waiting}
    />
  );
}
