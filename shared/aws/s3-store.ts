import { Readable } from 'node:stream';
import {
  DeleteObjectCommand,
  GetObjectCommand,
  HeadObjectCommand,
  paginateListObjectsV2,
  S3Client,
} from '@aws-sdk/client-s3';
import { Upload } from '@aws-sdk/lib-storage';
import { InputError } from '../errors.ts';
import { inParallel } from '../pipeline/in-parallel.ts';
import { readAhead } from '../pipeline/read-ahead.ts';
import type { Content, FolderFilter, ReadOptions, Store, StoredObject } from '../pipeline/store.ts';
import { CLIENT_SETTINGS, ignoring } from './client-settings.ts';

const s3 = new S3Client({ ...CLIENT_SETTINGS, followRegionRedirects: true });

export interface S3Object extends StoredObject {
  /** In milliseconds since 1970. */
  readonly writtenAt: number;
}

/** An upload has at most 10,000 parts, so a stream may have 80 GB. What is in memory anyway goes in fewer requests. */
const PART_BYTES = { ofStream: 2 ** 23, ofWhole: 2 ** 26 };
const CONTENT_TYPES: Record<string, string> = { json: 'application/json', html: 'text/html; charset=utf-8' };

/** S3 as a store, but for committing. Keys are `s3://` URLs, not escaped, and versions are ETags. */
export class S3Store implements Omit<Store, 'commit'> {
  /** With a filter, it goes down one level at a time, so that S3 is never asked what the other folders hold. */
  async *list(folder: string, enters?: FolderFilter): AsyncIterable<S3Object> {
    const { Bucket, Key: Prefix } = locate(`${folder}/`);
    const pages = paginateListObjectsV2({ client: s3 }, { Bucket, Prefix, Delimiter: enters && '/' });
    for await (const { Contents = [], CommonPrefixes = [] } of pages) {
      for (const { Key = '', Size: size = 0, ETag: version = '', LastModified } of Contents) {
        // The console makes an empty object for each folder.
        if (!Key.endsWith('/')) yield { key: `s3://${Bucket}/${Key}`, size, version, writtenAt: Number(LastModified) };
      }
      const inner = CommonPrefixes.map(({ Prefix = '' }) => `s3://${Bucket}/${Prefix.slice(0, -1)}`);
      const listings = readAhead(
        inner.filter((child) => enters?.(child)),
        (child) => this.listAll(child, enters),
      );
      for await (const [, objects] of listings) yield* objects;
    }
  }

  async stat(key: string): Promise<S3Object | undefined> {
    const head = await s3.send(new HeadObjectCommand(locate(key))).catch(ignoring('NotFound'));
    return (
      head && { key, size: head.ContentLength ?? 0, version: head.ETag ?? '', writtenAt: Number(head.LastModified) }
    );
  }

  async read(key: string, options?: ReadOptions): Promise<Uint8Array> {
    const chunks: Uint8Array[] = [];
    for await (const chunk of this.stream(key, options)) chunks.push(chunk);
    return Buffer.concat(chunks);
  }

  async *stream(key: string, { range, version }: ReadOptions = {}): AsyncIterable<Uint8Array> {
    if (range && range.end <= range.start) return;
    const Range = range && `bytes=${range.start}-${Number.isFinite(range.end) ? range.end - 1 : ''}`;
    const object = await s3
      .send(new GetObjectCommand({ ...locate(key), Range, IfMatch: version }))
      .catch((cause: Error) => {
        if (cause.name === 'InvalidObjectState') throw new InputError(`${key} is archived. Restore it.`, { cause });
        if (version === undefined || !['PreconditionFailed', 'NoSuchKey'].includes(cause.name)) throw cause;
        throw new InputError(`${key} changed while it was being read.`, { cause });
      })
      .catch(ignoring('InvalidRange'));
    if (object) yield* object.Body as Readable;
  }

  async write(key: string, content: Content): Promise<void> {
    const given = Array.isArray(content) ? Buffer.concat(content) : content;
    const isWhole = typeof given === 'string' || given instanceof Uint8Array;
    const [Body, partSize] = isWhole ? [given, PART_BYTES.ofWhole] : [Readable.from(given), PART_BYTES.ofStream];
    const ContentType = CONTENT_TYPES[key.slice(key.lastIndexOf('.') + 1)];
    await new Upload({ client: s3, params: { ...locate(key), Body, ContentType }, partSize }).done();
  }

  async remove(key: string): Promise<void> {
    await s3.send(new DeleteObjectCommand(locate(key)));
  }

  /** Empties folders, and returns how many objects they held. */
  async removeAll(folders: readonly string[]): Promise<number> {
    const objects = (await Promise.all(folders.map((folder) => this.listAll(folder)))).flat();
    await inParallel(objects, ({ key }) => this.remove(key));
    return objects.length;
  }

  /** The whole of a listing. */
  async listAll(folder: string, enters?: FolderFilter): Promise<S3Object[]> {
    const objects: S3Object[] = [];
    for await (const object of this.list(folder, enters)) objects.push(object);
    return objects;
  }
}

function locate(key: string): { Bucket: string; Key: string } {
  const [Bucket, ...path] = key.slice('s3://'.length).split('/');
  return { Bucket, Key: path.join('/') };
}
