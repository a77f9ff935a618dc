import { settleDate } from '../../input/dates.ts';
import { IntegerList } from '../../math/integer-list.ts';
import { PairIndex } from '../../math/pair-index.ts';
import { bucketOf } from '../../similar/buckets.ts';
import { momentOf } from '../../similar/precedence.ts';
import { readAhead } from '../read-ahead.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** For each shard, its documents that a newer row replaces, among those whose keys fall in one bucket. */
export type Superseded = readonly Uint32Array[];

interface Row {
  readonly shard: number;
  readonly document: number;
  readonly moment: number;
  readonly contentHash: number;
}

/** Finds the newest row for each value of the `latestBy` field. Content breaks a tie, as order must not. */
export const supersede: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const [{ shards }, { bucketCount }] = await Promise.all([files.manifest.read(), files.census.read()]);
  const origins = await files.origins.readAll(shards.length);
  const seen = new PairIndex();
  const newest: Row[] = [];
  const superseded = shards.map(() => new IntegerList());
  const enter = (key: number, row: Row) => {
    const number = seen.add(key >>> 0, key / 2 ** 32);
    const holder: Row | undefined = newest[number];
    const wins = !holder || (row.moment - holder.moment || row.contentHash - holder.contentHash) > 0;
    if (wins) newest[number] = row;
    const loser = wins ? holder : row;
    if (loser) superseded[loser.shard].push(loser.document);
  };

  const loads = readAhead(shards, (shard) =>
    Promise.all([files.wholeIndex(shard).read(), files.versions(shard).read()]),
  );
  for await (const [shard, [{ parts }, { keys, dates, contentHashes }]] of loads) {
    let document = 0;
    for (const [part, { documents }] of parts.entries()) {
      for (const end = document + documents; document < end; document++) {
        if (keys[document] === 0 || bucketOf(keys[document], bucketCount) !== task) continue;
        const date = settleDate(dates[document], origins[shard][part].dateOrder);
        const moment = date ? momentOf(date) : Number.MIN_SAFE_INTEGER;
        enter(keys[document], { shard, document, moment, contentHash: contentHashes[document] });
      }
    }
  }
  await files.superseded(task).write(superseded.map((list) => list.view()));
};
