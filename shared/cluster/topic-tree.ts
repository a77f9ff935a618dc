import { withArena } from '../math/arena.ts';
import { groupIndices, range, rankBy } from '../math/grouping.ts';
import type { SparseMatrix } from '../math/sparse-matrix.ts';
import { refineByBottleneck, standingOf } from './bottleneck.ts';
import { type Clustering, overlaps } from './clustering.ts';

/** Topics, each under one of the first pass's themes. */
export interface TopicTree extends Clustering {
  readonly themeOfTopic: readonly number[];
}

/** More sweeps fit the accidents of rare words, and undo what the consensus gained. */
const SWEEPS = 2;

/** Numbers the themes' own clusterings of their rows as one. */
export function joinSubclusters(themes: Clustering, subclusters: readonly Clustering[]): TopicTree {
  const assignment = new Uint32Array(themes.assignment.length);
  const themeOfTopic: number[] = [];
  for (const [theme, rows] of groupIndices(themes.assignment, themes.count).entries()) {
    for (const [i, row] of rows.entries()) assignment[row] = themeOfTopic.length + subclusters[theme].assignment[i];
    themeOfTopic.push(...range(subclusters[theme].count).map(() => theme));
  }
  return { count: themeOfTopic.length, assignment, parents: themeOfTopic, themeOfTopic };
}

/** Puts each topic under the theme that holds most of its rows. The themes did not shape them, so they are no parents. */
export function fileUnderThemes(themes: Clustering, topics: Clustering): TopicTree {
  const shared = overlaps(topics, themes);
  const mainTheme = (topic: number) => rankBy(range(themes.count), (theme) => shared[topic * themes.count + theme])[0];
  return { ...topics, themeOfTopic: range(topics.count).map(mainTheme) };
}

/** Lets rows move among all of each tree's topics, and keeps the tree that then fits best. */
export function refineBestTree(weights: SparseMatrix, trees: readonly TopicTree[]): TopicTree {
  return withArena((arena) => {
    const matrix = arena.hold(weights);
    const refined = trees.map((tree) => refineByBottleneck(matrix, tree, SWEEPS));
    return refined.length === 1 ? refined[0] : rankBy(refined, (tree) => standingOf(matrix, tree).fit)[0];
  });
}
