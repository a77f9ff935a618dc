import { ALGORITHMS } from '../../cluster/algorithms/table.ts';
import { groupIndices } from '../../math/grouping.ts';
import { Random } from '../../math/random.ts';
import { selectRows } from '../../math/sparse-matrix.ts';
import { inArena } from '../in-arena.ts';
import { workFiles } from '../work-files.ts';

/** The second pass: the topics inside one theme. */
export const subcluster = inArena(async (run, task, store, arena) => {
  const files = workFiles(run, store);
  const { themes, searches } = await files.firstPass.read();
  const { language, theme, ...search } = searches[task];
  const { count, assignment } = themes[language];
  const matrix = await files.matrix(language).read(arena);
  const weights = selectRows(matrix, groupIndices(assignment, count)[theme], matrix);
  const { algorithm, radius, seed } = run.options;
  const cluster = await ALGORITHMS[algorithm].load();
  await files.subclusters(task).write(cluster(weights, { ...search, radius }, new Random(seed, `subcluster ${theme}`)));
});
