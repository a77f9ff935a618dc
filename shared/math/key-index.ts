// Many 64-bit keys at once, each two numbers of an array. `PairIndex` takes them one at a time.

import { type Arena, beside, withArena } from './arena.ts';
import { type Argument, kernels } from './kernels.ts';

/** The share of the slots that may be filled. */
const MOST_LOAD = 0.6;

/** A `KeyIndex` of the kernels with room for so many keys. */
export function emptyKeyIndex(mostKeys: number, arena: Arena): Argument {
  const slotCount = 2 ** (32 - Math.clz32(mostKeys / MOST_LOAD + 1));
  return [arena.integers(slotCount), slotCount - 1, arena.blank(Uint32Array, 2 * mostKeys), 0];
}

/** Numbers keys from 0 in order of first appearance. */
export function numberKeys(keys: Uint32Array): { numbers: Uint32Array; count: number } {
  return beside(keys, (arena) => {
    const numbers = arena.blank(Uint32Array, keys.length / 2);
    const count = withArena(() =>
      kernels.numberKeys(emptyKeyIndex(numbers.length, arena), keys, numbers.length, numbers),
    );
    return { numbers, count };
  });
}

/** Each key's place among the `known`, which are distinct, or −1. */
export function findKeys(keys: Uint32Array, known: Uint32Array): Int32Array {
  return beside(keys, (arena) => {
    const places = arena.blank(Int32Array, keys.length / 2);
    const knownCount = known.length / 2;
    withArena(() => kernels.findKeys(emptyKeyIndex(knownCount, arena), known, knownCount, keys, places.length, places));
    return places;
  });
}

/** The keys at the given places. */
export function pickKeys(keys: Uint32Array, places: Uint32Array): Uint32Array {
  return beside(places, (arena) => {
    const picked = arena.blank(Uint32Array, 2 * places.length);
    kernels.pickKeys(keys, places, places.length, picked);
    return picked;
  });
}
