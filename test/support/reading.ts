import { readFile } from '../../shared/input/reading.ts';
import { FileStore } from '../../shared/pipeline/local/file-store.ts';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { openStage, runTask } from '../../shared/pipeline/tasks.ts';
import { workFiles } from '../../shared/pipeline/work-files.ts';
import { folderWith } from './folders.ts';

/** A file that arrives in chunks of the given size. */
export function chunkedSource(name, content, chunkBytes = 2 ** 20) {
  const bytes = Buffer.from(content);
  async function* stream({ start, end } = { start: 0, end: bytes.length }) {
    for (let at = start; at < Math.min(end, bytes.length); at += chunkBytes)
      yield bytes.subarray(at, Math.min(end, at + chunkBytes));
  }
  return { name, size: bytes.length, stream };
}

export async function documentsIn(source, options = {}, slice = undefined) {
  const found = [];
  for await (const { documents } of readFile(source, options, slice)) found.push(documents);
  return found.flat();
}

export function documentsOf(name, content, options = {}) {
  return documentsIn(chunkedSource(name, content), options);
}

/** Runs the stages that read, and returns the run's work files. */
export async function tokenizeFolder(
  folder,
  options,
  { tokens = folderWith(), store = new FileStore(), until = 'tokenize' } = {},
) {
  const run = { inputs: [folder], options: resolveOptions(options), work: folderWith(), tokens };
  const stages = ['plan', 'unpack', 'cut', 'tokenize'];
  for (const stage of stages.slice(0, stages.indexOf(until) + 1)) {
    const count = await openStage(stage, run, store);
    for (let task = 0; task < count; task++) await runTask(stage, run, task, store);
  }
  return workFiles(run, store);
}
