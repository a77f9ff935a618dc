import { withArena } from '../math/arena.ts';
import { range } from '../math/grouping.ts';
import type { Random } from '../math/random.ts';
import { type SparseMatrix, sharedColumns } from '../math/sparse-matrix.ts';
import { type Clustering, oneCluster } from './clustering.ts';
import { consensusOf } from './consensus.ts';
import type { Search } from './counts.ts';
import { drawEnsemble, EFFORTS } from './ensemble.ts';

/** Groups distinct rows into clusters: the consensus of many spectral starts, each refined by information bottleneck. */
export function partition(weights: SparseMatrix, search: Search, random: Random): Clustering {
  if (Math.min(weights.rowCount, search.most, Math.max(...search.tried)) <= 1) return oneCluster(weights.rowCount);
  const members = withArena((arena) => {
    const shared = sharedColumns(arena.hold(weights));
    return range(search.rounds ?? 1).flatMap(() =>
      drawEnsemble(shared, search.tried, EFFORTS[search.effort ?? 'quick'], random),
    );
  });
  return consensusOf(members, search);
}
