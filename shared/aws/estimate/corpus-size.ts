import { InputError } from '../../errors.ts';
import { sum } from '../../math/grouping.ts';
import { FileStore } from '../../pipeline/local/file-store.ts';
import type { Inputs } from '../../pipeline/local/local-inputs.ts';
import { runWorkflow, type Settings } from '../../pipeline/local/local-workflow.ts';
import { resolveOptions } from '../../pipeline/option-parsing.ts';
import type { Options } from '../../pipeline/options.ts';
import { shardBytesFor } from '../../pipeline/shard-sizes.ts';
import { runTask } from '../../pipeline/tasks.ts';
import { workFiles } from '../../pipeline/work-files.ts';
import type { CorpusSize } from './forecast.ts';

export interface SizedCorpus {
  readonly size: CorpusSize;
  readonly options: Options;
  readonly warnings: readonly string[];
}

const UNITS = ['', 'k', 'm', 'g', 't'];
const MOST_BYTES = 1e13;

/** Plans and cuts the inputs as the pipeline would, from their listing and the heads of large files. */
export function sizeOfInputs(inputs: Inputs, settings: Settings): Promise<SizedCorpus> {
  return runWorkflow(inputs, settings, {
    workflow: 'planning',
    prepare: (run) => ({ ...run, options: { ...run.options, workers: undefined } }),
    async collect(run) {
      const store = new FileStore();
      const files = workFiles(run, store);
      const [{ shardBytes, warnings }, listed] = await Promise.all([files.plan.read(), files.inputs.read()]);
      const unpacked: number[] = [];
      for (const { unpackedKey, weight } of listed) {
        if (!unpackedKey) continue;
        unpacked.push(weight);
        await files.pieceCount(unpackedKey).write(Math.ceil(weight / shardBytes));
      }
      await runTask('cut', run, 0, store);
      const { shards } = await files.manifest.read();
      const bytes = sum(listed.map(({ weight }) => weight));
      return { size: { bytes, files: listed.length, shards: shards.length, unpacked }, options: run.options, warnings };
    },
  });
}

/** Takes the corpus to be one file that can be cut by byte range. */
export function sizeOfBytes(given: number | string, { signal, onProgress, ...settings }: Settings): SizedCorpus {
  const options = resolveOptions({ ...settings, workers: undefined });
  const bytes = parseBytes(given);
  const shards = Math.ceil(bytes / shardBytesFor(bytes, options));
  return { size: { bytes, files: 1, shards, unpacked: [] }, options, warnings: [] };
}

function parseBytes(given: number | string): number {
  const [, count, unit = '', binary] = /^\s*(\d*\.?\d+)\s*(?:([kmgt])(i)?)?b?\s*$/i.exec(String(given)) ?? [];
  const bytes = Math.round(Number(count) * (binary ? 1024 : 1000) ** UNITS.indexOf(unit.toLowerCase()));
  if (bytes >= 1 && bytes <= MOST_BYTES) return bytes;
  throw new InputError(`--bytes must be a size of up to 10TB, such as 50GB or 1.5TiB, not ${JSON.stringify(given)}.`);
}
