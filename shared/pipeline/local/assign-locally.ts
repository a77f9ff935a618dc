import { InputError } from '../../errors.ts';
import { readStoredRun } from '../stored-run.ts';
import { FileStore, keyOf } from './file-store.ts';
import { asDiscreetAs } from './inherited-options.ts';
import type { Inputs } from './local-inputs.ts';
import type { Settings } from './local-workflow.ts';
import type { InMemory, Result } from './result-reading.ts';
import { runToResult, storedFolder } from './run-locally.ts';

export interface AssignSettings extends Settings {
  /** The result folder of the run that made the model. */
  readonly model: string;
}

/** Gives documents the topics of a saved model, without refitting it. */
export function assignLocally(inputs: Inputs, settings: AssignSettings & { readonly out: string }): Promise<Result>;
export function assignLocally(
  inputs: Inputs,
  settings: AssignSettings & { readonly out?: never },
): Promise<Result & InMemory>;
export function assignLocally(inputs: Inputs, settings: AssignSettings): Promise<Result & Partial<InMemory>>;
export async function assignLocally(inputs: Inputs, { model, ...settings }: AssignSettings): Promise<Result> {
  const adopted = storedFolder(model, '--model');
  if (settings.out && keyOf(settings.out) === adopted) {
    throw new InputError('--out is the same as --model, and the result would replace the run that made the model.');
  }
  const { record } = await readStoredRun(adopted, new FileStore());
  const minScore = settings.minScore ?? (record.options.min_score as number);
  return runToResult(inputs, { ...settings, minScore }, 'assign', (run) => ({
    ...run,
    adopted,
    options: asDiscreetAs(record, model, run.options),
  }));
}
