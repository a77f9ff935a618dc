import { InputError } from '../errors.ts';
import { range } from '../math/grouping.ts';
import {
  DOCUMENTS_FILE,
  type DocumentRow,
  documentColumns,
  type RowTable,
  toJsonLines,
} from '../output/document-row.ts';
import { partName } from './lake.ts';
import type { Options } from './options.ts';
import type { Run } from './run.ts';
import type { Store } from './store.ts';

const CSV_FILE = 'documents.csv';
const DOC_TOPICS_FILE = 'doc-topics.csv';
/** A folder with one part for each shard, which Athena, Spark and pandas read as one table. */
export const PARQUET_FOLDER = 'documents.parquet';

export const partKey = (run: Run, shard: number, name: string) => `${run.work}/rows/${shard}/${name}`;

/** The table's files in a local result. One part stands for all those of Parquet. */
export function tableFiles({ outputFormat }: Options): string[] {
  const files = {
    jsonl: [],
    csv: [CSV_FILE],
    comprehend: [DOC_TOPICS_FILE],
    parquet: [`${PARQUET_FOLDER}/${partName(0)}`],
  };
  return [DOCUMENTS_FILE, ...outputFormat.flatMap((format) => files[format])];
}

/** Writes one shard's rows in each format that the run asks for. */
export async function writeTablePart(
  run: Run,
  shard: number,
  rows: readonly object[],
  store: Store,
  table: RowTable = 'documents',
): Promise<void> {
  const { outputFormat, keepFields, inputFormat } = run.options;
  const columns = documentColumns(keepFields, table);
  const writeParquet = async (folder: string) => {
    const { toParquet } = await import('../output/parquet-table.ts');
    await store.write(`${folder}/${partName(shard)}`, toParquet(columns, rows));
  };
  if (run.lake) return writeParquet(run.lake[table]);

  await store.write(partKey(run, shard, DOCUMENTS_FILE), toJsonLines(rows));
  if (outputFormat.includes('csv')) {
    const { toCsvHeader, toCsvRows } = await import('../output/csv-table.ts');
    await store.write(
      partKey(run, shard, CSV_FILE),
      (shard === 0 ? toCsvHeader(columns) : '') + toCsvRows(columns, rows),
    );
  }
  if (outputFormat.includes('comprehend')) {
    if (table !== 'documents') throw new InputError('The comprehend format is for topics, not for categories.');
    const { DOC_TOPICS_HEADER, toDocTopics } = await import('../output/comprehend.ts');
    await store.write(
      partKey(run, shard, DOC_TOPICS_FILE),
      (shard === 0 ? DOC_TOPICS_HEADER : '') + toDocTopics(rows as DocumentRow[], inputFormat === 'lines'),
    );
  }
  if (outputFormat.includes('parquet')) await writeParquet(`${run.result}/${PARQUET_FOLDER}`);
}

/** Makes one file of the parts, for each format that is text. */
export async function joinTableParts(run: Run, shardCount: number, store: Store): Promise<void> {
  const { outputFormat } = run.options;
  await joinParts(run, DOCUMENTS_FILE, shardCount, store);
  if (outputFormat.includes('csv')) await joinParts(run, CSV_FILE, shardCount, store);
  if (outputFormat.includes('comprehend')) await joinParts(run, DOC_TOPICS_FILE, shardCount, store);
}

export async function joinParts(run: Run, name: string, shardCount: number, store: Store): Promise<void> {
  async function* parts() {
    for (const shard of range(shardCount)) yield* store.stream(partKey(run, shard, name));
  }
  await store.write(`${run.result}/${name}`, parts());
}
