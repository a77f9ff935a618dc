import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { InputError } from '../../errors.ts';
import { MODEL_FILE } from '../../model/model.ts';
import { KERNEL_FILE } from '../../output/classification.ts';
import { CLUSTERS_FILE, TOPIC_TERMS_FILE } from '../../output/clusters.ts';
import { REPORT_FILE } from '../../output/report-data.ts';
import { tableFiles } from '../document-table.ts';
import { MEMBERSHIPS_FILE } from '../memberships.ts';
import { hasSoftPass } from '../passes.ts';
import type { Run } from '../run.ts';
import { FileStore, keyOf } from './file-store.ts';
import { asDiscreetAs } from './inherited-options.ts';
import type { Inputs } from './local-inputs.ts';
import { runWorkflow, type Settings } from './local-workflow.ts';
import { finishCommit } from './result-folder.ts';
import { type InMemory, type Result, readResult, withContents } from './result-reading.ts';

export interface RunSettings extends Settings {
  /** An earlier result folder, which may be `out`. Topics that continue from it keep their ids. */
  readonly previous?: string;
}

/** Finds and labels the themes and topics of a corpus, on this machine. */
export function runLocally(inputs: Inputs, settings: RunSettings & { readonly out: string }): Promise<Result>;
export function runLocally(
  inputs: Inputs,
  settings?: RunSettings & { readonly out?: never },
): Promise<Result & InMemory>;
export function runLocally(inputs: Inputs, settings?: RunSettings): Promise<Result & Partial<InMemory>>;
export async function runLocally(inputs: Inputs, { previous, ...settings }: RunSettings = {}): Promise<Result> {
  if (previous === undefined) return runToResult(inputs, settings, 'run');
  const folder = storedFolder(previous, '--previous');
  // Refuses an unusable one before any work is done.
  const { record } = await (await import('../stored-run.ts')).readStoredRun(folder, new FileStore());
  return runToResult(inputs, settings, 'run', (run) => ({
    ...run,
    previous: folder,
    options: asDiscreetAs(record, previous, run.options),
  }));
}

/** The key of a result folder, given it or the `model` folder in it. */
export function storedFolder(path: string, flag: string): string {
  if (typeof path !== 'string' || !path) throw new InputError(`Name the folder of an earlier result with ${flag}.`);
  const folder = keyOf(existsSync(join(path, basename(MODEL_FILE))) ? join(path, '..') : path);
  finishCommit(folder);
  return folder;
}

export function runToResult(
  inputs: Inputs,
  settings: Settings,
  workflow: 'run' | 'assign',
  prepare?: (run: Run) => Run,
): Promise<Result> {
  return runWorkflow(inputs, settings, {
    workflow,
    prepare,
    files: (options) => [
      ...[CLUSTERS_FILE, REPORT_FILE, MODEL_FILE, ...tableFiles(options)],
      ...(options.outputFormat.includes('comprehend') ? [TOPIC_TERMS_FILE] : []),
      ...(options.saveKernel ? [KERNEL_FILE] : []),
      ...(hasSoftPass(options) ? [MEMBERSHIPS_FILE] : []),
    ],
    collect: async ({ destination }) => {
      const result = await readResult(destination);
      return settings.out === undefined ? withContents(result, destination) : result;
    },
  });
}
