// A piece with the demands made of it, and which of its shares meet them.
import type { Digits } from '../../../src/grid/digits.ts';
import { alwaysMeets, type Piece, type Share } from './pieces.ts';

export type Demand =
  /** The house has no place for this digit outside the piece. */
  | { readonly kind: 'digit'; readonly digits: Digits; readonly neighbour?: undefined }
  /** Outside the piece these two digits can only go in the neighbour, which cannot hold both. */
  | { readonly kind: 'either'; readonly digits: Digits; readonly neighbour: Piece }
  /** The neighbour must be left one of its shares. */
  | { readonly kind: 'room'; readonly digits?: undefined; readonly neighbour: Piece };

export interface Narrowing {
  readonly piece: Piece;
  readonly demands: readonly Demand[];
}

export function fails({ digits }: Share, demand: Demand): boolean {
  return demand.kind === 'room' ? alwaysMeets(demand.neighbour, digits) : !(digits & demand.digits);
}

export function survivors({ piece, demands }: Narrowing): Share[] {
  return piece.shares.filter((share) => !demands.some((demand) => fails(share, demand)));
}
