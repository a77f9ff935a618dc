import { Integers, Keys } from './arrays';

const SPREAD: u64 = 0x9e3779b97f4a7c15;

/**
 * Numbers 64-bit keys from 0 in order of arrival. It never grows: its owner makes room. A slot has only four bytes, so
 * that the table stays in the cache, and a key is compared only when its slot has the right tag.
 */
@unmanaged
export class KeyIndex {
  /** Each is a key's number plus one, under `mask`, and above that a tag from its hash. An empty one is zero. */
  slots!: Integers;
  /** The number of slots, a power of two, less one. */
  mask!: i32;
  /** By number. */
  keys!: Keys;
  size!: i32;

  /** The key's number, or −1. */
  // @inline
  find(key: u64): i32 {
    return (this.slots[this.placeOf(key)] & this.mask) - 1;
  }

  /** The key's number, which for a new key is the previous `size`. */
  // @inline
  add(key: u64): i32 {
    const place = this.placeOf(key);
    if (this.slots[place] === 0) {
      this.keys[this.size] = key;
      this.size++;
      this.slots[place] = this.tagOf(key) | this.size;
    }
    return (this.slots[place] & this.mask) - 1;
  }

  /** The key's number if it is in the first slot where it may be, else −1. With no branch, many can wait for memory at once. */
  // @inline
  glance(key: u64): i32 {
    const untagged = this.slots[this.homeOf(key)] ^ this.tagOf(key);
    const number = select(untagged - 1, 0, <u32>(untagged - 1) < <u32>this.size);
    return number | (<i32>(this.keys[number] === key) - 1);
  }

  // @inline
  placeOf(key: u64): i32 {
    let place = this.homeOf(key);
    for (let slot = this.slots[place]; slot !== 0; slot = this.slots[place]) {
      if ((slot & ~this.mask) === this.tagOf(key) && this.keys[(slot & this.mask) - 1] === key) break;
      place = (place + 1) & this.mask;
    }
    return place;
  }

  // @inline
  homeOf(key: u64): i32 {
    return <i32>((key * SPREAD) >> (32 + clz(this.mask)));
  }

  // @inline
  tagOf(key: u64): i32 {
    return <i32>((key * SPREAD) >> 8) & ~this.mask;
  }
}

// @inline
export function pairKey(first: u32, second: u32): u64 {
  return ((<u64>second) << 32) | first;
}

/** Writes each key's number. Returns how many are distinct. */
export function numberKeys(index: KeyIndex, keys: Keys, count: i32, numbers: Integers): i32 {
  for (let i = 0; i < count; i++) numbers[i] = index.add(keys[i]);
  return index.size;
}

/** Writes each key's place among the `known`, which are distinct, or −1. */
export function findKeys(
  index: KeyIndex,
  known: Keys,
  knownCount: i32,
  keys: Keys,
  count: i32,
  places: Integers,
): void {
  for (let i = 0; i < knownCount; i++) index.add(known[i]);
  for (let i = 0; i < count; i++) places[i] = index.find(keys[i]);
}

export function pickKeys(keys: Keys, places: Integers, count: i32, picked: Keys): void {
  for (let i = 0; i < count; i++) picked[i] = keys[places[i]];
}
