import type { DenseMatrix } from '../../math/dense-matrix.ts';
import type { Random } from '../../math/random.ts';
import type { SparseMatrix } from '../../math/sparse-matrix.ts';
import type { EmbeddedRule } from '../../model/embedded-rule.ts';
import type { PointRule } from '../../model/point-rule.ts';
import type { Clustering } from '../clustering.ts';
import type { Search } from '../counts.ts';

/** Clusters distinct rows of term weights, for either pass. */
export type Algorithm = (weights: SparseMatrix, search: Search & Pick<Request, 'radius'>, random: Random) => Fit;

export interface Fit extends Clustering {
  /** Left out where the bottleneck's rule, which needs only the clustering, assigns documents. */
  readonly rule?: EmbeddedRule;
  /** Over the groups of the rule. */
  readonly merges?: readonly Merge[];
  /** What the search would have found with no limit on the count, if it asked for that too. */
  readonly natural?: Clustering;
}

/** Joins two nodes of a tree. As in SciPy, the n leaves are numbered first, and merge i makes node n + i. */
export type Merge = readonly [a: number, b: number, distance: number];

/** A classic algorithm, which works on the points of an embedding. */
export interface PointMethod {
  /** It fits on a sample of this size, and its rule assigns the rest. */
  readonly mostPoints: number;
  /** Takes two or more distinct points, and no fewer than the count. */
  readonly fit: (points: DenseMatrix, request: Request, random: Random) => PointFit;
}

export interface Request {
  readonly count: number;
  /** Follows from the points if not given. */
  readonly radius?: number;
}

export interface PointFit {
  readonly pointRule: PointRule;
  readonly merges?: readonly Merge[];
}
