import type { Board } from '../../grid/board.ts';
import { cellOf } from '../../grid/candidate.ts';
import type { Picture } from '../picture.ts';
import { scopeOf, type Truth } from './truth.ts';

/** For a step that has no picture of its own: the houses and cells of its proof, and the candidates in them. */
export function proofPicture(board: Board, proof: readonly Truth[]): Picture {
  const scope = proof.flatMap((truth) => scopeOf(board.layout, truth));
  const candidates = scope.filter((item) => board.hasCandidate(item));
  const houses = proof.flatMap((truth) => (truth.kind === 'house' ? [truth.house.index] : []));
  return { parts: [{ role: 'pattern', label: 'pattern', houses, cells: candidates.map(cellOf), candidates }] };
}
