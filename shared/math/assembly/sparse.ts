// The loops of sparse-matrix.ts, which says what each is for. Results go to `out`, which has room for them.

import { addressOf, Bytes, Doubles, Floats, Integers, Keys, Sparse } from './arrays';
import { pairKey } from './key-index';
import { mix } from './lists';

/** Returns the number of cells. */
export function measureRows(offsets: Integers, rows: Integers, count: i32, out: Integers): i32 {
  for (let i = 0; i < count; i++) out[i + 1] = out[i] + offsets[rows[i] + 1] - offsets[rows[i]];
  return out[count];
}

export function copyRows(matrix: Sparse, rows: Integers, out: Sparse): void {
  for (let i = 0; i < out.rowCount; i++) {
    const from = matrix.offsets[rows[i]];
    const to = out.offsets[i];
    memory.copy(addressOf(out.columns, to), addressOf(matrix.columns, from), (out.offsets[i + 1] - to) << 2);
    memory.copy(addressOf(out.values, to), addressOf(matrix.values, from), (out.offsets[i + 1] - to) << 2);
  }
}

/** `numbers` has each column's new number plus one, or 0 to leave it out. */
export function renumberColumns(matrix: Sparse, numbers: Integers, out: Sparse): void {
  let length = 0;
  for (let row = 0; row < matrix.rowCount; row++) {
    for (let cell = matrix.offsets[row], end = matrix.offsets[row + 1]; cell < end; cell++) {
      // Every cell is stored, and kept by moving the end, as a branch here would often be mispredicted.
      const number = numbers[matrix.columns[cell]];
      out.columns[length] = number - 1;
      out.values[length] = matrix.values[cell];
      length += <i32>(number !== 0);
    }
    out.offsets[row + 1] = length;
  }
}

/** A sum of scrambled cells does not depend on their order; rounding hides the last bits of a value. */
export function hashRows(matrix: Sparse, out: Keys): void {
  for (let row = 0; row < matrix.rowCount; row++) {
    let hash: u64 = 0;
    for (let cell = matrix.offsets[row], end = matrix.offsets[row + 1]; cell < end; cell++) {
      hash += mix(pairKey(matrix.columns[cell] + 1, reinterpret<u32>(nearest(matrix.values[cell] * 4096))));
    }
    out[row] = hash;
  }
}

/** Writes the sum of some rows as a row of `out`, after those before it. `totals` and `isMet` are zero before and after. */
export function sumRows(
  matrix: Sparse,
  rows: Integers,
  count: i32,
  totals: Doubles,
  isMet: Bytes,
  out: Sparse,
  outRow: i32,
): void {
  let length = out.offsets[outRow];
  for (let i = 0; i < count; i++) {
    for (let cell = matrix.offsets[rows[i]], end = matrix.offsets[rows[i] + 1]; cell < end; cell++) {
      const column = matrix.columns[cell];
      totals[column] += matrix.values[cell];
      out.columns[length] = column;
      length += 1 - isMet[column];
      isMet[column] = 1;
    }
  }
  for (let cell = out.offsets[outRow]; cell < length; cell++) {
    const column = out.columns[cell];
    out.values[cell] = <f32>totals[column];
    totals[column] = isMet[column] = 0;
  }
  out.offsets[outRow + 1] = length;
}

export function scaleColumns(matrix: Sparse, factors: Floats, out: Floats): void {
  for (let cell = 0, end = matrix.offsets[matrix.rowCount]; cell < end; cell++) {
    out[cell] = matrix.values[cell] * factors[matrix.columns[cell]];
  }
}

export function scaleRowsToSumOne(matrix: Sparse, out: Floats): void {
  const values = matrix.values;
  for (let row = 0; row < matrix.rowCount; row++) {
    const end = matrix.offsets[row + 1];
    let total: f32 = 0;
    for (let cell = matrix.offsets[row]; cell < end; cell++) total += values[cell];
    for (let cell = matrix.offsets[row]; cell < end; cell++) out[cell] = values[cell] / total;
  }
}

export function scaleRowsToLengthOne(matrix: Sparse, out: Floats): void {
  const values = matrix.values;
  for (let row = 0; row < matrix.rowCount; row++) {
    const end = matrix.offsets[row + 1];
    let squares: f32 = 0;
    for (let cell = matrix.offsets[row]; cell < end; cell++) squares += values[cell] * values[cell];
    const scale: f32 = squares > 0 ? 1 / sqrt(squares) : 0;
    for (let cell = matrix.offsets[row]; cell < end; cell++) out[cell] = values[cell] * scale;
  }
}

/** Divides each cell, in place, by the roots of its row's and its column's sum, each with the mean of such sums added. */
export function divideByMargins(matrix: Sparse, rowSums: Floats, columnScales: Floats): void {
  const columns = matrix.columns;
  const values = matrix.values;
  let total: f64 = 0;
  for (let row = 0; row < matrix.rowCount; row++) {
    let sum: f32 = 0;
    for (let cell = matrix.offsets[row], end = matrix.offsets[row + 1]; cell < end; cell++) {
      sum += values[cell];
      columnScales[columns[cell]] += values[cell];
    }
    rowSums[row] = sum;
    total += sum;
  }
  for (let column = 0; column < matrix.columnCount; column++) {
    columnScales[column] = 1 / sqrt(columnScales[column] + <f32>(total / matrix.columnCount));
  }
  for (let row = 0; row < matrix.rowCount; row++) {
    const rowScale: f32 = 1 / sqrt(rowSums[row] + <f32>(total / matrix.rowCount));
    for (let cell = matrix.offsets[row], end = matrix.offsets[row + 1]; cell < end; cell++) {
      values[cell] *= rowScale * columnScales[columns[cell]];
    }
  }
}

/** An insertion sort that drops whatever falls off its end. */
export function keepHeaviest(matrix: Sparse, most: i32, out: Sparse): void {
  const columns = out.columns;
  const values = out.values;
  let end = 0;
  for (let row = 0; row < matrix.rowCount; row++) {
    const start = end;
    for (let cell = matrix.offsets[row], stop = matrix.offsets[row + 1]; cell < stop; cell++) {
      const value = matrix.values[cell];
      if (end - start < most) end++;
      else if (value <= values[end - 1]) continue;
      let place = end - 1;
      for (; place > start && values[place - 1] < value; place--) {
        values[place] = values[place - 1];
        columns[place] = columns[place - 1];
      }
      values[place] = value;
      columns[place] = matrix.columns[cell];
    }
    out.offsets[row + 1] = end;
  }
}
