import { type Arena, beside } from './arena.ts';
import { dense, kernels } from './kernels.ts';

/** Row-major floats. */
export interface DenseMatrix {
  readonly rowCount: number;
  readonly columnCount: number;
  readonly values: Float32Array;
}

export function rowOf({ values, columnCount }: DenseMatrix, row: number): Float32Array {
  return values.subarray(row * columnCount, (row + 1) * columnCount);
}

/** A copy of the columns from `start` up to `end`, with each row scaled to unit length. A zero row stays zero. */
export function unitRows(matrix: DenseMatrix, start: number, end: number): DenseMatrix {
  return beside(matrix.values, (arena) => {
    const count = Math.max(0, Math.min(end, matrix.columnCount) - start);
    const out = blankMatrix(arena, matrix.rowCount, count);
    kernels.copyColumns(dense(matrix), start, count, dense(out));
    kernels.scaleToUnitRows(dense(out));
    return out;
  });
}

/** A copy with the last columns dropped, or with columns of zeros added. */
export function withWidth(matrix: DenseMatrix, columnCount: number): DenseMatrix {
  return beside(matrix.values, (arena) => {
    const out = blankMatrix(arena, matrix.rowCount, columnCount);
    kernels.copyColumns(dense(matrix), 0, Math.min(columnCount, matrix.columnCount), dense(out));
    return out;
  });
}

export function blankMatrix(arena: Arena, rowCount: number, columnCount: number): DenseMatrix {
  return { rowCount, columnCount, values: arena.blank(Float32Array, rowCount * columnCount) };
}

export function selectDenseRows(matrix: DenseMatrix, rows: readonly number[]): DenseMatrix {
  const values = new Float32Array(rows.length * matrix.columnCount);
  for (const [place, row] of rows.entries()) values.set(rowOf(matrix, row), place * matrix.columnCount);
  return { rowCount: rows.length, columnCount: matrix.columnCount, values };
}
