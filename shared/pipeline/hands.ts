// What `match` reads of the documents. In a small corpus every bucket reads it from every shard. In a large one that
// would grow with the square of the size, so `deal` first gives each bucket a hand with only the rows that concern it.

import { range } from '../math/grouping.ts';
import type { KeyedDocuments } from '../similar/buckets.ts';
import type { SketchedTexts } from '../similar/near-duplicates.ts';
import { type Census, shardCountOf } from './census.ts';
import { readAhead } from './read-ahead.ts';
import type { Shard } from './stages/cut.ts';
import type { WorkFiles } from './work-files.ts';

export type Hand = KeyedDocuments & SketchedTexts;

const HANDS_READ_AT_ONCE = 4;

/** A hand without one of its two large parts, which a shard keeps in files of their own. */
type HandWith<Part extends 'keys' | 'sketches'> = Omit<Hand, 'keys' | 'sketches'> & Pick<Hand, Part>;

/** Gives a function that reads some parts of a whole shard's hand. */
export async function shardHands({ starts }: Census, files: WorkFiles) {
  const { shards } = await files.manifest.read();
  const asWords = ({ buffer, byteOffset, length }: Uint8Array) => new Int32Array(buffer, byteOffset, length / 4);
  const readers = {
    keys: (shard: Shard) => files.bandKeys(shard).read(),
    sketches: (shard: Shard) => files.sketches(shard).read().then(asWords),
  };
  return async <Part extends keyof typeof readers>(shard: number, ...parts: Part[]) => {
    const [{ hashes, idHashes, lengths }, ...loaded] = await Promise.all([
      files.index(shards[shard]).read(),
      ...parts.map((part) => readers[part](shards[shard])),
    ]);
    const documents = new Uint32Array(hashes.length);
    for (let row = 0; row < documents.length; row++) documents[row] = starts[shard] + row;
    const large = Object.fromEntries(parts.map((part, at) => [part, loaded[at]]));
    return { documents, hashes, idHashes, lengths, ...large } as HandWith<Part>;
  };
}

/** Hands that hold every document which concerns a bucket, in order. */
export async function* handsOf<Part extends 'keys' | 'sketches'>(
  bucket: number,
  part: Part,
  census: Census,
  files: WorkFiles,
): AsyncIterable<HandWith<Part>> {
  const ofShard = await shardHands(census, files);
  const hands: AsyncIterable<[number, HandWith<Part>]> =
    census.groupCount > 0
      ? readAhead(range(census.groupCount), (group) => files.hand(group, bucket).read(), HANDS_READ_AT_ONCE)
      : readAhead(range(shardCountOf(census)), (shard) => ofShard(shard, part), HANDS_READ_AT_ONCE);
  for await (const [, hand] of hands) yield hand;
}
