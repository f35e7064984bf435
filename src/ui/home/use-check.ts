import { useEffect, useState } from 'react';
import type { Grid } from '../../grid/grid.ts';
import type { Slip } from '../../solver/slips.ts';
import { useShell } from '../frame/shell.ts';

interface Check {
  readonly isRunning: boolean;
  /** What the last check found, as long as the copy is unchanged. */
  readonly slip?: Slip;
  /** The cells that it pointed to and that have not been changed since. */
  readonly cells: readonly number[];
  start(onSound: () => void): void;
}

/** Looks for a slip in a copied puzzle, on request. A change to the copy ends a check that is under way. */
export function useCheck(copy: Grid, onSlip: (slip: Slip) => void): Check {
  const { engine, notify } = useShell();
  const [asked, ask] = useState<{ copy: Grid; onSound: () => void; onSlip: typeof onSlip }>();
  const [found, setFound] = useState<{ copy: Grid; slip?: Slip }>();
  const request = asked?.copy === copy ? asked : undefined;
  useEffect(
    () =>
      request &&
      engine.run('slip', request.copy, {
        onResult(slip) {
          ask(undefined);
          setFound({ copy: request.copy, slip });
          if (slip) request.onSlip(slip);
          else request.onSound();
        },
        onFailure({ message }) {
          ask(undefined);
          notify(message, 'bad');
        },
      }),
    [engine, notify, request],
  );
  const isUnchanged = (cell: number): boolean =>
    found?.copy.rules === copy.rules &&
    found.copy.givens[cell] === copy.givens[cell] &&
    found.copy.entries[cell] === copy.entries[cell];
  return {
    isRunning: request !== undefined,
    slip: found?.copy === copy ? found.slip : undefined,
    cells: found?.slip?.cells.filter(isUnchanged) ?? [],
    start: (onSound) => request || ask({ copy, onSound, onSlip }),
  };
}
