import { beside, withArena } from '../math/arena.ts';
import { type DenseMatrix, unitRows } from '../math/dense-matrix.ts';
import { dense, kernels, sparse } from '../math/kernels.ts';
import type { Random } from '../math/random.ts';
import { type SparseMatrix, unitLengthRows } from '../math/sparse-matrix.ts';
import { truncatedSvd } from '../math/svd.ts';

export const POWER_STEPS = 4;
/** Rarer columns hardly move the leading components, and their vectors would not stay in the cache. */
export const MOST_EMBEDDED_COLUMNS = 12_000;

/**
 * Places rows on the unit sphere by regularized correspondence analysis. Adding the mean to each margin keeps rare
 * terms and short documents from claiming components of their own (Qin and Rohe, 2013).
 */
export function correspondenceAnalysis(
  weights: SparseMatrix,
  dimensions: number,
  random: Random,
  powerSteps = POWER_STEPS,
): DenseMatrix {
  return withArena((arena) => {
    const { coordinates } = truncatedSvd(
      standardize(arena.hold(weights)),
      { rank: dimensions + 1, powerSteps },
      random,
    );
    return unitRows(turnMeanOntoFirstAxis(arena.hold(coordinates)), 1, dimensions + 1);
  });
}

/**
 * The rows' mean direction only reflects the margins, and is to be dropped. It is the first component as a rule, but
 * where groups share hardly a word, the first few each belong to one group. A Householder reflection isolates it.
 * The rows themselves are reflected, unless other vectors of their space are given.
 */
export function turnMeanOntoFirstAxis(rows: DenseMatrix, vectors = rows): DenseMatrix {
  return beside(vectors.values, (arena) => {
    const normal = arena.zeros(Float64Array, rows.columnCount);
    kernels.addUpRows(dense(rows), normal);
    normal[0] += (Math.sign(normal[0]) || 1) * Math.hypot(...normal);
    const length = Math.hypot(...normal) || 1;
    const turned = { ...vectors, values: arena.copy(vectors.values) };
    kernels.reflectRows(
      dense(turned),
      normal.map((value) => value / length),
    );
    return turned;
  });
}

/** Scales rows to unit length, then divides each cell by the square roots of its regularized row and column sums. */
export function standardize(matrix: SparseMatrix): SparseMatrix & { columnScales: Float32Array } {
  return beside(matrix.values, (arena) => {
    const units = unitLengthRows(arena.hold(matrix));
    const columnScales = arena.floats(matrix.columnCount);
    kernels.divideByMargins(sparse(units), arena.floats(matrix.rowCount), columnScales);
    return { ...matrix, values: units.values, columnScales };
  });
}
