// How kernels see their arguments. An array is only the address of its first item: it has no length, and no index is
// checked. Every array has room for four vectors past its end.

export type Bytes = StaticArray<u8>;
export type Integers = StaticArray<i32>;
export type Floats = StaticArray<f32>;
export type Doubles = StaticArray<f64>;
export type Keys = StaticArray<u64>;

/** As `sparse` of kernels.ts lays it out. */
@unmanaged
export class Sparse {
  offsets!: Integers;
  columns!: Integers;
  values!: Floats;
  rowCount!: i32;
  columnCount!: i32;
}

/** As `dense` of kernels.ts lays it out. */
@unmanaged
export class Dense {
  values!: Floats;
  rowCount!: i32;
  columnCount!: i32;
}

/** The address of an item of four bytes. */
// @inline
export function addressOf<Items>(items: Items, index: i32): usize {
  return changetype<usize>(items) + ((<usize>index) << 2);
}

/** Copies items of four bytes, and up to three more after them. */
// @inline
export function copyItems(to: usize, from: usize, count: i32): void {
  for (let byte = 0; byte < count << 2; byte += 16) v128.store(to + byte, v128.load(from + byte));
}
