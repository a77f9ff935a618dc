import { createHash } from 'node:crypto';
import type { ReadingOptions } from '../input/reader.ts';
import { TOKENIZER_VERSION } from '../text/texts.ts';
import type { ListedFile } from './input-listing.ts';

/** Raise it whenever a token shard's files change, or the same input would give other documents. */
const SHARD_FORMAT_VERSION = 1;

/** Typed so that a new reading option cannot be left out of the key. */
const READING: Record<keyof ReadingOptions, true> = {
  inputFormat: true,
  encoding: true,
  textField: true,
  titleField: true,
  idField: true,
  dateField: true,
  categoryField: true,
  keepFields: true,
  where: true,
  latestBy: true,
  redact: true,
  omitExcerpts: true,
};

/** Names what is made of some files. It changes with anything that could change the tokens. */
export function keyOf(files: readonly ListedFile[], options: ReadingOptions, share?: unknown): string {
  const reading = Object.keys(READING).map((key) => options[key as keyof ReadingOptions]);
  const sources = files.map(({ key, version }) => [key, version]);
  return createHash('sha256')
    .update(JSON.stringify([TOKENIZER_VERSION, SHARD_FORMAT_VERSION, reading, sources, share]))
    .digest('hex')
    .slice(0, 32);
}

export function pieceKey(unpackedKey: string, piece: number): string {
  return `${unpackedKey}-${piece}`;
}
