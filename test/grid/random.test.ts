import { expect, it } from 'vitest';
import { Random } from '../../src/grid/random.ts';

it('repeats for a seed, and shares no run of numbers between streams', () => {
  const draws = (stream: number) => {
    const random = new Random(1, stream);
    return Array.from({ length: 2000 }, () => random.next());
  };
  expect(draws(5)).toEqual(draws(5));
  const pairs = Array.from({ length: 200 }, (_, stream) => draws(stream)).flatMap((run) =>
    run.slice(1).map((next, at) => `${run[at]} ${next}`),
  );
  expect(new Set(pairs).size).toBe(pairs.length);
});
