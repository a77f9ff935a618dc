import { existsSync, statSync } from 'node:fs';
import type { Run } from '../run.ts';
import { SHARD_BYTES } from '../shard-sizes.ts';
import { openStage } from '../tasks.ts';
import { workFiles } from '../work-files.ts';
import { STAGES, type StageName } from '../workflows.ts';
import { FileStore } from './file-store.ts';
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

export interface Oversight {
  readonly onProgress?: (progress: Progress) => void;
  /** Stops the work and leaves any previous result as it was. */
  readonly signal?: AbortSignal;
}

/** With fewer, a worker would spend longer on starting and warming up than it could save. */
const LEAST_DOCUMENTS_TO_SHARE = 10_000;

/** What the workers do when a stage begins that leaves them idle. Those that leave take their dictionaries with them. */
const STAFFING: Partial<Record<StageName, (pool: ThreadPool, run: Run) => unknown>> = {
  sample: (pool) => {
    pool.dismiss();
    void import('../../text/scanner.ts').then(({ dropSpareScanner }) => dropSpareScanner());
  },
  vectorize: async (pool, run) => ((await isSmall(run)) ? pool.stopHiring() : pool.prepare('split', 1)),
  split: (pool) => pool.prepare('refine', 0),
  nominate: (pool) => pool.prepare('assign', 0),
  label: (pool) => pool.dismiss(),
};

export async function runStages(
  stages: readonly StageName[],
  run: Run,
  { onProgress, signal }: Oversight,
): Promise<void> {
  const pool = new ThreadPool(run.options.workers ?? 1);
  try {
    if (stages[0] === 'plan' && hasSeveralShards(run.inputs)) pool.prepare('tokenize', 1);
    for (const [index, stage] of stages.entries()) {
      const taskCount = await openStage(stage, run, new FileStore());
      signal?.throwIfAborted();
      if (taskCount === 0) continue;
      const report = (tasksDone: number) => {
        const share = (index + tasksDone / taskCount) / stages.length;
        onProgress?.({ stage, doing: STAGES[stage].doing, tasksDone, taskCount, share });
      };
      report(0);
      await STAFFING[stage]?.(pool, run);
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

async function isSmall(run: Run): Promise<boolean> {
  const files = workFiles(run, new FileStore());
  const [{ shards }, { documents }] = await Promise.all([files.manifest.read(), files.survey.read()]);
  return shards.length === 1 && documents < LEAST_DOCUMENTS_TO_SHARE;
}

/** Whether the first input alone makes several shards. */
function hasSeveralShards([first]: readonly string[]): boolean {
  return existsSync(first) && statSync(first).size > SHARD_BYTES.least;
}
