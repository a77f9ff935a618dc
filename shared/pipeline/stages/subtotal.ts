import { toDayCounts } from '../../history/day-counts.ts';
import { shardsOfGroup } from '../census.ts';
import { addUp } from '../tallies.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** Adds up the tallies of one group of shards, so that `label` need not read them all. */
export const subtotal: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const { calendar, ...totals } = await addUp(shardsOfGroup(task, await files.census.read()).map(files.tally));
  await files.subtotal(task).write({ ...totals, days: toDayCounts(calendar) });
};
