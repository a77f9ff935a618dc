// Matrix products. Every dense width is a multiple of 16: four vectors, which stay in registers.

import { addressOf, copyItems, Dense, Floats, Integers, Sparse } from './arrays';
import { indexOfGreatest } from './lists';

const BLOCK_BYTES = 64;

/** Adds `factor` times four vectors to the four at `target`. */
// @inline
function addScaledBlock(target: usize, factor: v128, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(target, f32x4.add(v128.load(target), f32x4.mul(factor, a)));
  v128.store(target, f32x4.add(v128.load(target, 16), f32x4.mul(factor, b)), 16);
  v128.store(target, f32x4.add(v128.load(target, 32), f32x4.mul(factor, c)), 32);
  v128.store(target, f32x4.add(v128.load(target, 48), f32x4.mul(factor, d)), 48);
}

// @inline
function storeBlock(target: usize, a: v128, b: v128, c: v128, d: v128): void {
  v128.store(target, a);
  v128.store(target, b, 16);
  v128.store(target, c, 32);
  v128.store(target, d, 48);
}

/** out = a row of the matrix × dense */
export function rowProduct(matrix: Sparse, row: i32, dense: usize, width: i32, out: usize): void {
  const columns = matrix.columns;
  const values = matrix.values;
  const rowBytes = width << 2;
  const end = matrix.offsets[row + 1];
  for (let block = 0; block < rowBytes; block += BLOCK_BYTES) {
    let a = f32x4.splat(0);
    let b = a;
    let c = a;
    let d = a;
    for (let cell = matrix.offsets[row]; cell < end; cell++) {
      const factor = v128.load32_splat(addressOf(values, cell));
      const source = dense + block + columns[cell] * rowBytes;
      a = f32x4.add(a, f32x4.mul(factor, v128.load(source)));
      b = f32x4.add(b, f32x4.mul(factor, v128.load(source, 16)));
      c = f32x4.add(c, f32x4.mul(factor, v128.load(source, 32)));
      d = f32x4.add(d, f32x4.mul(factor, v128.load(source, 48)));
    }
    storeBlock(out + block, a, b, c, d);
  }
}

/** out += (a row of the matrix)ᵀ × (one dense row) */
export function addOuterProduct(matrix: Sparse, row: i32, dense: usize, width: i32, out: usize): void {
  const columns = matrix.columns;
  const values = matrix.values;
  const rowBytes = width << 2;
  const end = matrix.offsets[row + 1];
  for (let block = 0; block < rowBytes; block += BLOCK_BYTES) {
    const a = v128.load(dense + block);
    const b = v128.load(dense + block, 16);
    const c = v128.load(dense + block, 32);
    const d = v128.load(dense + block, 48);
    for (let cell = matrix.offsets[row]; cell < end; cell++) {
      const factor = v128.load32_splat(addressOf(values, cell));
      addScaledBlock(out + block + columns[cell] * rowBytes, factor, a, b, c, d);
    }
  }
}

/** out = sparse × dense */
export function sparseProduct(matrix: Sparse, dense: usize, width: i32, out: usize): void {
  for (let row = 0; row < matrix.rowCount; row++) rowProduct(matrix, row, dense, width, addressOf(out, row * width));
}

/** out += sparseᵀ × dense */
export function transposedProduct(matrix: Sparse, dense: usize, width: i32, out: usize): void {
  for (let row = 0; row < matrix.rowCount; row++) {
    addOuterProduct(matrix, row, addressOf(dense, row * width), width, out);
  }
}

/** out = a row of left × right */
export function sparseRowProduct(left: Sparse, row: i32, right: Sparse, out: Floats): void {
  const columns = right.columns;
  const values = right.values;
  memory.fill(addressOf(out, 0), 0, right.columnCount << 2);
  for (let cell = left.offsets[row]; cell < left.offsets[row + 1]; cell++) {
    const factor = left.values[cell];
    const end = right.offsets[left.columns[cell] + 1];
    for (let at = right.offsets[left.columns[cell]]; at < end; at++) out[columns[at]] += factor * values[at];
  }
}

/** One block of out += Σᵢ factors[i] × rows[i], with both walked by their own stride. */
// @inline
function combineRows(factors: usize, factorStride: i32, rows: usize, rowStride: i32, count: i32, out: usize): void {
  let a = v128.load(out);
  let b = v128.load(out, 16);
  let c = v128.load(out, 32);
  let d = v128.load(out, 48);
  for (let i = 0; i < count; i++) {
    const factor = v128.load32_splat(factors + i * factorStride);
    const source = rows + i * rowStride;
    a = f32x4.add(a, f32x4.mul(factor, v128.load(source)));
    b = f32x4.add(b, f32x4.mul(factor, v128.load(source, 16)));
    c = f32x4.add(c, f32x4.mul(factor, v128.load(source, 32)));
    d = f32x4.add(d, f32x4.mul(factor, v128.load(source, 48)));
  }
  storeBlock(out, a, b, c, d);
}

/** out += a row of left × right */
// @inline
function addRowProduct(left: Dense, row: i32, right: usize, width: i32, out: usize): void {
  const factors = addressOf(left.values, row * left.columnCount);
  for (let block = 0; block < width << 2; block += BLOCK_BYTES) {
    combineRows(factors, 4, right + block, width << 2, left.columnCount, out + block);
  }
}

/** out += left × right. The left one may have any width. */
export function denseProduct(left: Dense, right: usize, width: i32, out: usize): void {
  for (let row = 0; row < left.rowCount; row++) addRowProduct(left, row, right, width, addressOf(out, row * width));
}

/** For each row of left × right, with `bonuses` added, the greatest of its first `count` columns. */
export function bestOfProduct(
  left: Dense,
  right: Dense,
  bonuses: usize,
  count: i32,
  scratch: usize,
  out: Integers,
): void {
  for (let row = 0; row < left.rowCount; row++) {
    copyItems(scratch, bonuses, right.columnCount);
    addRowProduct(left, row, addressOf(right.values, 0), right.columnCount, scratch);
    out[row] = indexOfGreatest(scratch, count);
  }
}

/** Rows are taken this many at a time, so that they stay in the first-level cache. */
const GRAM_ROWS = 64;

/** out += denseᵀ × dense, in the blocks that touch the lower triangle. */
export function gram(dense: Dense, out: usize): void {
  const rowBytes = dense.columnCount << 2;
  for (let first = 0; first < dense.rowCount; first += GRAM_ROWS) {
    const rows = addressOf(dense.values, first * dense.columnCount);
    const count = min(GRAM_ROWS, dense.rowCount - first);
    for (let column = 0; column < dense.columnCount; column++) {
      for (let block = 0; block <= column << 2; block += BLOCK_BYTES) {
        combineRows(rows + (column << 2), rowBytes, rows + block, rowBytes, count, out + column * rowBytes + block);
      }
    }
  }
}
