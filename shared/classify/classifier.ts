import type { DenseMatrix } from '../math/dense-matrix.ts';
import { appendColumns } from '../math/sparse-layout.ts';
import type { SparseMatrix } from '../math/sparse-matrix.ts';
import type { Texts } from '../text/texts.ts';
import { type Calibration, chancesOf } from './calibration.ts';
import { weighTerms } from './indexing.ts';
import { METHODS } from './methods.ts';
import type { MethodName, TermWeightName } from './names.ts';
import { projectTexts, type SemanticKernel } from './semantic-kernel.ts';
import { type Analysis, countKnownTerms } from './term-counts.ts';
import { splitLines, type Terms } from './terms.ts';
import { repeatTitles } from './titles.ts';

export const CLASSIFIER_FORMAT_VERSION = 1;

/** With few labels, a document's place in the kernel says more than its own terms. */
const TERMS_BESIDE_KERNEL = 0.6;

/** A method, and a value for its setting. */
export interface Choice {
  readonly method: MethodName;
  readonly setting: number;
}

/** All that is needed to give a new document its categories. */
export interface Classifier extends Choice {
  readonly formatVersion: number;
  readonly categories: readonly string[];
  /** How many examples it has learnt from, in all and by category. */
  readonly documents: number;
  readonly sizes: readonly number[];
  readonly analysis: Analysis;
  readonly titleWeight: number;
  readonly terms: Terms;
  readonly termWeights: TermWeightName;
  readonly rarity: Float32Array;
  /** Whether the user narrowed the terms, so that an update adds none. */
  readonly hasChosenTerms: boolean;
  /** Its dimensions follow the terms in every row. */
  readonly kernel?: SemanticKernel;
  readonly learnt: unknown;
  readonly calibration: Calibration;
}

export interface Verdicts {
  /** A row for each document, and a column for each category. */
  readonly chances: DenseMatrix;
  /** Indices into the analysis's languages. */
  readonly languages: Uint8Array;
  hasKnownWords(document: number): boolean;
  /** The document's words that speak most for a category, if the method can tell. */
  explain(document: number, category: number): string[] | undefined;
}

/** The one function that scores documents, in a test and afterwards. */
export async function classifyTexts(plainTexts: Texts, classifier: Classifier): Promise<Verdicts> {
  const { analysis, terms, termWeights, rarity, kernel, learnt } = classifier;
  const method = METHODS[classifier.method];
  const texts = repeatTitles(plainTexts, classifier.titleWeight);
  const { counts, languages } = await countKnownTerms(texts, analysis, terms);
  const termRows = weighTerms(counts, termWeights, rarity);
  const rows = withPlaces(termRows, kernel && (await projectTexts(texts, kernel)));
  let words: string[] | undefined;
  return {
    chances: chancesOf(method.score(learnt, rows), classifier.calibration),
    languages,
    hasKnownWords: (document) => rows.values.subarray(rows.offsets[document], rows.offsets[document + 1]).some(Boolean),
    explain: (document, category) =>
      method.explain?.(learnt, termRows, document, category).map((column) => {
        words ??= splitLines(terms.words);
        return words[column];
      }),
  };
}

/** Adds the documents' places in a semantic kernel to their rows of terms. */
export function withPlaces(rows: SparseMatrix, places: DenseMatrix | undefined): SparseMatrix {
  if (!places) return rows;
  return appendColumns({ ...rows, values: rows.values.map((value) => value * TERMS_BESIDE_KERNEL) }, places);
}

export function describeClassifier({ method, learnt, terms, categories }: Classifier): string[] | undefined {
  return METHODS[method].describe?.(learnt, { words: splitLines(terms.words), categories });
}
