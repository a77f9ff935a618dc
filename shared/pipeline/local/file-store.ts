import { randomUUID } from 'node:crypto';
import {
  type BigIntStats,
  closeSync,
  fstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  writeFileSync,
} from 'node:fs';
import { readdir, realpath, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, resolve, sep } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { InputError } from '../../errors.ts';
import type { Content, FolderFilter, ReadOptions, Store, StoredObject } from '../store.ts';
import { explainFileError, isMissing } from './file-errors.ts';
import { commitResult } from './result-folder.ts';

const CHUNK_BYTES = 2 ** 17;

export const keyOf = (path: string) => resolve(path).replaceAll(sep, '/');

/**
 * The file system as a store. Keys are absolute paths. It reads and writes on the calling thread: with a task on every
 * core, each hand-over to Node's own threads would wait for a core.
 */
export class FileStore implements Store {
  async *list(folder: string, enters?: FolderFilter, ancestors: readonly string[] = []): AsyncIterable<StoredObject> {
    if (!(await statIfThere(folder))?.isDirectory()) return;
    // Links are followed, but not in circles.
    const real = await realpath(folder);
    if (ancestors.includes(real)) return;
    const names = await readdir(folder).catch(explainFileError);
    const keys = names.filter((name) => !name.startsWith('.')).map((name) => `${folder}/${name}`);
    for (const [index, stats] of (await Promise.all(keys.map(statIfThere))).entries()) {
      if (stats?.isFile()) yield describe(keys[index], stats);
      else if (stats?.isDirectory() && (enters?.(keys[index]) ?? true))
        yield* this.list(keys[index], enters, [...ancestors, real]);
    }
  }

  async stat(key: string): Promise<StoredObject | undefined> {
    const stats = await statIfThere(key);
    return stats?.isFile() ? describe(key, stats) : undefined;
  }

  async read(key: string, options: ReadOptions = {}): Promise<Uint8Array> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of readChunks(key, options, 2 ** 30)) chunks.push(chunk);
    return chunks.length === 1 ? chunks[0] : Buffer.concat(chunks);
  }

  stream(key: string, options: ReadOptions = {}): AsyncIterable<Uint8Array> {
    return readChunks(key, options, CHUNK_BYTES);
  }

  async write(key: string, content: Content): Promise<void> {
    const partial = `${dirname(key)}/.${basename(key)}.${randomUUID()}`;
    mkdirSync(dirname(key), { recursive: true });
    if (typeof content === 'string' || content instanceof Uint8Array) writeFileSync(partial, content);
    else if (Array.isArray(content)) writePieces(partial, content);
    else await writeFile(partial, content);
    renameSync(partial, key);
  }

  async commit(result: string, destination: string): Promise<void> {
    commitResult(result, destination);
  }
}

async function* readChunks(
  key: string,
  { range, version, allocate = Buffer.allocUnsafeSlow }: ReadOptions,
  chunkBytes: number,
): AsyncIterable<Uint8Array> {
  const file = openFile(key);
  try {
    const end = Math.min(pinned(file, key, version).size, range?.end ?? Number.POSITIVE_INFINITY);
    for (let position = range?.start ?? 0; position < end; ) {
      // Lets signals and the workers' messages in.
      await setImmediate();
      const buffer = allocate(Math.min(chunkBytes, end - position));
      const bytesRead = readSync(file, buffer, { position });
      if (version !== undefined) pinned(file, key, version);
      if (bytesRead === 0) return;
      yield buffer.subarray(0, bytesRead);
      position += bytesRead;
    }
  } finally {
    closeSync(file);
  }
}

function writePieces(path: string, pieces: readonly Uint8Array[]): void {
  const file = openSync(path, 'w');
  try {
    for (const piece of pieces) writeFileSync(file, piece);
  } finally {
    closeSync(file);
  }
}

function openFile(key: string): number {
  try {
    return openSync(key, 'r');
  } catch (error) {
    return explainFileError(error);
  }
}

function pinned(file: number, key: string, version?: string): StoredObject {
  const object = describe(key, fstatSync(file, { bigint: true }));
  if (version === undefined || version === object.version) return object;
  throw new InputError(`${key} changed while it was being read. Run again when it is complete.`);
}

function describe(key: string, { size, mtimeNs, ino }: BigIntStats): StoredObject {
  return { key, size: Number(size), version: `${size}-${mtimeNs}-${ino}` };
}

function statIfThere(path: string): Promise<BigIntStats | undefined> {
  return stat(path, { bigint: true }).catch((error) => (isMissing(error) ? undefined : explainFileError(error)));
}
