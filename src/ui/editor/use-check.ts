import { useLayoutEffect, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import type { Slip } from '../../solver/slips.ts';
import { useJob } from '../engine/use-job.ts';
import { useShell } from '../frame/shell.ts';
import { isMisdrawn } from './outlining.ts';

interface Check {
  readonly isRunning: boolean;
  /** What the last check found, as long as the copy is unchanged. */
  readonly slip?: Slip;
  /** The cells that it pointed to and that have not been changed since. */
  readonly cells: readonly number[];
  start(onDone: (slip: Slip | undefined) => void): void;
}

/** Looks for a slip in a copy: on request, or at once where its outlines cannot be right. A change ends the search. */
export function useCheck(copy: Grid): Check {
  const { notify } = useShell();
  const [asked, ask] = useState<{ copy: Grid; onDone?: (slip: Slip | undefined) => void }>();
  const [found, setFound] = useState<{ copy: Grid; slip?: Slip }>();
  const request = asked?.copy === copy ? asked : undefined;
  const { isRunning, result, failure } = useJob('slip', request || isMisdrawn(copy.rules) ? copy : undefined);
  if (result && result !== found?.slip) setFound({ copy, slip: result });
  // In the same frame as the slip is shown, so that no key comes between.
  useLayoutEffect(() => {
    if (isRunning || !request?.onDone) return;
    ask({ copy: request.copy });
    if (failure) notify(failure.message, 'bad');
    else request.onDone(result);
  }, [isRunning, request, result, failure, notify]);
  const isUnchanged = (cell: number): boolean =>
    found?.copy.rules === copy.rules &&
    found.copy.givens[cell] === copy.givens[cell] &&
    found.copy.entries[cell] === copy.entries[cell];
  return {
    isRunning,
    slip: result,
    cells: found?.slip?.cells.filter(isUnchanged) ?? [],
    start: (onDone) => ask({ copy, onDone }),
  };
}
