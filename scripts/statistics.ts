export function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.round(share * (values.length - 1))];
}

/** The correlation of the ranks, with ties sharing their mean rank. */
export function spearman(xs: readonly number[], ys: readonly number[]): number {
  const [a, b] = [xs, ys].map(centredRanks);
  const dot = (left: number[], right: number[]): number => mean(left.map((value, at) => value * right[at]));
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

function centredRanks(values: readonly number[]): number[] {
  const first = new Map<number, number>();
  const last = new Map<number, number>();
  for (const [rank, value] of values.toSorted((a, b) => a - b).entries()) {
    if (!first.has(value)) first.set(value, rank);
    last.set(value, rank);
  }
  return values.map((value) => ((first.get(value) ?? 0) + (last.get(value) ?? 0) - (values.length - 1)) / 2);
}
