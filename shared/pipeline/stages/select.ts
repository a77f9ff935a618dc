import { windowFilter } from '../../history/window.ts';
import { settleDate } from '../../input/dates.ts';
import { range } from '../../math/grouping.ts';
import { readAhead } from '../read-ahead.ts';
import { setAside } from '../setting-aside.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** Gives the run an index of its own, where documents that are outside the window or superseded are set aside. */
export const select: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const [shard, origins] = await Promise.all([files.shardPlans.read(task), files.origins.read(task)]);
  const [index, { dates }] = await Promise.all([files.wholeIndex(shard).read(), files.records(shard).read()]);
  const exclusionOf = windowFilter(run.options);
  let document = 0;
  for (const [part, { documents }] of index.parts.entries()) {
    for (const end = document + documents; document < end; document++) {
      const exclusion = exclusionOf(settleDate(dates[document], origins[part].dateOrder));
      if (exclusion) setAside(index, document, exclusion);
    }
  }
  const buckets = run.options.latestBy === undefined ? [] : range((await files.census.read()).bucketCount);
  for await (const [, superseded] of readAhead(buckets, (bucket) => files.superseded(bucket).read())) {
    for (const older of superseded[task]) {
      setAside(index, older, 'superseded');
      // Its id is expected to repeat, and needs no warning.
      index.idHashes[older] = 0;
    }
  }
  await files.index(shard).write(index);
};
