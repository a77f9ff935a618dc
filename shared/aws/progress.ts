import { posix } from 'node:path';
import { type StageName, WORKFLOWS } from '../pipeline/workflows.ts';
import type { RunPointer } from './layout.ts';
import type { Pipeline } from './pipeline.ts';

/** The stage that a run has reached, from the note that each leaves when it opens. */
export async function lastStarted(
  pipeline: Pipeline,
  pointer: RunPointer,
): Promise<{ stage: StageName; share: number } | undefined> {
  const notes = await pipeline.store.listAll(`${pipeline.places(pointer).work}/started`);
  const started = new Set(notes.map(({ key }) => posix.basename(key)));
  const workflows: (readonly StageName[])[] = Object.values(WORKFLOWS);
  const stages = workflows.find((stages) => stages.filter((stage) => started.has(stage)).length === started.size);
  const stage = stages?.findLast((stage) => started.has(stage));
  return stages && stage && { stage, share: stages.indexOf(stage) / stages.length };
}
