import type { DenseMatrix } from './dense-matrix.ts';
import { sum } from './grouping.ts';
import { columnOccupancy, type SparseMatrix } from './sparse-matrix.ts';

/** A row for each column, with its cells in rising order. */
export function transpose(matrix: SparseMatrix): SparseMatrix {
  const offsets = new Uint32Array(matrix.columnCount + 1);
  const occupancy = columnOccupancy(matrix);
  for (let column = 0; column < occupancy.length; column++) offsets[column + 1] = offsets[column] + occupancy[column];
  const next = offsets.slice();
  const columns = new Uint32Array(matrix.columns.length);
  const values = new Float32Array(columns.length);
  for (let row = 0; row < matrix.rowCount; row++) {
    for (let cell = matrix.offsets[row]; cell < matrix.offsets[row + 1]; cell++) {
      const place = next[matrix.columns[cell]]++;
      columns[place] = row;
      values[place] = matrix.values[cell];
    }
  }
  return { rowCount: matrix.columnCount, columnCount: matrix.rowCount, offsets, columns, values };
}

/** The rows of each matrix in turn. */
export function stackRows(matrices: readonly SparseMatrix[], columnCount: number): SparseMatrix {
  const rowCount = sum(matrices.map((matrix) => matrix.rowCount));
  const offsets = new Uint32Array(rowCount + 1);
  const columns = new Uint32Array(sum(matrices.map((matrix) => matrix.columns.length)));
  const values = new Float32Array(columns.length);
  let row = 0;
  for (const matrix of matrices) {
    const start = offsets[row];
    columns.set(matrix.columns, start);
    values.set(matrix.values, start);
    for (let i = 1; i <= matrix.rowCount; i++) offsets[++row] = start + matrix.offsets[i];
  }
  return { rowCount, columnCount, offsets, columns, values };
}

/** Each row's cells in the first matrix, then those in the second. The two must have no column in common. */
export function joinCells(first: SparseMatrix, second: SparseMatrix): SparseMatrix {
  const offsets = first.offsets.map((offset, row) => offset + second.offsets[row]);
  const columns = new Uint32Array(offsets[first.rowCount]);
  const values = new Float32Array(columns.length);
  const copyRow = (source: SparseMatrix, row: number, start: number) => {
    for (let cell = source.offsets[row], to = start; cell < source.offsets[row + 1]; cell++, to++) {
      columns[to] = source.columns[cell];
      values[to] = source.values[cell];
    }
  };
  for (let row = 0; row < first.rowCount; row++) {
    copyRow(first, row, offsets[row]);
    copyRow(second, row, first.offsets[row + 1] + second.offsets[row]);
  }
  return { ...first, columnCount: Math.max(first.columnCount, second.columnCount), offsets, columns, values };
}

/** The sparse matrix's columns followed by the dense one's. */
export function appendColumns(sparse: SparseMatrix, dense: DenseMatrix): SparseMatrix {
  const width = dense.columnCount;
  const offsets = sparse.offsets.map((offset, row) => offset + row * width);
  const columns = new Uint32Array(offsets[sparse.rowCount]);
  const values = new Float32Array(columns.length);
  for (let row = 0, to = 0; row < sparse.rowCount; row++) {
    for (let cell = sparse.offsets[row]; cell < sparse.offsets[row + 1]; cell++, to++) {
      columns[to] = sparse.columns[cell];
      values[to] = sparse.values[cell];
    }
    for (let i = 0; i < width; i++, to++) {
      columns[to] = sparse.columnCount + i;
      values[to] = dense.values[row * width + i];
    }
  }
  return { rowCount: sparse.rowCount, columnCount: sparse.columnCount + width, offsets, columns, values };
}

/** The columns that a row has cells in. */
export function columnsOfRow({ offsets, columns }: SparseMatrix, row: number): Uint32Array {
  return columns.subarray(offsets[row], offsets[row + 1]);
}

export function squaredLengths({ rowCount, offsets, values }: SparseMatrix): Float64Array {
  const squares = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    for (let cell = offsets[row]; cell < offsets[row + 1]; cell++) squares[row] += values[cell] * values[cell];
  }
  return squares;
}
