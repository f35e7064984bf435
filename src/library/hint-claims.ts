import { DEFAULT_PIPELINE } from '../catalogue.ts';
import type { Board } from '../grid/board.ts';
import type { Effects } from '../grid/candidate.ts';
import { Position, UNCOUNTED } from '../solver/position.ts';
import { unlocksOf } from '../solver/unlocks.ts';
import { readCandidates, readFields } from '../step/proof/truth-object.ts';
import { FINISHES } from '../step/prospect.ts';
import type { Fields } from './log-claims.ts';

/** A hint does not say which techniques were in use, and fewer unlock less, so only too large a claim is false. */
export function unlocksFault(board: Board, finding: Effects, claim: unknown): string | undefined {
  const { digits, finish } = readFields(claim, 'what a step unlocks');
  const most = unlocksOf({ board, finding }, Position.open(board.toGrid(), DEFAULT_PIPELINE, UNCOUNTED).repertoire);
  if (typeof digits !== 'number' || !(digits >= finding.placements.length && digits <= most.digits)) {
    return `the digits that it unlocks are ${most.digits}`;
  }
  const rank = FINISHES.indexOf(finish);
  return rank < 0 || rank > FINISHES.indexOf(most.finish) ? 'the "finish" that it claims does not follow' : undefined;
}

/** What `route` and a chain's `missed` say beside the steps. `taken` holds the effects of the route, or else of `steps`. */
export function falseHintClaim(fields: Fields, start: Board, taken: readonly Effects[]): string | undefined {
  const { route, steps, missed } = fields;
  if (Array.isArray(route)) {
    if (JSON.stringify(steps) !== JSON.stringify(route.slice(0, 1))) return '"steps" is not the start of "route"';
    if (taken.slice(0, -1).some(({ placements }) => placements.length > 0)) return '"route" goes on past a digit';
  }
  if (missed === undefined) return undefined;
  const isMade = (['placements', 'eliminations'] as const).every((kind) =>
    readCandidates(start.layout, readFields(missed, 'what was missed')[kind]).every((item) =>
      taken[0]?.[kind].includes(item),
    ),
  );
  return isMade ? undefined : '"missed" lists what the step does not do';
}
