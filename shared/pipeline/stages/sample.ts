import { range } from '../../math/grouping.ts';
import type { Texts } from '../../text/texts.ts';
import { gatherTexts, mergeTexts } from '../gathering.ts';
import { readAhead } from '../read-ahead.ts';
import { drawnOf } from '../sample-limits.ts';
import { surveyShards } from '../survey.ts';
import { type WorkFiles, workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';
import type { SampleShare } from './collect.ts';

/** Gathers the distinct documents with the lowest lots, in order of lot, so that the sample has no trace of shards. */
export const sample: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  await surveyShards(run, files);
  const [{ groupCount }, tickets] = await Promise.all([files.census.read(), files.tickets.read()]);
  const drawn = drawnOf(tickets, run.options);
  await files.rawSample.write(
    await (groupCount > 0 ? mergeShares(groupCount, files) : gatherTexts(drawn, drawn.tokensEach, files)),
  );
};

async function mergeShares(groupCount: number, files: WorkFiles): Promise<Texts> {
  const shares: SampleShare[] = [];
  for await (const [, share] of readAhead(range(groupCount), (group) => files.sampleShare(group).read()))
    shares.push(share);
  return mergeTexts(
    shares.flatMap(({ texts }) => texts ?? []),
    shares.flatMap(({ ranks }) => [...ranks]),
  );
}
