import { type DenseMatrix, unitRows } from '../math/dense-matrix.ts';
import { multiply } from '../math/sparse-products.ts';
import type { Texts } from '../text/texts.ts';
import type { KernelWeightName } from './names.ts';
import { type Analysis, countKnownTerms, frequencies } from './term-counts.ts';
import type { Terms } from './terms.ts';

export const KERNEL_FORMAT_VERSION = 1;

/** A small space in which related words lie together. */
export interface SemanticKernel {
  readonly formatVersion: number;
  readonly weights: KernelWeightName;
  readonly analysis: Analysis;
  /** Commonest first. */
  readonly terms: Terms;
  /** How many documents had each term. */
  readonly holders: Uint32Array;
  /** A row for each term. A document lies at the sum of its terms' rows. */
  readonly vectors: DenseMatrix;
}

/** Each document's direction in the kernel's space, or zeros if the kernel knows none of its words. */
export async function projectTexts(texts: Texts, kernel: SemanticKernel): Promise<DenseMatrix> {
  const { counts } = await countKnownTerms(texts, kernel.analysis, kernel.terms);
  const places = multiply(kernel.weights === 'raw' ? frequencies(counts) : counts, kernel.vectors);
  return unitRows(places, 0, places.columnCount);
}
