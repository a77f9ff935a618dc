import { randomUUID } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../errors.ts';
import { pinWindow } from '../../history/window.ts';
import { RUN_FILE } from '../../output/run-record.ts';
import { resolveOptions } from '../option-parsing.ts';
import type { GivenOptions, Options } from '../options.ts';
import type { Run } from '../run.ts';
import { LOCAL_WORKFLOWS } from '../workflows.ts';
import { keyOf } from './file-store.ts';
import { type Inputs, optionsBeside, resolveInputs } from './local-inputs.ts';
import { openScratch } from './result-folder.ts';
import { type Oversight, runStages } from './stage-running.ts';

/** What every function that reads a corpus takes. */
export interface Settings extends GivenOptions, Oversight {
  /** The result folder. Without one, nothing stays on disk. */
  readonly out?: string;
}

/** What sets one of the library's functions apart from the others. */
export interface Job<Outcome> {
  readonly workflow: keyof typeof LOCAL_WORKFLOWS;
  /** The files that it will write, so that it can refuse at once to replace a user's own. The first marks its kind. */
  readonly files?: (options: Options) => readonly string[];
  /** Adds to the run what only this workflow needs, such as the place of a model. */
  readonly prepare?: (run: Run) => Run | Promise<Run>;
  /** Reads the outcome from `run.destination` or the work files, before what is temporary is removed. */
  readonly collect: (run: Run) => Promise<Outcome>;
}

/** Runs a workflow on this machine. Every function of the library takes its inputs and settings through here. */
export async function runWorkflow<Outcome>(inputs: Inputs, settings: Settings, job: Job<Outcome>): Promise<Outcome> {
  const { out, onProgress, signal, ...given } = settings;
  if (out === undefined) {
    const temporary = await mkdtemp(join(tmpdir(), 'rubricate-'));
    return runWorkflow(inputs, { ...settings, out: temporary }, job).finally(() =>
      rm(temporary, { recursive: true, force: true }),
    );
  }
  if (!out) throw new InputError('Name a folder for the result with --out.');
  const options = pinWindow(resolveOptions({ ...(await optionsBeside(inputs)), ...given }), new Date());
  const destination = keyOf(out);
  const files = job.files?.(options) ?? [];
  const scratch = openScratch(destination, [RUN_FILE, ...files], files[0]);
  const [work, tokens, result] = ['work', 'tokens', 'result'].map((folder) => `${keyOf(scratch.path)}/${folder}`);
  try {
    const plain: Run = {
      id: randomUUID(),
      inputs: await resolveInputs(inputs, work, signal),
      options: { ...options, workers: options.workers ?? availableParallelism() },
      work,
      tokens,
      result,
      destination,
    };
    const run = (await job.prepare?.(plain)) ?? plain;
    await runStages(LOCAL_WORKFLOWS[job.workflow], run, settings);
    return await job.collect(run);
  } finally {
    scratch.remove();
  }
}
