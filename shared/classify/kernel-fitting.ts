// D. Bondarchuk's semantic kernel (2015) is the truncated SVD of the term-by-term Gram matrix XᵀX. If X = UΣVᵀ, that
// matrix is VΣ²Vᵀ, so the words' places follow from the documents' by one product with X, and it is never formed.

import { correspondenceAnalysis } from '../cluster/embedding.ts';
import { type DenseMatrix, withWidth } from '../math/dense-matrix.ts';
import { sum } from '../math/grouping.ts';
import type { Random } from '../math/random.ts';
import { columnOccupancy, commonestColumns, type SparseMatrix, selectColumns } from '../math/sparse-matrix.ts';
import { multiplyTransposed } from '../math/sparse-products.ts';
import { truncatedSvd } from '../math/svd.ts';
import type { Texts } from '../text/texts.ts';
import type { KernelWeightName } from './names.ts';
import { KERNEL_FORMAT_VERSION, type SemanticKernel } from './semantic-kernel.ts';
import { type Analysis, countAllTerms, frequencies } from './term-counts.ts';

export interface KernelSettings {
  readonly weights: KernelWeightName;
  readonly dimensions: number;
}

const MOST_TERMS = 60_000;
/** A word that one document has is related to nothing beyond it. */
const LEAST_HOLDERS = 2;
const POWER_STEPS = 4;
/** As a share of the mean word's. */
const PRIOR_MASS = 0.25;

export async function fitSemanticKernel(
  texts: Texts,
  analysis: Analysis,
  { weights, dimensions }: KernelSettings,
  random: Random,
): Promise<SemanticKernel> {
  const all = await countAllTerms(texts, analysis);
  const kept = commonestColumns(all.counts, MOST_TERMS, LEAST_HOLDERS);
  const counts = selectColumns(all.counts, kept);
  return {
    formatVersion: KERNEL_FORMAT_VERSION,
    weights,
    analysis,
    terms: all.termsOf(kept),
    holders: columnOccupancy(counts),
    vectors: (weights === 'raw' ? rawVectors : reweightedVectors)(counts, dimensions, random),
  };
}

/** VΣ, whose rows' inner products are the cells of the truncated Gram matrix. */
function rawVectors(counts: SparseMatrix, dimensions: number, random: Random): DenseMatrix {
  const matrix = frequencies(counts);
  const { coordinates, singularValues } = truncatedSvd(matrix, { rank: dimensions, powerSteps: POWER_STEPS }, random);
  const vectors = multiplyTransposed(matrix, withWidth(coordinates, dimensions));
  return {
    ...vectors,
    values: vectors.values.map((value, cell) => value && value / singularValues[cell % dimensions]),
  };
}

/** By correspondence analysis, in which a word lies at the mean of its documents, drawn inwards if they are few. */
function reweightedVectors(counts: SparseMatrix, dimensions: number, random: Random): DenseMatrix {
  const places = withWidth(correspondenceAnalysis(counts, dimensions, random, POWER_STEPS), dimensions);
  const ones = { rowCount: counts.rowCount, columnCount: 1, values: new Float32Array(counts.rowCount).fill(1) };
  const masses = multiplyTransposed(counts, ones).values;
  const prior = (PRIOR_MASS * sum(masses)) / masses.length;
  const sums = multiplyTransposed(counts, places);
  return { ...sums, values: sums.values.map((value, cell) => value / (masses[Math.floor(cell / dimensions)] + prior)) };
}
