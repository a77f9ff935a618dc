// Runs over a window overlap. Each writes its rows by day, and the history shows each day from one run alone.

import { HISTORY_DAY } from '../output/history-table.ts';
import { inParallel } from '../pipeline/in-parallel.ts';
import type { RunItem } from './catalog.ts';
import { historyFolder } from './layout.ts';
import { pointDays } from './partitions.ts';
import type { Pipeline } from './pipeline.ts';

const PLACE = new RegExp(`^(.*/run=([^/]+)/${HISTORY_DAY}=([^/]+))/`);

/** Gives each day to the newest committed run that has it and was not rolled back. Returns the runs that are shown. */
export async function settleHistory(
  pipeline: Pipeline,
  corpus: string,
  runs: readonly RunItem[],
): Promise<Set<string>> {
  const { store, deployment } = pipeline;
  const parts = (await store.listAll(historyFolder(deployment.bucket, corpus))).flatMap(({ key }) => {
    const [, folder, run, day] = PLACE.exec(key) ?? [];
    return folder ? { key, folder, run, day } : [];
  });
  if (parts.length === 0) return new Set();

  const idsOf = (chosen: readonly RunItem[]) => new Set(chosen.map(({ id }) => id));
  const standing = idsOf(runs.filter(({ result, rolled_back_at }) => result && !rolled_back_at));
  // Keys are listed in order, and run ids sort by time.
  const shown = new Map(parts.filter(({ run }) => standing.has(run)).map((part) => [part.day, part]));
  await pointDays(deployment.database, corpus, new Map([...shown].map(([day, { folder }]) => [day, folder])));

  const expired = idsOf(runs.filter(({ expired_at }) => expired_at));
  const replaced = parts.filter(({ run, day }) => expired.has(run) && shown.get(day)?.run !== run);
  await inParallel(replaced, ({ key }) => store.remove(key));
  return new Set([...shown.values()].map(({ run }) => run));
}
