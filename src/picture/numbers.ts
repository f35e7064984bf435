export function range(count: number): number[] {
  return Array.from({ length: count }, (_, at) => at);
}

export function total(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0);
}

export function mean(values: readonly number[]): number {
  return total(values) / (values.length || 1);
}

/** The value that this share of the others lie below; 0 if there are none. */
export function quantile(values: ArrayLike<number>, share = 0.5): number {
  return Float32Array.from(values).sort()[Math.floor(share * values.length)] ?? 0;
}

/** The first of the items that score highest. */
export function best<T>(items: readonly T[], score: (item: T) => number): T {
  const scores = items.map(score);
  return items[scores.indexOf(Math.max(...scores))];
}

/** Where to cut rising values into the two groups that are furthest apart, by Otsu's measure. */
export function widestGap(sorted: readonly number[]): number {
  const apart = (at: number): number =>
    at * (sorted.length - at) * (mean(sorted.slice(at)) - mean(sorted.slice(0, at))) ** 2;
  return best(range(sorted.length), apart) ?? 0;
}

/** At most `count` of the items, evenly spread. */
export function sample<T>(items: readonly T[], count: number): T[] {
  return items.filter((_, at) => at % Math.ceil(items.length / count) === 0);
}
