import { withArena } from '../math/arena.ts';
import { range } from '../math/grouping.ts';
import type { Random } from '../math/random.ts';
import { type SparseMatrix, sharedColumns } from '../math/sparse-matrix.ts';
import type { Fit } from './algorithms/algorithm.ts';
import { type Clustering, oneCluster } from './clustering.ts';
import { consensusOf } from './consensus.ts';
import type { Search } from './counts.ts';
import { drawEnsemble, EFFORTS } from './ensemble.ts';

/** Groups distinct rows into clusters: the consensus of many spectral starts, each refined by information bottleneck. */
export function partition(weights: SparseMatrix, search: Search, random: Random): Fit {
  return settle(drawMembers(weights, search, random), search, weights.rowCount);
}

/** The first half of `partition`. Members that were drawn apart can be settled together. */
export function drawMembers(weights: SparseMatrix, search: Search, random: Random): Clustering[] {
  if (Math.min(weights.rowCount, search.most, Math.max(...search.tried)) <= 1) return [];
  return withArena((arena) => {
    const shared = sharedColumns(arena.hold(weights));
    const effort = EFFORTS[search.effort ?? 'quick'];
    return range(search.rounds ?? 1).flatMap(() => drawEnsemble(shared, search.tried, effort, random));
  });
}

export function settle(members: readonly Clustering[], search: Search, rowCount: number): Fit {
  if (members.length === 0) return oneCluster(rowCount);
  const found = consensusOf(members, search, search.cosines);
  return search.wantsNatural ? { ...found, natural: consensusOf(members, { least: 1, most: rowCount }) } : found;
}
