import { posix } from 'node:path';
import { InputError } from '../errors.ts';
import { isPassedOver, OPTIONS_FILE } from '../input/format-names.ts';
import { parseConfig } from '../pipeline/option-parsing.ts';
import type { GivenOptions, Options } from '../pipeline/options.ts';
import { pruningFor } from '../pipeline/pruning.ts';
import type { CorpusSettings } from './corpus-settings.ts';
import { inputFolder, MARKER_FILE } from './layout.ts';
import type { Pipeline } from './pipeline.ts';
import type { S3Object } from './s3-store.ts';

/** The options in a corpus's input folder. */
export async function uploadedOptions({ store, deployment }: Pipeline, corpus: string): Promise<GivenOptions> {
  const config = await store.stat(`${inputFolder(deployment.bucket, corpus)}/${OPTIONS_FILE}`);
  if (!config) return {};
  return parseConfig(new TextDecoder().decode(await store.read(config.key, { version: config.version })), OPTIONS_FILE);
}

/** What a run is to read: the window's part of the source, all that was uploaded, or the last upload. */
export async function listCorpus(
  { store, deployment }: Pipeline,
  corpus: string,
  { source, replaceOnUpload }: CorpusSettings,
  options: Options,
): Promise<{ folder: string; listing: S3Object[] }> {
  const folder = source ?? inputFolder(deployment.bucket, corpus);
  const objects = await store.listAll(folder, pruningFor(options)).catch(explainDenial('s3:ListBucket', folder));
  const listing = objects.filter(({ key }) => ![MARKER_FILE, OPTIONS_FILE].includes(posix.basename(key)));
  return { folder, listing: replaceOnUpload ? lastUpload(folder, listing) : listing };
}

/** Of objects that a run would read. */
export function newestIn(folder: string, objects: readonly S3Object[]): S3Object | undefined {
  const read = objects.filter(({ key }) => !isPassedOver(key.slice(folder.length)));
  return read.sort((a, b) => a.writtenAt - b.writtenAt).at(-1);
}

/** An upload is one file or one folder, at the top of the corpus's own. */
function lastUpload(folder: string, objects: readonly S3Object[]): S3Object[] {
  const uploadOf = (object?: S3Object) => object?.key.slice(folder.length + 1).split('/')[0];
  const last = uploadOf(newestIn(folder, objects));
  return objects.filter((object) => uploadOf(object) === last);
}

/** For `catch`. Across accounts, S3 does not say which permission is missing. */
export function explainDenial(needed: string, key: string): (cause: Error) => never {
  return (cause) => {
    if (cause.name === 'NoSuchBucket') throw new InputError(`The bucket of ${key} does not exist.`, { cause });
    if (cause.name !== 'AccessDenied') throw cause;
    throw new InputError(`Reading ${key} needs ${needed}. S3 answered: ${cause.message}`, { cause });
  };
}
