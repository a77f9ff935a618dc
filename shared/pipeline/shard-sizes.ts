import type { Options } from './options.ts';

export const SHARD_BYTES = { least: 2 ** 23, most: 2 ** 24 };

/** With a known number of workers, each gets an equal number of shards. Otherwise the size is fixed, so they can be reused. */
export function shardBytesFor(totalBytes: number, { shardBytes, workers }: Options): number {
  if (shardBytes !== undefined || workers === undefined) return shardBytes ?? SHARD_BYTES.most;
  const rounds = Math.ceil(totalBytes / workers / SHARD_BYTES.most) || 1;
  return Math.max(SHARD_BYTES.least, Math.ceil(totalBytes / workers / rounds));
}
