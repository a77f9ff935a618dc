import type { ByteRange } from '../input/source.ts';

export interface StoredObject {
  /** Its whole address, with `/` between the parts: an absolute path, or an `s3://` URL. */
  readonly key: string;
  readonly size: number;
  /** Changes whenever the content does. */
  readonly version: string;
}

export interface ReadOptions {
  readonly range?: ByteRange;
  /** Fails with an `InputError` unless the object still has this version. */
  readonly version?: string;
  /** Gives room for what `read` returns, which spares a copy. A store need not use it. */
  readonly allocate?: (bytes: number) => Uint8Array;
}

/** Whole, in pieces, or as it comes. */
export type Content = Uint8Array | string | Uint8Array[] | AsyncIterable<Uint8Array>;

/** Whether a folder is worth listing. */
export type FolderFilter = (folder: string) => boolean;

/** All that a stage can reach: its inputs, its work files and its result. */
export interface Store {
  /** Everything under a folder, at any depth and in any order, but for the folders that it is not to enter. */
  list(folder: string, enters?: FolderFilter): AsyncIterable<StoredObject>;
  /** `undefined` if no object has that key; a folder is not an object. */
  stat(key: string): Promise<StoredObject | undefined>;
  read(key: string, options?: ReadOptions): Promise<Uint8Array>;
  stream(key: string, options?: ReadOptions): AsyncIterable<Uint8Array>;
  /** Readers see the old content or the new, never a part. */
  write(key: string, content: Content): Promise<void>;
  /** Makes a finished result folder the current result of `destination`, in one step. Harmless to repeat. */
  commit(result: string, destination: string): Promise<void>;
}
