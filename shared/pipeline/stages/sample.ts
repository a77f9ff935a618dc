import { gatherTexts } from '../gathering.ts';
import type { Options } from '../options.ts';
import type { Tickets } from '../sample-draw.ts';
import { SAMPLED_TOKENS, sampleLimits } from '../sample-limits.ts';
import { surveyShards } from '../survey.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** Gathers the distinct documents with the lowest lots, in order of lot, so that the sample has no trace of shards. */
export const sample: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  await surveyShards(run, files);
  const tickets = await files.tickets.read();
  const { size, tokensEach } = sampleSize(tickets, run.options);
  const drawn = { shards: tickets.shards.subarray(0, size), documents: tickets.documents };
  await files.rawSample.write(await gatherTexts(drawn, tokensEach, files));
};

function sampleSize({ lengths }: Tickets, options: Options): { size: number; tokensEach: number } {
  const limits = sampleLimits(options);
  let size = 0;
  for (let tokens = 0; size < lengths.length && (size < limits.least || tokens < limits.tokens); size++) {
    tokens += Math.min(lengths[size], SAMPLED_TOKENS.least);
  }
  const share = Math.floor(limits.tokens / size);
  return { size, tokensEach: Math.min(SAMPLED_TOKENS.most, Math.max(SAMPLED_TOKENS.least, share)) };
}
