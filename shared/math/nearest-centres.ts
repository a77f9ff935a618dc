import { withArena } from './arena.ts';
import type { DenseMatrix } from './dense-matrix.ts';
import { roundUp } from './grouping.ts';
import { DENSE_BLOCK, dense, kernels } from './kernels.ts';

/** For each point, the index of the closest centre: the one with the greatest p·c − |c|²/2. */
export function nearestCentres(points: DenseMatrix, centres: readonly (readonly number[])[]): Uint32Array {
  return withArena((arena) => {
    const { rowCount, columnCount } = points;
    const width = roundUp(centres.length, DENSE_BLOCK);
    const transposed = arena.floats(columnCount * width);
    const bonuses = arena.floats(width);
    for (const [index, centre] of centres.entries()) {
      for (let i = 0; i < columnCount; i++) {
        transposed[i * width + index] = centre[i];
        bonuses[index] -= (centre[i] * centre[i]) / 2;
      }
    }
    const nearest = arena.blank(Uint32Array, rowCount);
    const right = dense({ rowCount: columnCount, columnCount: width, values: transposed });
    kernels.bestOfProduct(dense(points), right, bonuses, centres.length, arena.floats(width), nearest);
    return nearest;
  });
}
