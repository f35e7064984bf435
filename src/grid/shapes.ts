// Cages and regions as shapes on the page.

/** The cells that share a side with each cell. */
export function neighboursOf(size: number): number[][] {
  return Array.from({ length: size * size }, (_, cell) => {
    const column = cell % size;
    const around = [cell - size, column > 0 ? cell - 1 : -1, column < size - 1 ? cell + 1 : -1, cell + size];
    return around.filter((other) => other >= 0 && other < size * size);
  });
}

/** The cells that have a cell's label, and are joined to it side by side. */
export function pieceAt(
  labels: readonly number[],
  first: number,
  neighbours: readonly (readonly number[])[],
): number[] {
  const piece = [first];
  for (const cell of piece) {
    for (const next of neighbours[cell]) if (labels[next] === labels[first] && !piece.includes(next)) piece.push(next);
  }
  return piece;
}

export function cellsLabelled(labels: readonly number[], label: number): number[] {
  return [...labels.keys()].filter((cell) => labels[cell] === label);
}
