import type { ErrandRequest, RunRequest } from './deployment.ts';
import { endRun } from './ending.ts';
import { ensureExecution, howExecutionEnded } from './executions.ts';
import type { RunPointer } from './layout.ts';
import type { Pipeline } from './pipeline.ts';

/** Returns the run that will see the corpus as it is now. Any number of requests, in any order, can share one. */
export async function requestRun(pipeline: Pipeline, request: RunRequest): Promise<RunPointer> {
  const { corpus } = request;
  for (;;) {
    const { holder, next_run } = await pipeline.lock.request(request, pipeline.deployment.quietSeconds);
    const lives = await keepGoing(pipeline, { corpus, id: holder });
    // Ending a dead holder starts the run that follows it, so asking again could add a third.
    if (lives || holder !== next_run) return { corpus, id: next_run };
  }
}

/** An errand shares its run with no other request, so it gets none while the corpus is held. */
export async function requestErrand(pipeline: Pipeline, request: ErrandRequest): Promise<RunPointer | undefined> {
  const { corpus } = request;
  const claimed = await pipeline.lock.claim(request);
  const holder = claimed ?? (await pipeline.lock.read(corpus)).holder;
  if (holder) await keepGoing(pipeline, { corpus, id: holder });
  return claimed ? { corpus, id: claimed } : undefined;
}

/** Starts the holder's execution if it has none. False if the holder was dead, and has now been ended. */
async function keepGoing(pipeline: Pipeline, holder: RunPointer): Promise<boolean> {
  const { stateMachine } = pipeline.deployment;
  const ending = !(await ensureExecution(stateMachine, holder)) && (await howExecutionEnded(stateMachine, holder));
  // The event that tells of its end is late or lost.
  if (ending) await endRun(pipeline, holder, ending);
  return !ending;
}
