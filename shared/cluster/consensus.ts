// A consensus of several clusterings. Each row is described by its cluster in every member of the ensemble, and those
// descriptions are clustered. What the members agree on survives; the accidents of each start cancel.

import { withArena } from '../math/arena.ts';
import { range, rankBy } from '../math/grouping.ts';
import type { SparseMatrix } from '../math/sparse-matrix.ts';
import { refineByBottleneck } from './bottleneck.ts';
import { type Clustering, type CountRange, clusteringOf, overlaps, withAtLeast } from './clustering.ts';

const SWEEPS = 4;

/** Groups whose votes are more alike than `most` are one cluster, and those under `least` are not. Between, merging stops at the widest gap. */
export interface Cosines {
  readonly least: number;
  readonly most: number;
}

const USUAL_COSINES: Cosines = { least: 0.34, most: 0.34 };

/** Finds `count.least` clusters, or more if the members keep them apart, up to `count.most`. */
export function consensusOf(members: readonly Clustering[], count: CountRange, cosines = USUAL_COSINES): Clustering {
  return withArena((arena) => {
    const votes = arena.hold(voteMatrix(members));
    const merged = mergeCores(findCores(members, votes), members, count, cosines);
    const refined = refineByBottleneck(votes, withAtLeast(count.least, merged), SWEEPS);
    return clusteringOf(refined.assignment, refined.count);
  });
}

/** A row for each row clustered, a column for each cluster of each member. */
function voteMatrix(members: readonly Clustering[]): SparseMatrix {
  const rowCount = members[0].assignment.length;
  const columns = new Uint32Array(rowCount * members.length);
  let columnCount = 0;
  for (const [member, { count, assignment }] of members.entries()) {
    for (let row = 0; row < rowCount; row++) columns[row * members.length + member] = columnCount + assignment[row];
    columnCount += count;
  }
  const offsets = new Uint32Array(rowCount + 1).map((_, row) => row * members.length);
  return { rowCount, columnCount, offsets, columns, values: new Float32Array(columns.length).fill(1 / members.length) };
}

/** Small groups of rows that the members treat alike: the finest member's clusters, halved where another cuts them. */
function findCores(members: readonly Clustering[], votes: SparseMatrix): Clustering {
  const [finest, other = finest] = rankBy(members, ({ count }) => count);
  const shared = overlaps(finest, other);
  const partners = range(finest.count).map((a) => rankBy(range(other.count), (b) => shared[a * other.count + b])[0]);
  const halves = finest.assignment.map(
    (cluster, row) => 2 * cluster + Number(other.assignment[row] !== partners[cluster]),
  );
  return refineByBottleneck(votes, clusteringOf(halves, 2 * finest.count), SWEEPS);
}

/** Merges the two groups whose summed votes have the greatest cosine, again and again. Sizes play no part. */
function mergeCores(
  cores: Clustering,
  members: readonly Clustering[],
  count: CountRange,
  cosines: Cosines,
): Clustering {
  const products = voteProducts(cores, members);
  const groups = range(cores.count);
  let owners = range(cores.count);
  let chosen = { owners, gap: -1 };
  // Any threshold between this and the next cosine would stop the merging here.
  let above = cosines.most;
  for (;;) {
    const { a, b, cosine } = groups.length > count.least ? closestPair(groups, products) : { a: 0, b: 0, cosine: -1 };
    const isAllowed = groups.length <= count.most;
    const gap = above - Math.max(cosine, cosines.least);
    if (isAllowed && gap > chosen.gap) chosen = { owners, gap };
    if (cosine < 0 || (isAllowed && cosine < cosines.least)) break;
    if (isAllowed) above = Math.min(above, cosine);
    for (const other of groups) products[a][other] += products[b][other];
    for (const other of groups) products[other][a] += products[other][b];
    groups.splice(groups.indexOf(b), 1);
    owners = owners.map((owner) => (owner === b ? a : owner));
  }
  return clusteringOf(
    cores.assignment.map((core) => chosen.owners[core]),
    cores.count,
  );
}

/** For each two cores, how often a row of one shares a cluster with a row of the other. */
function voteProducts(cores: Clustering, members: readonly Clustering[]): Float64Array[] {
  const products = range(cores.count).map(() => new Float64Array(cores.count));
  for (const member of members) {
    const shared = overlaps(member, cores);
    for (let start = 0; start < shared.length; start += cores.count) {
      for (let a = 0; a < cores.count; a++) {
        if (shared[start + a] === 0) continue;
        for (let b = 0; b < cores.count; b++) products[a][b] += shared[start + a] * shared[start + b];
      }
    }
  }
  return products;
}

function closestPair(groups: readonly number[], products: readonly Float64Array[]) {
  let closest = { a: 0, b: 0, cosine: -1 };
  for (const [index, a] of groups.entries()) {
    for (const b of groups.slice(index + 1)) {
      const cosine = products[a][b] / Math.sqrt(products[a][a] * products[b][b]);
      if (cosine > closest.cosine) closest = { a, b, cosine };
    }
  }
  return closest;
}
