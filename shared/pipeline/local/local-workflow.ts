import { randomUUID } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../errors.ts';
import { pinWindow } from '../../history/window.ts';
import { RUN_FILE } from '../../output/run-record.ts';
import { resolveOptions } from '../option-parsing.ts';
import type { GivenOptions } from '../options.ts';
import type { Run } from '../run.ts';
import { SHARD_BYTES } from '../shard-sizes.ts';
import { openStage } from '../tasks.ts';
import { workFiles } from '../work-files.ts';
import { LOCAL_WORKFLOWS, STAGES, type StageName } from '../workflows.ts';
import { FileStore, keyOf } from './file-store.ts';
import { type Inputs, optionsBeside, resolveInputs } from './local-inputs.ts';
import { openScratch } from './result-folder.ts';
import { ThreadPool } from './thread-pool.ts';

export interface Progress {
  readonly stage: StageName;
  /** The stage in a few words, for a person. */
  readonly doing: string;
  readonly tasksDone: number;
  readonly taskCount: number;
  /** Of the whole run, from 0 to 1, counting every stage alike. */
  readonly share: number;
}

/** What every function that reads a corpus takes. */
export interface Settings extends GivenOptions {
  /** The result folder. Without one, nothing stays on disk. */
  readonly out?: string;
  readonly onProgress?: (progress: Progress) => void;
  /** Stops the work and leaves any previous result as it was. */
  readonly signal?: AbortSignal;
}

/** What sets one of the library's functions apart from the others. */
export interface Job<Outcome> {
  readonly workflow: keyof typeof LOCAL_WORKFLOWS;
  /** The files that it will write, so that it can refuse at once to replace a user's own. The first marks its kind. */
  readonly files?: readonly string[];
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
  const scratch = openScratch(destination, [RUN_FILE, ...(job.files ?? [])], job.files?.[0]);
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

/** What the workers do when a stage begins that leaves them idle. Those that leave take their dictionaries with them. */
const STAFFING: Partial<Record<StageName, (pool: ThreadPool, isLarge: boolean) => void>> = {
  sample: (pool) => {
    pool.dismiss();
    void import('../../text/scanner.ts').then(({ dropSpareScanner }) => dropSpareScanner());
  },
  vectorize: (pool, isLarge) => pool.prepare('split', Number(isLarge)),
  split: (pool) => pool.prepare('refine', 0),
  nominate: (pool) => pool.prepare('assign', 0),
  label: (pool) => pool.dismiss(),
};

export async function runStages(
  stages: readonly StageName[],
  run: Run,
  { onProgress, signal }: Settings,
): Promise<void> {
  const isLarge = stages[0] === 'plan' && hasSeveralShards(run.inputs);
  const pool = new ThreadPool(run.options.workers ?? 1);
  try {
    if (isLarge) pool.prepare('tokenize', 1);
    for (const [index, stage] of stages.entries()) {
      const taskCount = await openStage(stage, run, new FileStore());
      signal?.throwIfAborted();
      if (taskCount === 0) continue;
      const report = (tasksDone: number) => {
        const share = (index + tasksDone / taskCount) / stages.length;
        onProgress?.({ stage, doing: STAGES[stage].doing, tasksDone, taskCount, share });
      };
      report(0);
      STAFFING[stage]?.(pool, isLarge);
      // The last stage commits, so it is not cut short: its outcome must be the one that is reported.
      const abort = index < stages.length - 1 ? signal : undefined;
      await pool.runStage(
        stage,
        run,
        taskCount,
        report,
        abort,
        stage === 'refine' ? () => loadGrammars(run) : undefined,
      );
    }
  } finally {
    await pool.close();
  }
}

/** Readies this thread for `nominate`, which Russian's dictionary would keep waiting. */
async function loadGrammars(run: Run): Promise<void> {
  const [{ loadLanguage }, { loadGrammar }] = await Promise.all([
    import('../../text/language.ts'),
    import('../../text/grammar/loading.ts'),
    STAGES.nominate.load(),
  ]);
  const { languages } = await workFiles(run, new FileStore()).corpus.read();
  for (const { code } of languages) await loadGrammar(await loadLanguage(code));
}

/** Whether the first input alone makes several shards. */
function hasSeveralShards([first]: readonly string[]): boolean {
  return existsSync(first) && statSync(first).size > SHARD_BYTES.least;
}
