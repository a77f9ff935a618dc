import { readProbes } from '../shared/aws/checking.ts';
import type { RunPointer } from '../shared/aws/layout.ts';
import { RunStore } from '../shared/aws/run-store.ts';
import { type TaskRange, taskRanges } from '../shared/aws/task-ranges.ts';
import { STAGE_ACCESS } from '../shared/pipeline/stage-access.ts';
import { openStage, runTask } from '../shared/pipeline/tasks.ts';
import type { StageName } from '../shared/pipeline/workflows.ts';
import { pipeline, setting } from './environment.ts';
import { step } from './step.ts';

const stage = setting<StageName>('STAGE');

interface Opening {
  readonly taskCount: number;
  /** For a Map, unless the opening has done all there was. */
  readonly ranges?: TaskRange[];
}

/** Runs a range of tasks. Given none, it opens the stage, and runs its task if there is only one. */
export function handler({ tasks, ...pointer }: RunPointer & { tasks?: TaskRange }): Promise<Partial<Opening>> {
  return step(stage, pointer, async () => {
    const order = await pipeline.notes(pointer).order.read();
    const store = new RunStore(pipeline, pointer, order);
    const { run, probes } = order;
    if (!tasks && STAGE_ACCESS[stage]?.includes('inputs')) await readProbes(probes, store);
    const [start, end] = tasks ?? [0, await openStage(stage, run, store)];
    if (!tasks && end > 1) return { taskCount: end, ranges: taskRanges(stage, end, pipeline.deployment) };
    for (let task = start; task < end; task++) await runTask(stage, run, task, store);
    return tasks ? {} : { taskCount: end };
  });
}
