/** A stretch of the screen, in characters. */
export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** The smallest window in which any screen is shown. */
export const SMALLEST: Size = { columns: 60, rows: 18 };

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}
