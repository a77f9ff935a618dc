import { parentPort } from 'node:worker_threads';
import { InputError } from '../../errors.ts';
import { STAGES, type StageName } from '../workflows.ts';
import { type Batch, type Report, workOn } from './batch.ts';

const report = (message: Report) => parentPort?.postMessage(message);

parentPort?.on('message', (batch: Batch | StageName) => {
  // A stage that cannot be loaded fails when its tasks come.
  if (typeof batch === 'string') return void STAGES[batch].load().catch(() => {});
  workOn(batch, () => report({})).catch((failure: Error) =>
    report({ failure, isInputError: failure instanceof InputError }),
  );
});
