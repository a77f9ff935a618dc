import { ignoring } from '../shared/aws/client-settings.ts';
import { endRun } from '../shared/aws/ending.ts';
import { abruptEnding, type Ending, messageOf } from '../shared/aws/executions.ts';
import { executionArn, executionName, type RunPointer } from '../shared/aws/layout.ts';
import { HANDS_FOLDER } from '../shared/pipeline/work-files.ts';
import { pipeline } from './environment.ts';
import { step } from './step.ts';

/** The workflow's last state. What a Catch caught is under the name of the stage. */
interface LastState extends RunPointer {
  readonly verdict?: { readonly next?: string };
  readonly caught?: Readonly<Record<string, { Error: string; Cause?: string }>>;
}

/** An execution ended, perhaps without reaching its last state. */
interface ExecutionEvent {
  readonly detail: { name: string; status: string; error?: string | null; input: string };
}

export async function handler(event: LastState | ExecutionEvent): Promise<void> {
  const { corpus, id }: RunPointer = 'detail' in event ? JSON.parse(event.detail.input) : event;
  const pointer = { corpus, id };
  // Such an execution was started by hand, and is no run.
  if ('detail' in event && event.detail.name !== executionName(pointer)) return;
  await step('finish', pointer, async () => {
    const ending = 'detail' in event ? abruptEnding(event.detail.status, event.detail.error) : await endingOf(event);
    await endRun(pipeline, pointer, ending);
    // Keeping them until they expire would cost as much as the run.
    await pipeline.store.removeAll([`${pipeline.places(pointer).work}/${HANDS_FOLDER}`]);
  });
}

/** For a run that did not commit. */
async function endingOf({ verdict, caught, ...pointer }: LastState): Promise<Ending> {
  if (verdict?.next === 'unchanged') return { status: 'unchanged' };
  if (!caught) return { status: 'failed', failure: { kind: 'system', reason: 'No stage committed a result.' } };
  const [[stage, error]] = Object.entries(caught);
  const refusal = await pipeline.notes(pointer).refusal.read().catch(ignoring('NoSuchKey'));
  if (refusal) return { status: 'failed', failure: { kind: 'input', stage, reason: refusal } };
  const execution = executionArn(pipeline.deployment.stateMachine, pointer);
  const reason = `${stage} failed with ${error.Error} (${messageOf(error.Cause)}). See the execution ${execution}`;
  return { status: 'failed', failure: { kind: 'system', stage, reason } };
}
