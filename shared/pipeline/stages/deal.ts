import { range, sum } from '../../math/grouping.ts';
import { rowsByBucket } from '../../similar/buckets.ts';
import { copyText, SKETCH_WORDS } from '../../similar/near-duplicates.ts';
import { BANDS } from '../../similar/signature-layout.ts';
import { shardsOfGroup } from '../census.ts';
import { type Hand, shardHands } from '../hands.ts';
import { inParallel } from '../in-parallel.ts';
import { readAhead } from '../read-ahead.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

interface Source {
  readonly hand: Hand;
  /** By bucket. */
  readonly rows: readonly Uint32Array[];
}

const HANDS_WRITTEN_AT_ONCE = 3;

/** Gives each bucket the documents of one group of shards that concern it. */
export const deal: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const census = await files.census.read();
  const ofShard = await shardHands(census, files);
  const sources: Source[] = [];
  for await (const [, hand] of readAhead(shardsOfGroup(task, census), (shard) => ofShard(shard, 'keys', 'sketches'))) {
    sources.push({ hand, rows: rowsByBucket(hand, census.bucketCount).map((rows) => Uint32Array.from(rows)) });
  }
  const write = (bucket: number) => files.hand(task, bucket).write(handFor(bucket, sources));
  await inParallel(range(census.bucketCount), write, HANDS_WRITTEN_AT_ONCE);
};

function handFor(bucket: number, sources: readonly Source[]): Hand {
  const size = sum(sources.map(({ rows }) => rows[bucket].length));
  const dealt: Hand = {
    documents: new Uint32Array(size),
    hashes: new Float64Array(size),
    idHashes: new Float64Array(size),
    lengths: new Uint32Array(size),
    keys: new Uint32Array(size * BANDS),
    sketches: new Int32Array(size * SKETCH_WORDS),
  };
  let at = 0;
  for (const { hand, rows } of sources) {
    for (const row of rows[bucket]) {
      copyText(hand, row, dealt, at);
      dealt.idHashes[at] = hand.idHashes[row];
      for (let band = 0; band < BANDS; band++) dealt.keys[at * BANDS + band] = hand.keys[row * BANDS + band];
      at++;
    }
  }
  return dealt;
}
