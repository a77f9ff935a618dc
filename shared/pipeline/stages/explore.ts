import { themeSearch } from '../../cluster/counts.ts';
import { drawMembers } from '../../cluster/partition.ts';
import { Random } from '../../math/random.ts';
import { inArena } from '../in-arena.ts';
import { workFiles } from '../work-files.ts';

/** Draws a part of the ensemble from which `split` will settle each language's themes. */
export const explore = inArena(async (run, task, store, arena) => {
  const files = workFiles(run, store);
  for (const language of (await files.corpus.read(arena)).languages.keys()) {
    const weights = await files.matrix(language).read(arena);
    const search = themeSearch(weights.rowCount, run.options.detail);
    await files
      .members(task, language)
      .write(drawMembers(weights, search, new Random(run.options.seed, `explore ${task}`)));
  }
});
