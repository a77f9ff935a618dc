import { refineByBottleneck, standingOf } from '../cluster/bottleneck.ts';
import type { Clustering } from '../cluster/clustering.ts';
import { partition } from '../cluster/partition.ts';
import { withArena } from '../math/arena.ts';
import { indicesWhere, range } from '../math/grouping.ts';
import type { Random } from '../math/random.ts';
import { firstRows, type SparseMatrix, selectColumns, weighRows } from '../math/sparse-matrix.ts';
import { coherence, diversity, markingColumns } from './coherence.ts';
import { type Geometry, geometryOf } from './geometry.ts';

/** How well a clustering of the sample holds up, with no true labels to compare. */
export interface Assessment extends Geometry {
  /** Mean NPMI among each cluster's ten most marking terms, from −1 to 1. */
  readonly coherence: number;
  /** The share of those terms that are distinct. */
  readonly diversity: number;
  /**
   * How well the corpus falls into groups at all: how far groups found from half of the vocabulary are confirmed by the
   * other half, beyond chance (Cohen's κ). It is 0 for words dealt at random, and at most 1.
   */
  readonly separation: number;
  /** The share of documents that keep their cluster when it is refitted on half of the vocabulary. */
  readonly stability: number;
}

export const LEAST_SEPARATION = 0.1;
/** With fewer distinct documents, a word or two in common makes a group, and separation can be high by chance. */
export const LEAST_ASSESSED = 30;

const REFIT_SWEEPS = 2;
/** The probe for groups takes rows up to about this many cells, and looks for a few broad groups. */
const PROBE = { cells: 200_000, groups: 4, starts: 3 };
/** Distances are measured among the first rows, which are a random draw. */
const measuredRows = (clusterCount: number) => Math.max(1000, 15 * clusterCount);

const FIGURES = ['coherence', 'diversity', 'silhouette', 'distance_ratio', 'separation', 'stability'] as const;

export function assessmentFrom(measure: (figure: keyof Assessment) => number): Assessment {
  return Object.fromEntries(FIGURES.map((figure) => [figure, measure(figure)])) as Record<keyof Assessment, number>;
}

export function assess(weights: SparseMatrix, clustering: Clustering, sums: SparseMatrix, random: Random): Assessment {
  const isFirst = range(weights.columnCount).map(() => random.next() < 0.5);
  const [first, second] = [true, false].map((side) =>
    indicesWhere(isFirst.length, (column) => isFirst[column] === side),
  );
  const marking = markingColumns(sums);
  const measured = clustering.assignment.subarray(0, measuredRows(clustering.count));
  const probed = firstRows(weights, weights.offsets.findLastIndex((offset) => offset < PROBE.cells) + 1);
  // Only presence counts in the probe, as the weights were fitted to both halves.
  const presence = { ...probed, values: new Float32Array(probed.values.length).fill(1) };
  const half = (matrix: SparseMatrix, columns: number[]) => weighRows(selectColumns(matrix, columns));
  return {
    coherence: coherence(weights, marking),
    diversity: diversity(marking),
    ...geometryOf(firstRows(weights, measured.length), { ...clustering, assignment: measured }),
    separation: separation(half(presence, first), half(presence, second), random),
    stability: withArena((arena) => {
      const refitted = half(arena.hold(weights), first);
      return agreement(refineByBottleneck(refitted, clustering, REFIT_SWEEPS), clustering, refitted);
    }),
  };
}

/** The groups are found afresh: any that had seen both halves would be confirmed by both, even in noise. */
function separation(first: SparseMatrix, second: SparseMatrix, random: Random): number {
  const groups = partition(
    first,
    { least: PROBE.groups, most: PROBE.groups, tried: new Array(PROBE.starts).fill(PROBE.groups) },
    random,
  );
  const dealt = random.choose(first.rowCount, first.rowCount).map((row) => groups.assignment[row]);
  const byChance = standingOf(second, { ...groups, assignment: dealt }).restless;
  return byChance === 0 ? 0 : Math.max(0, 1 - standingOf(second, groups).restless / byChance);
}

/** Among the rows that have a cell in `judged`; the others had no reason to move. */
function agreement({ assignment: a }: Clustering, { assignment: b }: Clustering, { offsets }: SparseMatrix): number {
  let [same, count] = [0, 0];
  for (let row = 0; row < a.length; row++) {
    if (offsets[row + 1] === offsets[row]) continue;
    count++;
    if (a[row] === b[row]) same++;
  }
  return count === 0 ? 1 : same / count;
}
