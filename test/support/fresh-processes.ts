import { join, resolve } from 'node:path';
import { build } from 'esbuild';
import { bundling } from '../../scripts/bundling.ts';
import { FileStore } from '../../shared/pipeline/local/file-store.ts';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { openStage, runTask } from '../../shared/pipeline/tasks.ts';
import { WORKFLOWS } from '../../shared/pipeline/workflows.ts';
import { folderWith, resultIn } from './folders.ts';
import { startNode } from './running.ts';

// Under node_modules, so that the bundle finds the libraries that stay outside it.
const outdir = resolve('node_modules/.cache/task-process');
let bundled: Promise<unknown> | undefined;

/**
 * Runs the workflow as a cloud would: each task in a process of its own, and the last task of a stage first.
 * With `measured`, it notes each stage's peak memory, and only one task of each stage gets a process.
 */
export async function runInFreshProcesses(
  files,
  options,
  { repeats = 1, measured = false, afterStage = () => {} } = {},
) {
  bundled ??= build({ ...bundling, entryPoints: ['test/support/task-process.ts'], outdir });
  await bundled;
  const home = folderWith();
  const [work, tokens, result] = ['work', 'tokens', 'result'].map((name) => join(home, name));
  const inputs = [folderWith(files)];
  const run = { id: 'test', inputs, options: resolveOptions(options), work, tokens, result, destination: folderWith() };

  const stages = {};
  for (const stage of WORKFLOWS.run) {
    stages[stage] = { tasks: await openStage(stage, run, new FileStore()), peakBytes: 0 };
    for (let task = stages[stage].tasks - 1; task >= 0; task--) {
      if (measured && task > 0) {
        await runTask(stage, run, task, new FileStore());
        continue;
      }
      for (let repeat = 0; repeat < repeats; repeat++) {
        const args = [join(outdir, 'task-process.js'), JSON.stringify({ stage, run, task })];
        const { code, stdout, stderr } = await startNode(measured ? ['--expose-gc', ...args] : args).ended;
        if (code !== 0) throw new Error(`${stage} ${task}: ${stderr}`);
        stages[stage].peakBytes = Number(stdout);
      }
    }
    afterStage(stage, run);
  }
  return { out: run.destination, stages, ...resultIn(run.destination) };
}
