import { explorerCount, searchesFlat } from './passes.ts';
import type { Run } from './run.ts';
import type { Store } from './store.ts';
import { type WorkFiles, workFiles } from './work-files.ts';
import { isNeeded, type Scope, STAGES, type StageName } from './workflows.ts';

const TASK_COUNTS: Record<Scope, (files: WorkFiles, run: Run) => Promise<number>> = {
  run: async () => 1,
  file: async (files) => (await files.plan.read()).unpacked.length,
  shard: async (files) => (await files.manifest.read()).shards.length,
  bucket: async (files) => (await files.census.read()).bucketCount,
  group: async (files) => (await files.census.read()).groupCount,
  explorer: async (_, run) => explorerCount(run.options),
  search: async (_, run) => (searchesFlat(run.options) ? 2 : 1),
  theme: async (files) => (await files.firstPass.read()).searches.length,
};

/** A runner calls this when the stage before has ended. It notes the time, and returns how many tasks there are. */
export async function openStage(stage: StageName, run: Run, store: Store): Promise<number> {
  if (!isNeeded(stage, run)) return 0;
  const files = workFiles(run, store);
  await files.started(stage).write(Date.now());
  return TASK_COUNTS[STAGES[stage].per](files, run);
}

/** Runs one task. A stage's tasks may run in any order, at once, and anywhere that reaches the store. */
export async function runTask(stage: StageName, run: Run, task: number, store: Store): Promise<void> {
  const perform = await STAGES[stage].load();
  await perform(run, task, store);
}
