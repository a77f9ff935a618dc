import { numberCategories } from '../../shared/classify/category-values.ts';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { Tokenizer } from '../../shared/text/tokenizer.ts';

export function sparse(rows) {
  const cells = rows.map((row) => row.flatMap((value, column) => (value ? [[column, value]] : [])));
  const offsets = new Uint32Array(rows.length + 1);
  for (const [row, { length }] of cells.entries()) offsets[row + 1] = offsets[row] + length;
  return {
    rowCount: rows.length,
    columnCount: rows[0].length,
    offsets,
    columns: Uint32Array.from(cells.flat(), ([column]) => column),
    values: Float32Array.from(cells.flat(), ([, value]) => value),
  };
}

export function examplesOf(rows, labels) {
  return {
    rows: sparse(rows),
    memberships: labels.map((label) => [label]),
    categoryCount: Math.max(...labels) + 1,
    isExclusive: true,
  };
}

export function textsOf(records) {
  const tokenizer = new Tokenizer();
  for (const { text, title } of records) tokenizer.add(text, title);
  return tokenizer.finish();
}

export function labelled(records, namesOf = ({ topic }) => [topic], known = undefined) {
  const { categories, memberships } = numberCategories(records.map(namesOf), known);
  const isExclusive = memberships.every(({ length }) => length === 1);
  return { texts: textsOf(records), categories, truth: { memberships, categoryCount: categories.length, isExclusive } };
}

export const settingsWith = (options = {}) => resolveOptions({ language: 'en', ...options });

/** Every third document is joined to another, and so has two topics. */
export function withSeveralTopics(records) {
  return records.map(({ id, text, topic }, at) => {
    const other = at % 3 === 0 ? records[(at + 1 + (at % 2)) % records.length] : undefined;
    return { id, text: `${text} ${other?.text ?? ''}`, topics: other ? [topic, other.topic].sort() : [topic] };
  });
}
