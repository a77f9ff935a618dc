import { withArena, withLastingArena } from '../math/arena.ts';
import { groupIndices } from '../math/grouping.ts';
import { joinTexts, selectTexts, type Texts } from '../text/texts.ts';
import type { Tickets } from './sample-draw.ts';
import type { WorkFiles } from './work-files.ts';

const SHARDS_READ_AT_ONCE = 2;

/** The texts of some documents from any shards, in the order given, each cut to `mostTokens`. */
export async function gatherTexts(
  wanted: Pick<Tickets, 'shards' | 'documents'>,
  mostTokens: number,
  files: WorkFiles,
): Promise<Texts> {
  const { shards } = await files.manifest.read();
  const ranksByShard = groupIndices(wanted.shards, shards.length).filter(({ length }) => length > 0);
  const parts: Texts[] = [];
  for (let first = 0; first < ranksByShard.length; first += SHARDS_READ_AT_ONCE) {
    await withLastingArena(async (arena) => {
      const batch = ranksByShard.slice(first, first + SHARDS_READ_AT_ONCE);
      const sources = await Promise.all(batch.map(([rank]) => files.texts(shards[wanted.shards[rank]]).read(arena)));
      for (const [index, ranks] of batch.entries()) {
        const documents = ranks.map((rank) => wanted.documents[rank]);
        parts.push(selectTexts(sources[index], documents, mostTokens));
      }
    });
  }
  return mergeTexts(parts, ranksByShard.flat());
}

/** Puts the documents of some parts in order, given the rank of each. */
export function mergeTexts(parts: readonly Texts[], ranks: readonly number[]): Texts {
  if (parts.length === 1) return parts[0];
  const order = new Uint32Array(ranks.length);
  for (const [place, rank] of ranks.entries()) order[rank] = place;
  return withArena((arena) => selectTexts(joinTexts(parts, arena), order));
}
