import { InputError } from '../errors.ts';
import type { ClassifyingRecord } from '../output/classification.ts';
import { RESULT_FORMAT_VERSION, RUN_FILE, type RunRecord } from '../output/run-record.ts';
import { joinTableParts, tableFiles, writeTablePart } from '../pipeline/document-table.ts';
import { inParallel } from '../pipeline/in-parallel.ts';
import { type Classification, readClassification } from '../pipeline/local/classification.ts';
import { FileStore, keyOf } from '../pipeline/local/file-store.ts';
import { openScratch } from '../pipeline/local/result-folder.ts';
import { type Result, readResult } from '../pipeline/local/result-reading.ts';
import { parseConfig, resolveOptions } from '../pipeline/option-parsing.ts';
import { readAhead } from '../pipeline/read-ahead.ts';
import { resultFiles } from '../pipeline/run-recording.ts';
import { readDocumentPart } from './document-parts.ts';
import type { RunPointer } from './layout.ts';
import type { Pipeline } from './pipeline.ts';

/** Downloads a committed run's files, and writes its documents in the formats that its options name. */
export async function fetchResult(
  pipeline: Pipeline,
  pointer: RunPointer,
  out: string,
): Promise<Result | Classification> {
  if (!out) throw new InputError('Name a folder for the result with --out.');
  const { store } = pipeline;
  const remote = pipeline.places(pointer);
  const record = await pipeline.json<RunRecord | ClassifyingRecord>(`${remote.result}/${RUN_FILE}`).read();
  if (record.format_version !== RESULT_FORMAT_VERSION) {
    throw new InputError(
      `The result has format ${record.format_version}. Use the version of Rubricate that is deployed.`,
    );
  }
  const options = resolveOptions(parseConfig(JSON.stringify(record.options), RUN_FILE));
  const table = 'workflow' in record ? 'classified' : 'documents';

  const disk = new FileStore();
  const destination = keyOf(out);
  const scratch = openScratch(destination, [...record.files, ...tableFiles(options)]);
  try {
    const [work, result] = ['work', 'result'].map((folder) => `${keyOf(scratch.path)}/${folder}`);
    const run = { ...remote, id: pointer.id, options, work, result, destination, lake: undefined };
    await inParallel(await store.listAll(remote.result), ({ key }) =>
      disk.write(result + key.slice(remote.result.length), store.stream(key)),
    );
    const parts = await store.listAll(remote.lake[table]);
    for await (const [shard, bytes] of readAhead(parts, ({ key }) => store.read(key))) {
      await writeTablePart(run, shard, await readDocumentPart(bytes, table), disk, table);
    }
    await joinTableParts(run, parts.length, disk);
    const files = await resultFiles(run, disk);
    await disk.write(`${result}/${RUN_FILE}`, `${JSON.stringify({ ...record, files }, null, 2)}\n`);
    await disk.commit(result, destination);
  } finally {
    scratch.remove();
  }
  return table === 'classified' ? readClassification(destination) : readResult(destination);
}
