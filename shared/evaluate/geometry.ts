// Measures of cosine distance between rows of term weights, a space that favours no algorithm's embedding. A unit
// row's total cosine to a cluster is its product with the cluster's sum, so no pair of rows is ever visited.

import { type Clustering, sizesOf } from '../cluster/clustering.ts';
import { withArena } from '../math/arena.ts';
import { roundUp } from '../math/grouping.ts';
import { DENSE_BLOCK, kernels, sparse } from '../math/kernels.ts';
import { type SparseMatrix, unitLengthRows } from '../math/sparse-matrix.ts';

export interface Geometry {
  /** From −1 to 1: how much nearer a document is to its own cluster than to the next. */
  readonly silhouette: number;
  /** The mean distance within clusters, over the mean distance between them. Lower is better. */
  readonly distance_ratio: number;
}

/** Takes rows that are not empty. Clusters may be. */
export function geometryOf(weights: SparseMatrix, clustering: Clustering): Geometry {
  const { rowCount } = weights;
  const sizes = sizesOf(clustering);
  const width = roundUp(clustering.count, DENSE_BLOCK);
  const cosines = totalCosines(weights, clustering, width);
  let [silhouettes, within, between, pairsWithin] = [0, 0, 0, 0];
  for (let row = 0; row < rowCount; row++) {
    const own = clustering.assignment[row];
    let next = Number.POSITIVE_INFINITY;
    for (let other = 0; other < sizes.length; other++) {
      if (other === own || sizes[other] === 0) continue;
      between += sizes[other] - cosines[row * width + other];
      next = Math.min(next, 1 - cosines[row * width + other] / sizes[other]);
    }
    if (sizes[own] === 1) continue;
    const total = sizes[own] - cosines[row * width + own];
    const mean = total / (sizes[own] - 1);
    within += total;
    pairsWithin += sizes[own] - 1;
    // With no other cluster this is not a number, and counts as 0.
    silhouettes += (next - mean) / Math.max(next, mean) || 0;
  }
  const pairsBetween = rowCount * (rowCount - 1) - pairsWithin;
  return {
    silhouette: silhouettes / rowCount,
    distance_ratio: between > 0 ? within / Math.max(1, pairsWithin) / (between / pairsBetween) : 1,
  };
}

function totalCosines(weights: SparseMatrix, { assignment }: Clustering, width: number): Float32Array {
  return withArena((arena) => {
    const units = sparse(unitLengthRows(arena.hold(weights)));
    const [members, sums] = [weights.rowCount, weights.columnCount].map((count) => arena.floats(count * width));
    for (const [row, cluster] of assignment.entries()) members[row * width + cluster] = 1;
    kernels.transposedProduct(units, members, width, sums);
    const cosines = arena.floats(weights.rowCount * width);
    kernels.sparseProduct(units, sums, width, cosines);
    return cosines;
  });
}
