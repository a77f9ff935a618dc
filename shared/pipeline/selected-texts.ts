import type { Arena } from '../math/arena.ts';
import { keepTexts, type Texts } from '../text/texts.ts';
import type { Run } from './run.ts';
import { selects } from './setting-aside.ts';
import type { Shard } from './stages/cut.ts';
import type { WorkFiles } from './work-files.ts';

/** A shard's texts, of which those that the run sets aside are empty. */
export async function selectedTexts(run: Run, shard: Shard, files: WorkFiles, arena?: Arena): Promise<Texts> {
  const texts = await files.texts(shard).read(arena);
  if (!selects(run)) return texts;
  const { hashes } = await files.index(shard).read();
  return keepTexts(texts, (document) => hashes[document] > 0);
}
