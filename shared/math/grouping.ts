import { beside, withArena } from './arena.ts';
import { kernels } from './kernels.ts';

/** For each value from 0 up to `count`, the indices that hold it, in order. Other values are passed over. */
export function groupIndices(values: ArrayLike<number>, count: number): number[][] {
  const groups = Array.from({ length: count }, (): number[] => []);
  for (let index = 0; index < values.length; index++) {
    if (values[index] >= 0 && values[index] < count) groups[values[index]].push(index);
  }
  return groups;
}

/** How often each value from 0 up to `count` occurs. */
export function countValues(values: Uint32Array, count: number): Uint32Array {
  return withArena((arena) => {
    const counts = arena.integers(count);
    kernels.countValues(values, values.length, counts);
    return counts;
  });
}

/** The items at the given places. */
export function pick<Items extends Uint32Array | Int32Array | Float32Array>(items: Items, places: Uint32Array): Items {
  return beside(places, (arena) => {
    const picked = arena.blank(items.constructor as Uint32ArrayConstructor, places.length);
    kernels.pick(items, places, places.length, picked);
    return picked as Items;
  });
}

export function concatenate(lists: readonly Uint32Array[]): Uint32Array {
  const joined = new Uint32Array(sum(lists.map(({ length }) => length)));
  let at = 0;
  for (const list of lists) {
    joined.set(list, at);
    at += list.length;
  }
  return joined;
}

export function range(count: number): number[] {
  const indices: number[] = [];
  for (let index = 0; index < count; index++) indices.push(index);
  return indices;
}

/** The numbers from 0 up to `count` that pass a test. */
export function indicesWhere(count: number, test: (index: number) => boolean): number[] {
  const indices: number[] = [];
  for (let index = 0; index < count; index++) if (test(index)) indices.push(index);
  return indices;
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

/** The upper one, of an even count. */
export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

/** The items in order of falling score. Equals keep their order. */
export function rankBy<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  return items
    .map((item) => ({ item, score: score(item) }))
    .sort((a, b) => b.score - a.score)
    .map(({ item }) => item);
}

/**
 * Shares out `total` in proportion to `weights` by Sainte-Laguë's method. Each gets at least its `least`, even if that
 * exceeds the total, and at most its `most`, even if some is left over.
 */
export function apportion(
  total: number,
  weights: readonly number[],
  most: readonly number[],
  least = weights.map(() => 1),
): number[] {
  const shares = [...least];
  for (let given = sum(shares); given < total; given++) {
    const open = range(weights.length).filter((index) => shares[index] < most[index]);
    if (open.length === 0) break;
    shares[rankBy(open, (index) => weights[index] / (shares[index] + 0.5))[0]]++;
  }
  return shares;
}

export function roundUp(count: number, step: number): number {
  return Math.ceil(count / step) * step;
}
