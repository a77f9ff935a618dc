import { withArena } from '../math/arena.ts';
import { withWidth } from '../math/dense-matrix.ts';
import { DENSE_BLOCK, kernels, sparse } from '../math/kernels.ts';
import type { Random } from '../math/random.ts';
import { columnOccupancy, type SparseMatrix, sharedColumns } from '../math/sparse-matrix.ts';
import { correspondenceAnalysis, MOST_EMBEDDED_COLUMNS } from './embedding.ts';

/** Few, so that they hold broad subjects and not single stories or authors. */
const DIMENSIONS = 9;
/** Every later step builds on these weights, so they should owe little to the seed. */
const POWER_STEPS = 8;
/** A rare term's likeness is drawn towards this, with the weight of this many documents. */
const PRIOR = { likeness: 0.15, documents: 2 };
const LEAST_LIKENESS = 0.01;
const EXPONENT = 0.6;

/**
 * Weighs each column by how alike the rows that have it are: their mean pairwise cosine in a coarse embedding. A word
 * of one subject scores high, and a word of style or of every subject scores low, however rare it is.
 */
export function topicality(weights: SparseMatrix, random: Random): Float32Array {
  const places = withArena(() =>
    correspondenceAnalysis(sharedColumns(weights, MOST_EMBEDDED_COLUMNS), DIMENSIONS, random, POWER_STEPS),
  );
  const embedding = withWidth(places, DENSE_BLOCK);
  const occupancy = columnOccupancy(weights);
  return withArena((arena) => {
    const presence = { ...weights, values: arena.blank(Float32Array, weights.values.length).fill(1) };
    const sums = arena.floats(weights.columnCount * DENSE_BLOCK);
    kernels.transposedProduct(sparse(presence), embedding.values, DENSE_BLOCK, sums);

    return new Float32Array(weights.columnCount).map((_, column) => {
      // For n unit vectors, |Σv|² − n is the sum of the cosines of all n(n − 1) ordered pairs.
      const rows = occupancy[column];
      let squares = 0;
      for (let i = 0; i < DIMENSIONS; i++) squares += sums[column * DENSE_BLOCK + i] * sums[column * DENSE_BLOCK + i];
      const observed = Math.max(0, squares / rows - 1);
      const likeness = (observed + PRIOR.documents * PRIOR.likeness) / (rows - 1 + PRIOR.documents);
      return (likeness + LEAST_LIKENESS) ** EXPONENT;
    });
  });
}
