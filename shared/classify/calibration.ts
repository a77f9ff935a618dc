import { type DenseMatrix, rowOf } from '../math/dense-matrix.ts';
import { range } from '../math/grouping.ts';
import { highest } from '../math/leaders.ts';
import { fillChances } from './chances.ts';
import { membersOf, type Truth } from './examples.ts';

/** Turns a method's scores into chances: of `slope × (score − threshold)`, by a softmax or a logistic curve. */
export interface Calibration {
  readonly isExclusive: boolean;
  /** By category. If categories exclude each other, only their differences matter. */
  readonly thresholds: Float32Array;
  readonly slope: number;
}

/** A category with fewer held-out examples takes the threshold that suits all categories together. */
const LEAST_TO_TUNE = 5;
const LEAST_SKEW = 2;
const REBALANCING_STRENGTHS = [0.25, 0.5, 0.75, 1];
const MOST_DOCUMENTS_FOR_SLOPE = 1000;
const SLOPE_SEARCH = { widestLogarithm: 8, halvings: 11 };

/** Fits to the scores of documents that the method did not learn from. */
export function calibrate(scores: DenseMatrix, truth: Truth): Calibration {
  const { isExclusive, categoryCount } = truth;
  const thresholds = isExclusive ? new Float32Array(categoryCount) : tuneThresholds(scores, truth);
  // The log loss is convex in the slope, so bisection finds where its gradient changes sign.
  let logarithm = 0;
  for (let halving = 1; halving <= SLOPE_SEARCH.halvings; halving++) {
    const gradient = lossGradient(scores, truth, { isExclusive, thresholds, slope: Math.exp(logarithm) });
    logarithm -= (Math.sign(gradient) * SLOPE_SEARCH.widestLogarithm) / 2 ** halving;
  }
  return { isExclusive, thresholds, slope: Math.exp(logarithm) };
}

/**
 * The calibration, and then others that take more and more of the categories' sizes out of the chances (logit
 * adjustment), since a method that learns from few examples of a category seldom dares to name it.
 */
export function rebalancings(calibration: Calibration, sizes: readonly number[]): Calibration[] {
  if (!calibration.isExclusive || Math.max(...sizes) < LEAST_SKEW * Math.min(...sizes)) return [calibration];
  const thresholdsAt = (strength: number) =>
    Float32Array.from(sizes, (size) => (strength * Math.log(Math.max(size, LEAST_TO_TUNE))) / calibration.slope);
  return [
    calibration,
    ...REBALANCING_STRENGTHS.map((strength) => ({ ...calibration, thresholds: thresholdsAt(strength) })),
  ];
}

export function chancesOf(scores: DenseMatrix, { isExclusive, thresholds, slope }: Calibration): DenseMatrix {
  const chances = { ...scores, values: new Float32Array(scores.rowCount * scores.columnCount) };
  const scaled = new Float32Array(scores.columnCount);
  for (let row = 0, at = 0; row < scores.rowCount; row++) {
    for (let i = 0; i < scaled.length; i++) scaled[i] = slope * (scores.values[at++] - thresholds[i]);
    fillChances(scaled, isExclusive, rowOf(chances, row));
  }
  return chances;
}

/** The likeliest category; and if there may be several, each other one that is past its threshold. Likeliest first. */
export function decide(chances: Float32Array, isExclusive: boolean): number[] {
  const passing = isExclusive ? [] : highest(chances, chances.length, 0.5);
  return passing.length > 0 ? passing : highest(chances, 1);
}

function lossGradient(allScores: DenseMatrix, { memberships }: Truth, calibration: Calibration): number {
  const scores = { ...allScores, rowCount: Math.min(allScores.rowCount, MOST_DOCUMENTS_FOR_SLOPE) };
  const { rowCount, columnCount } = scores;
  const chances = chancesOf(scores, calibration).values;
  // As in Platt's method, a few documents that all came out right do not prove certainty.
  const doubt = 1 / (rowCount + 2);
  let gradient = 0;
  for (let row = 0, at = 0; row < rowCount; row++) {
    for (let category = 0; category < columnCount; category++, at++) {
      const target = doubt / columnCount + (memberships[row].includes(category) ? 1 - doubt : 0);
      gradient += (chances[at] - target) * (scores.values[at] - calibration.thresholds[category]);
    }
  }
  return gradient;
}

function tuneThresholds({ values, rowCount, columnCount }: DenseMatrix, truth: Truth): Float32Array {
  const cellsOf = (documents: readonly number[], category: number) =>
    Float32Array.from(documents, (document) => values[document * columnCount + category]);
  const members = membersOf(truth).map(cellsOf);
  const common = bestCut(values, Float32Array.from(members.flatMap((scores) => [...scores])));
  return Float32Array.from(members, (own, category) =>
    own.length < LEAST_TO_TUNE ? common : bestCut(cellsOf(range(rowCount), category), own),
  );
}

/** The threshold with the highest F1, halfway between two scores. */
function bestCut(allScores: Float32Array, memberScores: Float32Array): number {
  const [all, members] = [allScores.toSorted(), memberScores.toSorted()];
  let best = { f1: -1, threshold: 0 };
  for (let missed = 0, below = 0; missed < members.length; missed++) {
    while (all[below] < members[missed]) below++;
    const f1 = (2 * (members.length - missed)) / (all.length - below + members.length);
    if (f1 > best.f1) best = { f1, threshold: (all[below] + (below > 0 ? all[below - 1] : all[0] - 1)) / 2 };
  }
  return best.threshold;
}
