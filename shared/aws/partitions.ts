// Queries see no folder but those that a partition points at. All of this is harmless to repeat.

import {
  CreatePartitionCommand,
  DeletePartitionCommand,
  GetTableCommand,
  GlueClient,
  type Partition,
  paginateGetPartitions,
  UpdatePartitionCommand,
} from '@aws-sdk/client-glue';
import { HISTORY_TABLE } from '../output/history-table.ts';
import { LAKE_TABLES, type LakeTable } from '../output/lake-tables.ts';
import { inParallel } from '../pipeline/in-parallel.ts';
import type { Lake } from '../pipeline/lake.ts';
import { CLIENT_SETTINGS, ignoring } from './client-settings.ts';
import { everyRunTable, GLUE_TABLES, type RunPointer } from './layout.ts';

const glue = new GlueClient(CLIENT_SETTINGS);

/** Shows a committed run in the tables of every run and, if it is the current one, in the others. */
export async function pointPartitions(
  database: string,
  { corpus, id }: RunPointer,
  lake: Lake,
  isCurrent: boolean,
): Promise<void> {
  const pointing = LAKE_TABLES.map(async (name) => {
    const point = await pointerFor(database, name);
    await point(everyRunTable(name), [corpus, id], lake[name]);
    if (isCurrent) await point(name, [corpus], lake[name]);
  });
  await Promise.all(pointing);
}

/** Makes a corpus's history show these folders, by day, and no others. */
export async function pointDays(database: string, corpus: string, folders: ReadonlyMap<string, string>): Promise<void> {
  const point = await pointerFor(database, HISTORY_TABLE);
  const partitions = await partitionsOf(database, HISTORY_TABLE, corpus);
  const shown = new Map(
    partitions.map(({ Values = [], StorageDescriptor }) => [Values[1], StorageDescriptor?.Location]),
  );
  const moved = [...folders].filter(([day, folder]) => shown.get(day) !== `${folder}/`);
  await inParallel(moved, ([day, folder]) => point(HISTORY_TABLE, [corpus, day], folder));
  const gone = [...shown.keys()].filter((day) => !folders.has(day));
  await inParallel(gone, (day) => drop(database, HISTORY_TABLE, [corpus, day]));
}

export function dropRunPartitions(
  database: string,
  { corpus, id }: RunPointer,
  tables: readonly LakeTable[],
): Promise<void> {
  return inParallel(tables, (table) => drop(database, everyRunTable(table), [corpus, id]));
}

export async function dropCorpusPartitions(database: string, corpus: string): Promise<void> {
  for (const table of GLUE_TABLES) {
    await inParallel(await partitionsOf(database, table, corpus), ({ Values }) => drop(database, table, Values));
  }
}

/** Points partitions that have the columns and format of one table. */
async function pointerFor(DatabaseName: string, Name: string) {
  const { Table } = await glue.send(new GetTableCommand({ DatabaseName, Name }));
  return async (TableName: string, Values: string[], folder: string) => {
    const PartitionInput = { Values, StorageDescriptor: { ...Table?.StorageDescriptor, Location: `${folder}/` } };
    const partition = { DatabaseName, TableName, PartitionInput };
    if (await glue.send(new CreatePartitionCommand(partition)).catch(ignoring('AlreadyExistsException'))) return;
    await glue.send(new UpdatePartitionCommand({ ...partition, PartitionValueList: Values }));
  };
}

async function partitionsOf(DatabaseName: string, TableName: string, corpus: string): Promise<Partition[]> {
  const partitions: Partition[] = [];
  const query = { DatabaseName, TableName, Expression: `corpus = '${corpus}'`, ExcludeColumnSchema: true };
  for await (const { Partitions = [] } of paginateGetPartitions({ client: glue }, query))
    partitions.push(...Partitions);
  return partitions;
}

function drop(DatabaseName: string, TableName: string, PartitionValues?: string[]): Promise<unknown> {
  return glue
    .send(new DeletePartitionCommand({ DatabaseName, TableName, PartitionValues }))
    .catch(ignoring('EntityNotFoundException'));
}
