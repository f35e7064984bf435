/** The r1c2 name of a cell; cells count from 0 in reading order. */
export function cellName(cell: number, size: number): string {
  return `r${Math.floor(cell / size) + 1}c${(cell % size) + 1}`;
}

/** The cell that an r1c2 name stands for, if it is on a grid of this size. */
export function parseCell(name: string, size: number): number | undefined {
  const match = /^r([1-9])c([1-9])$/i.exec(name);
  if (!match) return undefined;
  const row = Number(match[1]);
  const column = Number(match[2]);
  return row <= size && column <= size ? (row - 1) * size + column - 1 : undefined;
}
