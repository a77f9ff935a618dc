// Loops over plain lists of numbers.

import { Floats, Integers } from './arrays';

/** Far quicker than `fill` on a view of shared memory. */
export function clear(address: usize, bytes: usize): void {
  memory.fill(address, 0, bytes);
}

/** Far quicker than `copyWithin` on a view of shared memory. */
export function moveWithin(items: usize, target: i32, start: i32, end: i32): void {
  memory.copy(items + (target << 2), items + (start << 2), (end - start) << 2);
}

export function countValues(values: Integers, length: i32, counts: Integers): void {
  for (let i = 0; i < length; i++) counts[values[i]]++;
}

/** Counts each pair of values in a table that is `width` wide. */
export function countPairs(first: Integers, second: Integers, length: i32, width: i32, counts: Integers): void {
  for (let i = 0; i < length; i++) counts[first[i] * width + second[i]]++;
}

export function pick(items: Integers, places: Integers, length: i32, picked: Integers): void {
  for (let i = 0; i < length; i++) picked[i] = items[places[i]];
}

/** Spreads every bit over all the others. */
// @inline
export function mix(value: u64): u64 {
  const first = (value ^ (value >> 32)) * 0x9e3779b97f4a7c15;
  return (first ^ (first >> 29)) * 0xbf58476d1ce4e5b9;
}

/** Uniform from −1/2 to 1/2. */
export function fillWithNoise(values: Floats, length: i32, seed: u32): void {
  for (let i = 0; i < length; i++) values[i] = <f32>(<i32>(mix(((<u64>seed) << 32) + i) >> 32)) / 4294967296;
}

/** The index of the greatest among the first `count` floats at an address; the first of equals. */
// @inline
export function indexOfGreatest(values: usize, count: i32): i32 {
  const end = i32x4.splat(count);
  let indices = i32x4(0, 1, 2, 3);
  let best = i32x4.splat(0);
  let most = f32x4.splat(-Infinity);
  for (let byte = 0; byte < count << 2; byte += 16) {
    const next = v128.load(values + byte);
    const isGreater = v128.and(f32x4.gt(next, most), i32x4.lt_s(indices, end));
    most = v128.bitselect(next, most, isGreater);
    best = v128.bitselect(indices, best, isGreater);
    indices = i32x4.add(indices, i32x4.splat(4));
  }
  let greatest = f32x4.pmax(most, f32x4.shuffle(most, most, 2, 3, 0, 1));
  greatest = f32x4.pmax(greatest, f32x4.shuffle(greatest, greatest, 1, 0, 3, 2));
  best = v128.bitselect(best, end, f32x4.eq(most, greatest));
  best = i32x4.min_s(best, i32x4.shuffle(best, best, 2, 3, 0, 1));
  return i32x4.extract_lane(i32x4.min_s(best, i32x4.shuffle(best, best, 1, 0, 3, 2)), 0);
}
