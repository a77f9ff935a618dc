import { range } from '../math/grouping.ts';

/** How the documents are numbered, and how the work that spans shards is shared out. */
export interface Census {
  /** Shard `s` has the documents from `starts[s]` up to `starts[s + 1]`. */
  readonly starts: Uint32Array;
  readonly bucketCount: number;
  /** Of neighbouring shards. There are none while one task can well read from every shard. */
  readonly groupCount: number;
}

/** A bucket takes about as many keys as this many shards have, or this many documents if that is less. */
const BUCKET = { shards: 32, documents: 500_000 };
/** Dealing writes a document once for each of its ten keys, which costs about what this many buckets' reading would. */
export const LEAST_GROUPS = 16;
/** Each group writes a file for each bucket, so groups are as large as a function's memory easily allows. */
const BUCKETS_PER_GROUP = 2;

export function censusOf(starts: Uint32Array, workers?: number): Census {
  const shardCount = starts.length - 1;
  return { starts, ...divisionOf(shardCount, starts[shardCount], workers) };
}

export function divisionOf(shardCount: number, documentCount = 0, workers = 1): Omit<Census, 'starts'> {
  const needed = Math.ceil(Math.max(shardCount / BUCKET.shards, documentCount / BUCKET.documents));
  return {
    // Locally, each worker that has a few shards also gets a bucket.
    bucketCount: Math.max(needed, Math.min(workers, shardCount >> 2)),
    groupCount:
      needed < LEAST_GROUPS ? 0 : Math.min(shardCount, Math.max(LEAST_GROUPS, Math.ceil(needed / BUCKETS_PER_GROUP))),
  };
}

export function shardCountOf({ starts }: Census): number {
  return starts.length - 1;
}

export function documentCountOf({ starts }: Census): number {
  return starts[starts.length - 1];
}

export function shardsOfGroup(group: number, census: Census): number[] {
  const [start, end] = [group, group + 1].map((at) => Math.floor((at * shardCountOf(census)) / census.groupCount));
  return range(end - start).map((offset) => start + offset);
}
