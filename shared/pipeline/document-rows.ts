import type { Model } from '../model/model.ts';
import type { Placements } from '../model/placement.ts';
import { type DocumentRow, documentColumns, type Reason, ROW_TABLES, type RowTable } from '../output/document-row.ts';
import { type Identity, identifier } from './identities.ts';
import type { Options } from './options.ts';
import { placedRow } from './placed-row.ts';
import { whySetAside } from './setting-aside.ts';
import type { SurveyedShard } from './survey.ts';
import type { ShardIndex, ShardRecords } from './token-shard.ts';

export interface ShardContents {
  readonly shard: SurveyedShard;
  readonly records: ShardRecords;
  readonly index: ShardIndex;
  readonly options: Options;
}

/** Each document's own id, or else its place. */
export function documentIds({ shard, records, index }: Omit<ShardContents, 'options'>): string[] {
  const identify = identifier(records, index, shard.origins);
  return records.ids.map((_, document) => identify(document).id);
}

/** One row for each of a shard's documents, with a topic or a reason. */
export function documentRows(contents: ShardContents, placements: Placements, model: Model): DocumentRow[] {
  return tableRows(
    contents,
    'documents',
    { theme: null, topic: null, score: null, language: null },
    (document, identity) =>
      placements.scores[document] === 0 ? undefined : placedRow(document, identity, placements, model),
  );
}

/** Holds the places of cells that are filled in afterwards, so that a row's keys follow the table's columns. */
const LATER_CELLS = { duplicate_of: undefined, story: undefined };

/** One row for each of a shard's documents. One that `rowOf` has none for, for want of known words, is blank and has a reason. */
export function tableRows<Row extends object, Blank>(
  { shard, records, index, options }: ShardContents,
  table: RowTable,
  blank: Blank,
  rowOf: (document: number, identity: Identity) => Row | undefined,
) {
  const { keepFields } = options;
  const problems = new Map(records.problems);
  const keptColumns = documentColumns(keepFields, table).slice(ROW_TABLES[table].length);
  const keptCells = (document: number) =>
    keepFields && Object.fromEntries(keptColumns.map(({ name }, at) => [name, records.kept[document]?.[at] ?? null]));
  const identify = identifier(records, index, shard.origins);
  return records.ids.map((_, document): Row | (Pick<DocumentRow, 'id' | 'date'> & Blank & { reason: Reason }) => {
    const identity = identify(document);
    const row = index.hashes[document] === 0 ? undefined : rowOf(document, identity);
    if (row !== undefined) return keepFields ? { ...row, ...keptCells(document) } : row;
    const { id, place, date } = identity;
    const problem = problems.get(document);
    const unused = whySetAside(index, document) ?? (index.hashes[document] === 0 ? 'empty' : 'no_known_words');
    const reason = problem === undefined ? unused : (`unreadable: ${place}: ${problem}` as const);
    return { id, ...blank, reason, date, ...LATER_CELLS, ...keptCells(document) };
  });
}
