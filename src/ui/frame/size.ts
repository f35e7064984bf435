/** A stretch of the screen, in characters. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
