import { hashText } from '../math/hash.ts';
import { IntegerList } from '../math/integer-list.ts';
import { PairIndex } from '../math/pair-index.ts';
import { columnOccupancy, type SparseMatrix, unitLengthRows } from '../math/sparse-matrix.ts';
import { FeatureCounter } from '../text/feature-counter.ts';
import type { Language } from '../text/language.ts';
import { selectTexts, type Texts } from '../text/texts.ts';

/** A report says early on what happened, and to whom. */
const MOST_TERMS = 64;
const MOST_TOKENS = 300;
/** Added to the corpus in judging rarity, or one event that fills much of a small corpus would make its own words common. */
const UNSEEN_DOCUMENTS = 300;

/**
 * A row per given document, of its first terms. A column is a term's hash, the same in any shard. The sample's
 * vocabulary would not do, as a small story's names are seldom in the sample.
 */
export function openingTerms(source: Texts, documents: readonly number[], language: Language): SparseMatrix {
  const texts = selectTexts(source, documents, MOST_TOKENS);
  const terms = new PairIndex();
  const hashes = new IntegerList();
  const counts = new FeatureCounter(texts, language, (feature) => {
    const hash = hashText(feature) >>> 0;
    if (terms.add(hash, 0) === hashes.length) hashes.push(hash);
    return terms.find(hash, 0);
  }).count([...documents.keys()]);

  const { offsets, columns, values } = counts;
  const ends = new Uint32Array(offsets.length);
  let end = 0;
  for (let row = 0; row < counts.rowCount; row++) {
    for (let cell = offsets[row]; cell < Math.min(offsets[row + 1], offsets[row] + MOST_TERMS); cell++, end++) {
      columns[end] = hashes.items[columns[cell]];
      values[end] = values[cell];
    }
    ends[row + 1] = end;
  }
  return {
    ...counts,
    columnCount: 2 ** 32,
    offsets: ends,
    columns: columns.slice(0, end),
    values: values.slice(0, end),
  };
}

export interface TermRow {
  readonly terms: SparseMatrix;
  readonly row: number;
}

/** Rows of `openingTerms` as unit vectors, where rare terms weigh most. Columns are numbered as they are first met. */
export function storyVectors(rows: readonly TermRow[]): SparseMatrix {
  const offsets = new Uint32Array(rows.length + 1);
  for (const [i, { terms, row }] of rows.entries()) {
    offsets[i + 1] = offsets[i] + terms.offsets[row + 1] - terms.offsets[row];
  }
  const columns = new Uint32Array(offsets[rows.length]);
  const values = new Float32Array(columns.length);
  const numbers = new PairIndex();
  for (const [i, { terms, row }] of rows.entries()) {
    for (let from = terms.offsets[row], to = offsets[i]; to < offsets[i + 1]; from++, to++) {
      columns[to] = numbers.add(terms.columns[from], 0);
      values[to] = terms.values[from];
    }
  }
  const matrix = { rowCount: rows.length, columnCount: numbers.size, offsets, columns, values };
  const rarities = Float32Array.from(columnOccupancy(matrix), (count) =>
    Math.log(1 + (rows.length + UNSEEN_DOCUMENTS) / count),
  );
  return unitLengthRows(matrix, rarities);
}
