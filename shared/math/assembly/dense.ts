// Loops over the rows of dense matrices of any width.

import { addressOf, copyItems, Dense, Doubles } from './arrays';

/** Copies `count` columns, from `start` on, to the first of `out`, and fills its others with zeros. */
export function copyColumns(matrix: Dense, start: i32, count: i32, out: Dense): void {
  for (let row = 0; row < matrix.rowCount; row++) {
    const to = row * out.columnCount;
    copyItems(addressOf(out.values, to), addressOf(matrix.values, row * matrix.columnCount + start), count);
    for (let i = count; i < out.columnCount; i++) out.values[to + i] = 0;
  }
}

/** In place. A zero row stays zero. */
export function scaleToUnitRows(matrix: Dense): void {
  const values = matrix.values;
  const width = matrix.columnCount;
  for (let start = 0, end = matrix.rowCount * width; start < end; start += width) {
    let squares: f32 = 0;
    for (let i = start; i < start + width; i++) squares += values[i] * values[i];
    const scale: f32 = squares > 0 ? 1 / sqrt(squares) : 0;
    for (let i = start; i < start + width; i++) values[i] *= scale;
  }
}

export function addUpRows(matrix: Dense, sums: Doubles): void {
  const width = matrix.columnCount;
  for (let start = 0, end = matrix.rowCount * width; start < end; start += width) {
    for (let i = 0; i < width; i++) sums[i] += matrix.values[start + i];
  }
}

/** Reflects each row, in place, in the plane that has the given unit normal. */
export function reflectRows(matrix: Dense, normal: Doubles): void {
  const values = matrix.values;
  const width = matrix.columnCount;
  for (let start = 0, end = matrix.rowCount * width; start < end; start += width) {
    let product: f64 = 0;
    for (let i = 0; i < width; i++) product += values[start + i] * normal[i];
    for (let i = 0; i < width; i++) values[start + i] -= <f32>(2 * product * normal[i]);
  }
}
