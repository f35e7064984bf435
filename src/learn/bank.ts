import type { PuzzleObject } from '../formats/puzzle-object.ts';

/** A position of the drill bank, in which its technique applies. */
export interface Banked {
  /** No technique that the solver tries earlier applies. */
  readonly simplest: boolean;
  readonly position: PuzzleObject;
}

/** A technique's positions, clearest first. Each file is loaded only when asked for; a plug-in has none. */
export async function bankOf(id: string): Promise<readonly Banked[]> {
  try {
    return (await import(`../../fixtures/drills/${id}.json`, { with: { type: 'json' } })).default;
  } catch {
    return [];
  }
}
