import { type ReactNode, useMemo } from 'react';
import { printable } from '../../formats/printable.ts';
import { candidate, cellOf, digitOf } from '../../grid/candidate.ts';
import { digitsOf } from '../../grid/digits.ts';
import { applyEffects, type Grid } from '../../grid/grid.ts';
import { layoutOf } from '../../grid/layout.ts';
import { counted, sayList } from '../../step/wording.ts';
import { useJob } from '../engine/use-job.ts';
import type { Consequence, Supposition } from '../engine/what-if.ts';
import { Busy, Tone } from '../frame/inline.tsx';
import { bind } from '../frame/keys.ts';
import type { Note } from '../frame/note.tsx';
import { useShell } from '../frame/shell.ts';
import { CellQuestion } from './cell-question.tsx';
import { type Page, Sequence } from './sequence.tsx';

/** What has been supposed already, such as `r1c2=5`, earliest first. */
interface Earlier {
  readonly earlier?: readonly string[];
}

const SUPPOSE_KEYS = [bind('digit', 'Suppose this digit in the cell', 'suppose')];

export const WHAT_IF_KEYS = [
  bind('undo', 'Take the supposition back', 'take it back'),
  bind('whatIf', 'Suppose another on top of it', 'suppose more'),
];

const ENDS: Readonly<
  Record<Consequence['kind'], { title: string; tone: 'bad' | 'good' | 'warning'; leadsTo: string }>
> = {
  contradiction: { title: 'Contradiction', tone: 'bad', leadsTo: 'a contradiction' },
  solved: { title: 'Filled', tone: 'good', leadsTo: 'a full grid' },
  stalled: { title: 'Stalled', tone: 'warning', leadsTo: 'a stall' },
};

/** An open cell with as few candidates as any, which is where a supposition leads furthest. */
function likelyCell({ candidates }: Grid): number {
  const counts = candidates.map((digits) => digitsOf(digits).length || Number.POSITIVE_INFINITY);
  return counts.indexOf(Math.min(...counts));
}

/** A cursor to pick the candidate to suppose. */
export function Suppose({ grid, earlier = [] }: Earlier & { readonly grid: Grid }): ReactNode {
  const { theme, replace, notify } = useShell();
  const { nameOf } = layoutOf(grid.rules);
  const offer = (cell: number): string => {
    const digits = digitsOf(grid.candidates[cell]).map(String);
    if (digits.length === 0) return `${nameOf[cell]} is filled. Move to an open cell.`;
    return `Press ${sayList(digits, 'or')} to suppose it in ${nameOf[cell]}.`;
  };
  const noteAt = (cell: number): Note => ({
    title: 'What if?',
    paragraphs: [theme.lit(offer(cell)), 'You will see what basic steps make of it, and can take it back.'],
  });
  const onAsk = (cell: number, digit = 0): void => {
    if (!digitsOf(grid.candidates[cell]).includes(digit)) notify(offer(cell));
    else replace({ screen: 'whatIf', grid, supposed: candidate(cell, digit), earlier });
  };
  const title = `What if ${[...earlier, '…'].join(', ')}?`;
  return (
    <CellQuestion
      title={title}
      grid={grid}
      cell={likelyCell(grid)}
      bindings={SUPPOSE_KEYS}
      noteAt={noteAt}
      onAsk={onAsk}
    />
  );
}

function sayEnd(end: Consequence, name: string, digit: number, earlier: readonly string[]): string {
  if (end.kind === 'stalled') return 'No basic step is left, and no rule is broken. So this settles nothing yet.';
  if (end.kind !== 'contradiction') return 'The grid is full and keeps every rule, so this is a solution.';
  return `${end.text} So ${earlier.length > 0 ? `if ${sayList(earlier)}, then ` : ''}${name} is not ${digit}.`;
}

/** What follows from a supposed candidate, up to a contradiction, a full grid or a stall. */
export function WhatIf({ grid, supposed, earlier = [] }: Supposition & Earlier): ReactNode {
  const { theme, open, back } = useShell();
  const effects = useMemo(() => ({ placements: [supposed], eliminations: [] }), [supposed]);
  const start = useMemo(() => applyEffects(grid, effects), [grid, effects]);
  const { steps, result, failure, isRunning } = useJob('whatIf', { grid, supposed });
  const [name, digit] = [layoutOf(grid.rules).nameOf[cellOf(supposed)], digitOf(supposed)];
  const all = [...earlier, `${name}=${digit}`];
  const leadsTo = result && `${ENDS[result.kind].leadsTo} after ${counted(steps.length, 'step')}`;
  const outlook = leadsTo
    ? `That leads to ${leadsTo}. Press ${theme.accent('→')} to watch.`
    : printable(failure?.message ?? '');
  const opening: Page = {
    view: { grid, effects },
    note: { title: 'Suppose', paragraphs: [theme.lit(`Suppose that ${name} is ${digit}. ${outlook}`)] },
  };
  const ending =
    result &&
    ((end: Grid): Page => {
      const { title, tone } = ENDS[result.kind];
      const parts =
        result.kind === 'contradiction' ? [{ role: 'fin', label: 'broken', cells: result.cells } as const] : [];
      const paragraphs = [theme.lit(sayEnd(result, name, digit, earlier))];
      return { view: { grid: end, picture: { parts } }, note: { title: theme[tone](title), paragraphs } };
    });
  return (
    <Sequence
      title={theme.warning(`What if ${all.join(', ')}?`)}
      status={() =>
        isRunning ? <Busy>following</Busy> : result && <Tone tone={ENDS[result.kind].tone}>{leadsTo}</Tone>
      }
      start={start}
      steps={steps}
      opening={opening}
      ending={ending}
      bindings={WHAT_IF_KEYS}
      actionsAt={(shown) => ({
        undo: back,
        whatIf: result?.kind === 'stalled' && (() => open({ screen: 'suppose', grid: shown, earlier: all })),
      })}
    />
  );
}
