import { boostsToKeepAll } from '../cluster/boosts.ts';
import { mergeGains } from '../cluster/bottleneck.ts';
import type { Clustering, Parents } from '../cluster/clustering.ts';
import { type DenseMatrix, rowOf } from '../math/dense-matrix.ts';
import { sum } from '../math/grouping.ts';
import { firstRows, type SparseMatrix } from '../math/sparse-matrix.ts';

/** A document joins the topic where the merge loses the least information. */
export interface AssignmentRule {
  readonly kind: 'bottleneck';
  /** A row per topic: the sum of its sampled documents' rows. */
  readonly sums: SparseMatrix;
  /** Topics of one theme share a number. Left out if the topics were found without regard to themes. */
  readonly parents?: Parents;
  /** Added to each topic's gain: zero, but for a topic that would otherwise win no document. */
  readonly boosts: Float32Array;
  /** Turns gains into odds. */
  readonly sharpness: number;
}

/** What a rule says of one row. */
export interface Verdict {
  /** Each cluster's probability. The array is reused for the next row. */
  readonly chances: Float32Array;
  readonly cluster: number;
  /** Orders a cluster's rows by how well they stand for it. */
  readonly typicality: number;
  /** Too far from every cluster to be in one. */
  readonly isOutlier?: boolean;
}

/** Past this many distinct features, a longer document is no better an example. */
export const AMPLE_FEATURES = 80;
const ROWS_CALIBRATED = 500;
const SHARPNESS = { least: 0.05, most: 20, halvings: 10 };
/** Odds below e to this power change no score in its third decimal place. */
const NEGLIGIBLE = -12;

/** Gives a verdict on every row that is not empty. */
export function applyRule(
  weights: SparseMatrix,
  rule: AssignmentRule,
  take: (row: number, verdict: Verdict) => void,
): void {
  judge(weights, boostedGains(weights, rule), rule.sharpness, take);
}

/**
 * The rule that keeps every cluster in use, and whose mean score on the sample equals the share of documents that keep
 * their topic in a refit.
 */
export function calibratedRule(
  weights: SparseMatrix,
  clustering: Clustering,
  sums: SparseMatrix,
  stability: number,
): AssignmentRule {
  const { parents } = clustering;
  const boosts = boostsToKeepAll(weights, clustering, sums);
  const rows = firstRows(weights, ROWS_CALIBRATED);
  const gains = boostedGains(rows, { sums, parents, boosts });
  let { least, most } = SHARPNESS;
  for (let halving = 0; halving < SHARPNESS.halvings; halving++) {
    const middle = Math.sqrt(least * most);
    const scores: number[] = [];
    judge(rows, gains, middle, (_, { chances, cluster }) => scores.push(chances[cluster]));
    if (sum(scores) < stability * scores.length) least = middle;
    else most = middle;
  }
  return { kind: 'bottleneck', sums, parents, boosts, sharpness: most };
}

function boostedGains(
  weights: SparseMatrix,
  { sums, parents, boosts }: Omit<AssignmentRule, 'kind' | 'sharpness'>,
): DenseMatrix {
  const gains = mergeGains(weights, sums, parents);
  for (const [cluster, boost] of boosts.entries()) {
    for (let cell = cluster; boost > 0 && cell < gains.values.length; cell += boosts.length)
      gains.values[cell] += boost;
  }
  return gains;
}

function judge(
  weights: SparseMatrix,
  allGains: DenseMatrix,
  sharpness: number,
  take: (row: number, verdict: Verdict) => void,
): void {
  const chances = new Float32Array(allGains.columnCount);
  for (let row = 0; row < weights.rowCount; row++) {
    const features = weights.offsets[row + 1] - weights.offsets[row];
    if (features === 0) continue;
    const gains = rowOf(allGains, row);
    let cluster = 0;
    let meanGain = 0;
    for (let other = 0; other < gains.length; other++) {
      if (gains[other] > gains[cluster]) cluster = other;
      meanGain += gains[other] / gains.length;
    }

    // Words are not independent witnesses, so certainty grows only with the root of their number.
    const scale = sharpness * Math.sqrt(features);
    let total = 0;
    for (let other = 0; other < gains.length; other++) {
      const logOdds = scale * (gains[other] - gains[cluster]);
      chances[other] = logOdds < NEGLIGIBLE ? 0 : Math.exp(logOdds);
      total += chances[other];
    }
    for (let other = 0; other < gains.length; other++) chances[other] /= total;
    take(row, {
      chances,
      cluster,
      typicality: (gains[cluster] - meanGain) * Math.sqrt(Math.min(features, AMPLE_FEATURES)),
    });
  }
}
