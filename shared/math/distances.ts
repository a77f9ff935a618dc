import { withArena } from './arena.ts';
import type { DenseMatrix } from './dense-matrix.ts';
import { roundUp } from './grouping.ts';
import { DENSE_BLOCK, dense, kernels } from './kernels.ts';

/** Points are taken this many at a time, so that memory does not grow with their number. */
const BLOCK_ROWS = 128;

/** Calls `take` with each point's squared Euclidean distances to all the targets, in an array that is reused. */
export function scanDistances(
  points: DenseMatrix,
  targets: DenseMatrix,
  take: (point: number, squares: Float32Array) => void,
): void {
  const { rowCount, columnCount } = points;
  const [pointLengths, targetLengths] = [squaredLengths(points), squaredLengths(targets)];
  const squares = new Float32Array(targets.rowCount);
  withArena((arena) => {
    const width = roundUp(targets.rowCount, DENSE_BLOCK);
    const transposed = arena.floats(columnCount * width);
    for (let target = 0; target < targets.rowCount; target++) {
      for (let i = 0; i < columnCount; i++) transposed[i * width + target] = targets.values[target * columnCount + i];
    }
    const held = arena.hold(points.values);
    const products = arena.floats(Math.min(BLOCK_ROWS, rowCount) * width);
    for (let first = 0; first < rowCount; first += BLOCK_ROWS) {
      const rows = Math.min(BLOCK_ROWS, rowCount - first);
      const block = { rowCount: rows, columnCount, values: held.subarray(first * columnCount) };
      kernels.clear(products, products.byteLength);
      kernels.denseProduct(dense(block), transposed, width, products);
      for (let row = 0; row < rows; row++) {
        const length = pointLengths[first + row];
        for (let target = 0; target < squares.length; target++) {
          const square = length + targetLengths[target] - 2 * products[row * width + target];
          squares[target] = Math.max(square, 0);
        }
        take(first + row, squares);
      }
    }
  });
}

function squaredLengths({ rowCount, columnCount, values }: DenseMatrix): Float64Array {
  const lengths = new Float64Array(rowCount);
  for (let row = 0; row < rowCount; row++) {
    for (let cell = row * columnCount; cell < (row + 1) * columnCount; cell++) lengths[row] += values[cell] ** 2;
  }
  return lengths;
}

/** For each point, its squared distance to every point. Memory grows with the square of their number. */
export function pairwiseSquares(points: DenseMatrix): Float32Array[] {
  const rows: Float32Array[] = [];
  scanDistances(points, points, (point, squares) => {
    rows.push(squares.slice().fill(0, point, point + 1));
  });
  return rows;
}

export function pairwiseDistances(points: DenseMatrix): Float32Array[] {
  const rows = pairwiseSquares(points);
  for (const row of rows) for (let i = 0; i < row.length; i++) row[i] = Math.sqrt(row[i]);
  return rows;
}

/** From one of the points to another place. */
export function squaredDistance({ values, columnCount }: DenseMatrix, row: number, place: Float32Array): number {
  let total = 0;
  for (let i = 0; i < columnCount; i++) {
    const offset = values[row * columnCount + i] - place[i];
    total += offset * offset;
  }
  return total;
}
