import { isBlank } from '../../classify/category-values.ts';
import { InputError } from '../../errors.ts';
import { documentIds } from '../document-rows.ts';
import type { Run } from '../run.ts';
import { workFiles } from '../work-files.ts';
import { FileStore } from './file-store.ts';

/** A blank cell is no category. */
export function categoryOf(cell: unknown): string | undefined {
  return typeof cell !== 'string' || isBlank(cell.trim()) ? undefined : cell.trim();
}

/** Each shard of a run that kept one field, with its documents' ids and their values of that field. */
export async function* categorizedShards(run: Run) {
  const files = workFiles(run, new FileStore());
  for (const task of (await files.manifest.read()).shards.keys()) {
    const shard = await files.surveyedShards.read(task);
    const [records, index] = await Promise.all([files.records(shard).read(), files.index(shard).read()]);
    const ids = documentIds({ shard, records, index });
    yield { shard, index, ids, categories: ids.map((_, document) => categoryOf(records.kept[document]?.[0])) };
  }
}

/** The categories are read through other options, but a fault must name the one that the user gave. */
export function blameCategoryField(options: RegExp): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(error.message.replace(options, '--category-field'), { cause: error });
  };
}
