import { indicesWhere, pick } from '../../math/grouping.ts';
import type { Texts } from '../../text/texts.ts';
import { shardsOfGroup } from '../census.ts';
import { gatherTexts } from '../gathering.ts';
import { drawnOf } from '../sample-limits.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

export interface SampleShare {
  /** Each document's place in the sample. */
  readonly ranks: Uint32Array;
  /** Left out if there are none. */
  readonly texts?: Texts;
}

/** Gathers the sampled documents of one group of shards, so that no task reads all the tokens. */
export const collect: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const [census, tickets] = await Promise.all([files.census.read(), files.tickets.read()]);
  const { shards, documents, tokensEach } = drawnOf(tickets, run.options);
  const own = new Set(shardsOfGroup(task, census));
  const ranks = new Uint32Array(indicesWhere(shards.length, (rank) => own.has(shards[rank])));
  const wanted = { shards: pick(shards, ranks), documents: pick(documents, ranks) };
  await files
    .sampleShare(task)
    .write({ ranks, texts: ranks.length > 0 ? await gatherTexts(wanted, tokensEach, files) : undefined });
};
