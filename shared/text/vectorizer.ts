import {
  columnOccupancy,
  commonestColumns,
  type SparseMatrix,
  selectColumns,
  weighRows,
} from '../math/sparse-matrix.ts';
import { FeatureCounter, type FeatureLists, renumberFeatures } from './feature-counter.ts';
import { weightOfKind } from './features.ts';
import { type FormTable, lookUpForms, tabulateForms } from './form-table.ts';
import type { Language } from './language.ts';
import type { Texts } from './texts.ts';

/** The columns of one language's matrix. */
export interface Vocabulary {
  /** Each column's feature, with a line end between them. */
  readonly features: string;
  readonly weights: Float32Array;
  /** The columns of the sample's forms, as `FeatureLists` has them. */
  readonly forms: FormTable;
  readonly lists: FeatureLists['lists'];
}

const MOST_FEATURES = 60_000;
/** In a smaller corpus every word counts, or too many documents would have none. */
const LEAST_DOCUMENTS_TO_PRUNE = 200;
const RARITY_EXPONENT = 0.25;

/** Chooses a vocabulary from the given documents, and returns their rows as `vectorize` would. */
export function fitVocabulary(texts: Texts, documents: readonly number[], language: Language) {
  const features: string[] = [];
  const columns = new Map<string, number>();
  const counter = new FeatureCounter(texts, language, (feature) => {
    const known = columns.get(feature);
    if (known === undefined) columns.set(feature, features.push(feature) - 1);
    return known ?? features.length - 1;
  });
  const counts = counter.countSample(documents);

  const occupancy = columnOccupancy(counts);
  const shared = documents.length < LEAST_DOCUMENTS_TO_PRUNE ? [] : commonestColumns(counts, MOST_FEATURES, 2);
  const kept = shared.length > 0 ? shared : commonestColumns(counts, MOST_FEATURES);
  const rarity = (column: number) => Math.log((documents.length + 1) / occupancy[column]) ** RARITY_EXPONENT;
  const { ofForm, lists } = renumberFeatures(counter.featureLists(), kept);
  const vocabulary: Vocabulary = {
    features: kept.map((column) => features[column]).join('\n'),
    weights: new Float32Array(kept.map((column) => weightOfKind(features[column]) * rarity(column))),
    forms: tabulateForms(texts, documents, ofForm),
    lists,
  };
  const matrix = selectColumns(counts, kept, counts);
  return { vocabulary, matrix: weighRows(matrix, vocabulary.weights, matrix) };
}

/** A row per given document, summing to 1, so that a long one weighs no more than a short one; or empty. */
export function vectorize(
  texts: Texts,
  documents: readonly number[],
  language: Language,
  vocabulary: Vocabulary,
): SparseMatrix {
  const { forms, lists, weights } = vocabulary;
  const known = { ofForm: lookUpForms(texts.forms, forms), lists, columnCount: weights.length };
  const counter = new FeatureCounter(texts, language, (feature) => columnsOf(vocabulary).get(feature), { known });
  const counts = counter.count(documents, forms.beginnings !== undefined);
  return weighRows(counts, weights, counts);
}

const lastRead = { features: '', columns: new Map<string, number>() };

/** Each feature's column. A thread assigns shard after shard with one model, so the last answer is kept. */
export function columnsOf({ features }: Vocabulary): ReadonlyMap<string, number> {
  if (features !== lastRead.features) {
    lastRead.columns = new Map();
    for (const feature of features.split('\n')) lastRead.columns.set(feature, lastRead.columns.size);
  }
  lastRead.features = features;
  return lastRead.columns;
}
