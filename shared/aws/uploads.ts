import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../errors.ts';
import { FORMAT_ADVICE, isPassedOver, isReadable } from '../input/format-names.ts';
import { inParallel } from '../pipeline/in-parallel.ts';
import { listInputs } from '../pipeline/input-listing.ts';
import { FileStore, keyOf } from '../pipeline/local/file-store.ts';
import { resolveInputs } from '../pipeline/local/local-inputs.ts';
import type { GivenOptions } from '../pipeline/options.ts';
import type { S3Store } from './s3-store.ts';

/** Copies what a local run would read into a folder in S3, under the names that the run would give it. */
export async function uploadInputs(
  inputs: readonly string[],
  options: GivenOptions,
  folder: string,
  store: S3Store,
): Promise<void> {
  const disk = new FileStore();
  const work = keyOf(await mkdtemp(join(tmpdir(), 'rubricate-')));
  try {
    const files = await listInputs(await resolveInputs(inputs, work), disk, work);
    // A local run reads any file that is named. In the corpus's folder it would be one of those that are left out.
    for (const { name } of files.filter(({ named }) => named)) {
      if (isPassedOver(name)) throw new InputError(`A file named ${name} is not read from a folder. Rename it.`);
      if (!options.inputFormat && !isReadable(name)) {
        throw new InputError(`The name of ${name} does not tell its format. ${FORMAT_ADVICE}`);
      }
    }
    await inParallel(files, ({ key, name, version }) =>
      store.write(`${folder}/${name}`, disk.stream(key, { version })),
    );
  } finally {
    await rm(work, { recursive: true, force: true });
  }
}
