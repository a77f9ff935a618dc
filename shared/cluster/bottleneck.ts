// The sequential information bottleneck (Slonim, Friedman and Tishby, 2002), on rows that each sum to 1.
//
// Merging a row x into a cluster with column sums T and N rows keeps, up to a constant, the mutual information
//   Σ [f(T + x) − f(T)] − [f(N + 1) − f(N)],   f(u) = u log u.
// By the mean value theorem f(T + x) − f(T) = x (1 + log(T + cx)), with c rising from 1/e at T = 0 towards 1/2. Fixing
// c for a cluster leaves one logarithm a cell and no difference of large numbers, so single precision is enough.
//
// With c = 1/2 for all, a word that no cluster has speaks for the smallest, and a small cluster fills up with the odd
// rows of a large one. So c grows with the cluster's size against the mean size M. A prior for the larger cluster, which
// fades as a row's n cells say more, offsets the rest of the method's pull towards equal sizes:
//   gain = Σ x log₂(T + cx) − (1 − 1/(2√n)) log₂(N + 1/2),   c = ((N + 1/2) / M)^¾ / 2.
// Where clusters have parents, three times the parent's gain is added, so both levels keep their information. A small
// topic's sums are noisy, and its theme's steady them.

import { type Arena, beside, withArena } from '../math/arena.ts';
import { blankMatrix, type DenseMatrix, withWidth } from '../math/dense-matrix.ts';
import { roundUp } from '../math/grouping.ts';
import { kernels, sparse } from '../math/kernels.ts';
import type { SparseMatrix } from '../math/sparse-matrix.ts';
import type { Clustering, Parents } from './clustering.ts';

const SETTLED_SHARE = 0.003;
/** Where more clusters are asked for than the rows support, the larger ones would drain the rest. */
const LEAST_SHARE_OF_MEAN = 1 / 20;
const LANES = 4;
/** In a start, marks a row that the first sweep is to place. */
export const UNPLACED = 2 ** 32 - 1;

export interface Fitted {
  /** The rows' mean gain in their own clusters, each judged as if it had left, so that no rare word flatters it. */
  readonly fit: number;
}

/**
 * Moves one row at a time to the cluster where it gains most, until few move. Clusters keep their numbers. If the
 * start has only the first rows, the first sweep places the others. A rough sweep takes a coarser logarithm.
 */
export function refineByBottleneck<Start extends Clustering>(
  weights: SparseMatrix,
  start: Start,
  mostSweeps: number,
  isRough = false,
): Start & Fitted {
  return withArena((arena) => {
    const { assignment, sweep } = gather(weights, start, isRough, arena);
    const leastRows = Math.max(1, (LEAST_SHARE_OF_MEAN * start.assignment.length) / start.count);
    for (let done = 0; done < mostSweeps; done++) if (sweep(leastRows) <= SETTLED_SHARE * weights.rowCount) break;
    return { ...start, assignment, fit: kernels.sweptGain() / weights.rowCount };
  });
}

/** Judges a clustering without changing it: its `fit`, and how many rows would gain by moving. Parents play no part. */
export function standingOf(weights: SparseMatrix, { count, assignment }: Clustering): Fitted & { restless: number } {
  return withArena((arena) => {
    const restless = gather(weights, { count, assignment }, false, arena).sweep(Number.POSITIVE_INFINITY);
    return { restless, fit: kernels.sweptGain() / weights.rowCount };
  });
}

/** In bits, what each row gains from joining each cluster, given a row of column sums per cluster. */
export function mergeGains(weights: SparseMatrix, clusterSums: SparseMatrix, parents?: Parents): DenseMatrix {
  return beside(weights.values, (arena) => {
    const { table, width } = emptyTable(
      clusterSums.columnCount,
      { count: clusterSums.rowCount, parents },
      false,
      arena,
    );
    kernels.gatherSums(sparse(clusterSums), table);
    const gains = blankMatrix(arena, weights.rowCount, width);
    kernels.mergeGains(sparse(weights), table, gains.values);
    return withWidth(gains, clusterSums.rowCount);
  });
}

/** Column sums as the kernels want them: each column's clusters side by side, then their parents. */
function emptyTable(
  columnCount: number,
  { count, parents }: Omit<Clustering, 'assignment'>,
  isRough: boolean,
  arena: Arena,
) {
  const parentLanes = parents && Uint32Array.from(parents, (parent) => count + parent);
  const width = roundUp(parentLanes ? Math.max(...parentLanes) + 1 : count, LANES);
  const table = [
    arena.floats(columnCount * width),
    arena.floats(width),
    width,
    count,
    parentLanes ?? 0,
    Number(isRough),
    arena.floats(width).fill(count).fill(new Set(parents).size, count),
    arena.floats(1),
  ];
  return { table, width };
}

function gather(weights: SparseMatrix, clustering: Clustering, isRough: boolean, arena: Arena) {
  const { table, width } = emptyTable(weights.columnCount, clustering, isRough, arena);
  const [matrix, gains] = [sparse(arena.hold(weights)), arena.floats(width)];
  const assignment = arena.blank(Uint32Array, weights.rowCount);
  assignment.fill(UNPLACED, clustering.assignment.length).set(clustering.assignment);
  kernels.gather(matrix, table, assignment);
  return { assignment, sweep: (leastRows: number) => kernels.sweep(matrix, table, assignment, leastRows, gains) };
}
