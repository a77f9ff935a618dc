import { readFile } from '../../input/reading.ts';
import { withLastingArena } from '../../math/arena.ts';
import { signTexts } from '../../similar/signatures.ts';
import { sourceOf } from '../input-listing.ts';
import { readAhead } from '../read-ahead.ts';
import { TokenShardBuilder } from '../token-shard.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

const FILES_READ_AT_ONCE = 32;

/** Reads a shard's text, once, and writes its token shard, unless an earlier run left that. */
export const tokenize: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const shard = await files.shardPlans.read(task);
  if (await files.wholeIndex(shard).exists()) return;

  const builder = new TokenShardBuilder(run.options);
  if (shard.isPiece) {
    for (const batch of await files.piece(shard.key).read()) builder.add(0, batch);
  } else if (shard.slice) {
    for await (const batch of readFile(sourceOf(shard.inputs[0], store), run.options, shard.slice))
      builder.add(0, batch);
  } else {
    const loads = readAhead(shard.inputs, ({ key, version }) => store.read(key, { version }), FILES_READ_AT_ONCE);
    for await (const [input, bytes] of loads) {
      const source = sourceOf(shard.inputs[input], store, bytes);
      for await (const batch of readFile(source, run.options)) builder.add(input, batch);
    }
  }
  await withLastingArena(async (arena) => {
    const { texts, records, excerpts, versions, index } = builder.finish(arena);
    const { keys, sketches } = signTexts(texts);
    await Promise.all([
      files.bandKeys(shard).write(keys),
      files.sketches(shard).write(sketches),
      files.texts(shard).write(texts),
      files.records(shard).write(records),
      files.excerpts(shard).write(excerpts),
      versions && files.versions(shard).write(versions),
    ]);
    await files.wholeIndex(shard).write(index);
  });
};
