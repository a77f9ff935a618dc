import { withArena } from './arena.ts';
import { type DenseMatrix, withWidth } from './dense-matrix.ts';
import { roundUp } from './grouping.ts';
import { DENSE_BLOCK, type Kernel, kernels, sparse } from './kernels.ts';
import type { SparseMatrix } from './sparse-matrix.ts';

/** sparse × dense */
export function multiply(matrix: SparseMatrix, dense: DenseMatrix): DenseMatrix {
  return product(kernels.sparseProduct, matrix, dense, matrix.rowCount);
}

/** sparseᵀ × dense */
export function multiplyTransposed(matrix: SparseMatrix, dense: DenseMatrix): DenseMatrix {
  return product(kernels.transposedProduct, matrix, dense, matrix.columnCount);
}

/** Shows the rows of left × right in turn, each in the same array. */
export function scanProduct(
  left: SparseMatrix,
  right: SparseMatrix,
  visit: (row: number, values: Float32Array) => void,
): void {
  withArena((arena) => {
    const factors = [left, right].map((matrix) => sparse(arena.hold(matrix)));
    const values = arena.blank(Float32Array, right.columnCount);
    for (let row = 0; row < left.rowCount; row++) {
      kernels.sparseRowProduct(factors[0], row, factors[1], values);
      visit(row, values);
    }
  });
}

function product(kernel: Kernel, matrix: SparseMatrix, dense: DenseMatrix, rowCount: number) {
  const width = roundUp(dense.columnCount, DENSE_BLOCK);
  return withArena((arena) => {
    const padded = dense.columnCount === width ? dense : withWidth(arena.hold(dense), width);
    const values = arena.floats(rowCount * width);
    kernel(sparse(matrix), padded.values, width, values);
    return withWidth({ rowCount, columnCount: width, values }, dense.columnCount);
  });
}
