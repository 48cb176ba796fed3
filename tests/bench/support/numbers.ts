import { createHash } from 'node:crypto';

export const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

export const geometricMean = (values: number[]): number =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

/** The same `count` items on every run, in an order that has nothing to do with their own. */
export function sample<Item extends string | number>(items: Item[], count: number, seed = ''): Item[] {
  const drawn = items.map((item) => ({ item, lot: createHash('sha256').update(`${seed} ${item}`).digest() }));
  drawn.sort((a, b) => a.lot.compare(b.lot));
  return drawn.slice(0, count).map(({ item }) => item);
}

export const spreadOf = (ms: number[]): Record<string, number> => ({
  runs: ms.length,
  'best ms': Math.min(...ms),
  'median ms': median(ms),
  'worst ms': Math.max(...ms),
});
