import { withArena } from '../math/arena.ts';
import { countValues, groupIndices, pick, range, rankBy } from '../math/grouping.ts';
import { kernels } from '../math/kernels.ts';

/** Each row's cluster, numbered from 0 with none empty. */
export interface Clustering {
  readonly count: number;
  readonly assignment: Uint32Array;
  readonly parents?: Parents;
}

/** For each cluster, the cluster of a coarser level that it is part of. */
export type Parents = readonly number[];

/** How many clusters there may be. */
export interface CountRange {
  readonly least: number;
  readonly most: number;
}

export function sizesOf({ count, assignment }: Clustering): number[] {
  return [...countValues(assignment, count)];
}

/** Takes labels below `bound`, drops the unused ones and numbers the rest by falling size. */
export function clusteringOf(labels: Uint32Array, bound: number): Clustering {
  const sizes = sizesOf({ count: bound, assignment: labels });
  const used = rankBy(range(bound), (label) => sizes[label]).filter((label) => sizes[label] > 0);
  const numbers = new Uint32Array(bound);
  for (const [number, label] of used.entries()) numbers[label] = number;
  return { count: used.length, assignment: pick(numbers, labels) };
}

export function oneCluster(rowCount: number): Clustering {
  return { count: 1, assignment: new Uint32Array(rowCount) };
}

/** How many rows each cluster of `a` shares with each of `b`: a row of `b.count` numbers for each cluster of `a`. */
export function overlaps(a: Clustering, b: Clustering): Uint32Array {
  return withArena((arena) => {
    const shared = arena.integers(a.count * b.count);
    kernels.countPairs(a.assignment, b.assignment, a.assignment.length, b.count, shared);
    return shared;
  });
}

/** Splits the largest clusters until there are `count`. The cuts are arbitrary: a start for refinement. */
export function withAtLeast(count: number, clustering: Clustering): Clustering {
  const groups = groupIndices(clustering.assignment, clustering.count);
  const assignment = clustering.assignment.slice();
  while (groups.length < Math.min(count, assignment.length)) {
    const [largest] = rankBy(groups, ({ length }) => length);
    const half = largest.splice(largest.length >> 1);
    for (const row of half) assignment[row] = groups.length;
    groups.push(half);
  }
  return { count: groups.length, assignment };
}
