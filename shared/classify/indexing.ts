import {
  columnOccupancy,
  commonestColumns,
  type SparseMatrix,
  selectColumns,
  unitLengthRows,
} from '../math/sparse-matrix.ts';
import { presenceOf } from './category-sums.ts';
import type { Examples } from './examples.ts';
import { idleColumns } from './minor-terms.ts';
import type { TermSelectionName, TermWeightName } from './names.ts';
import { frequencies } from './term-counts.ts';
import { selectTerms } from './term-selection.ts';

export interface IndexingSettings {
  readonly termWeights: TermWeightName;
  readonly selectTerms?: TermSelectionName;
  readonly maxTerms?: number;
}

const MOST_TERMS = 150_000;
const TERMS_SELECTED = 5000;
/** Bounds a table with a weight for each term and category. */
const MOST_WEIGHTS = 2 ** 24;

export function roomForTerms(categoryCount: number): number {
  return Math.min(MOST_TERMS, Math.floor(MOST_WEIGHTS / categoryCount));
}

/** The columns of the examples' counts that are worth keeping. `minor` lists those of minor terms. */
export function chooseColumns(
  examples: Examples,
  minor: readonly number[],
  { selectTerms: measure, maxTerms }: IndexingSettings,
): number[] {
  const room = roomForTerms(examples.categoryCount);
  const idle = idleColumns(examples, minor);
  const common = commonestColumns(examples.rows, room + idle.size)
    .filter((column) => !idle.has(column))
    .slice(0, room);
  if (!measure) return common.slice(0, maxTerms);
  const narrowed = { ...examples, rows: selectColumns(examples.rows, common) };
  return selectTerms(narrowed, measure, maxTerms ?? TERMS_SELECTED).map((place) => common[place]);
}

/** Each column's inverse document frequency, among `documents` of which only the given rows have it. */
export function rarities(counts: SparseMatrix, documents = counts.rowCount): Float32Array {
  return new Float32Array(columnOccupancy(counts)).map((holders) => 1 + Math.log((documents + 1) / (holders + 1)));
}

/** Turns the roots of counts into rows of unit length. */
export function weighTerms(counts: SparseMatrix, weights: TermWeightName, rarity: Float32Array): SparseMatrix {
  if (weights === 'tf-idf') return unitLengthRows(counts, rarity);
  return unitLengthRows(weights === 'binary' ? presenceOf(counts) : frequencies(counts));
}
