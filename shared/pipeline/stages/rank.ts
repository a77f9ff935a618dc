import { range, rankBy, sum } from '../../math/grouping.ts';
import { CATEGORIES_FILE, type CategorySummary, type ClassifyingRecord } from '../../output/classification.ts';
import { RESULT_FORMAT_VERSION, RUN_FILE } from '../../output/run-record.ts';
import { joinTableParts } from '../document-table.ts';
import { readAhead } from '../read-ahead.ts';
import type { Run } from '../run.ts';
import { recordBasics, resultFiles, writeResultJson } from '../run-recording.ts';
import type { Store } from '../store.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';
import type { CategoryTally } from './classify.ts';

/** Ranks the documents of each category over all shards, completes the result, and only then commits it. */
export const rank: StageFunction = async (run, _task, store) => {
  // A store may have moved the result away in committing it, and a repeat must not commit what is left.
  if (await isInPlace(run, store)) return;
  const files = workFiles(run, store);
  const [{ shards }, survey] = await Promise.all([files.manifest.read(), files.survey.read()]);
  let merged: CategoryTally['categories'] = [];
  const skipped: Record<string, number> = {};
  const warnings: string[] = [];
  for await (const [, tally] of readAhead(range(shards.length), (shard) => files.categoryTally(shard).read())) {
    for (const [reason, count] of Object.entries(tally.skipped)) skipped[reason] = (skipped[reason] ?? 0) + count;
    warnings.push(...tally.warnings);
    merged = tally.categories.map((category, at) => {
      const { size, documents } = merged.at(at) ?? { size: 0, documents: [] };
      const ranked = rankBy([...documents, ...category.documents], ({ merit }) => merit);
      return { ...category, size: size + category.size, documents: ranked.slice(0, run.options.topDocuments) };
    });
  }
  const categories: CategorySummary[] = merged
    .map((category) => ({ ...category, documents: category.documents.map(({ id, score }) => ({ id, score })) }))
    .sort((a, b) => (a.name < b.name ? -1 : 1));

  if (!run.lake) await joinTableParts(run, shards.length, store);
  await writeResultJson(run, CATEGORIES_FILE, { format_version: RESULT_FORMAT_VERSION, categories }, store);
  const read = survey.documents;
  const record: ClassifyingRecord = {
    ...(await recordBasics('classify', run, files, warnings)),
    workflow: 'classify',
    counts: { read, assigned: read - sum(Object.values(skipped)), skipped, categories: categories.length },
    files: await resultFiles(run, store),
  };
  await writeResultJson(run, RUN_FILE, record, store);
  await store.commit(run.result, run.destination);
};

async function isInPlace({ destination, id }: Run, store: Store): Promise<boolean> {
  const record = await store.stat(`${destination}/${RUN_FILE}`);
  return record !== undefined && JSON.parse(new TextDecoder().decode(await store.read(record.key))).id === id;
}
