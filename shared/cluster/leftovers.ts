// The bottleneck favours equal sizes, so documents that resemble nothing gather in a topic of their own, around
// whatever small subject it began with. No name fits such a topic.

import { withArena } from '../math/arena.ts';
import { groupIndices, indicesWhere, median, pick } from '../math/grouping.ts';
import { firstRows, type SparseMatrix, sumRows, unitLengthRows } from '../math/sparse-matrix.ts';
import { refineByBottleneck, UNPLACED } from './bottleneck.ts';
import type { TopicTree } from './topic-tree.ts';

/**
 * Leftovers are less alike than this, and than this share of the middle topic of their theme and of the corpus. So a
 * theme of broad subjects keeps them, and so does a corpus where the other topics are near copies.
 */
const MOST_LIKENESS = { absolute: 0.035, ofMedian: 0.45 };
/** For each topic, on average. */
const ROWS_JUDGED = 100;

/** Drops the topics whose rows have too little in common, and gives those rows to the nearest of the others. */
export function dissolveLeftovers(weights: SparseMatrix, tree: TopicTree): TopicTree {
  const likeness = likenessOf(firstRows(weights, ROWS_JUDGED * tree.count), tree);
  const usual = median(likeness);
  const usualInTheme = groupIndices(tree.themeOfTopic, Math.max(...tree.themeOfTopic) + 1).map((topics) =>
    Math.min(usual, median(topics.map((topic) => likeness[topic]))),
  );
  const kept = indicesWhere(
    tree.count,
    (topic) =>
      likeness[topic] >=
      Math.min(MOST_LIKENESS.absolute, MOST_LIKENESS.ofMedian * usualInTheme[tree.themeOfTopic[topic]]),
  );
  if (kept.length === tree.count) return tree;

  const numbers = new Uint32Array(tree.count).fill(UNPLACED);
  for (const [number, topic] of kept.entries()) numbers[topic] = number;
  const themeOfTopic = kept.map((topic) => tree.themeOfTopic[topic]);
  const start = { count: kept.length, assignment: pick(numbers, tree.assignment), parents: themeOfTopic, themeOfTopic };
  // With more sweeps, the leftovers would take over the next weakest topic.
  return refineByBottleneck(weights, start, 1);
}

/** For each topic, the mean cosine between two of its rows, less that between one of them and a row outside. */
function likenessOf(weights: SparseMatrix, { count, assignment }: TopicTree): number[] {
  const groups = groupIndices(assignment.subarray(0, weights.rowCount), count);
  return withArena((arena) => {
    const { offsets, columns, values } = sumRows(unitLengthRows(arena.hold(weights)), groups);
    const totals = new Float64Array(weights.columnCount);
    for (let cell = 0; cell < values.length; cell++) totals[columns[cell]] += values[cell];
    return groups.map(({ length: rows }, topic) => {
      // Too few to judge, so it stays.
      if (rows < 2) return 1;
      let [within, across] = [0, 0];
      for (let cell = offsets[topic]; cell < offsets[topic + 1]; cell++) {
        within += values[cell] * values[cell];
        across += values[cell] * (totals[columns[cell]] - values[cell]);
      }
      // For n unit vectors, |Σv|² − n is the sum of the cosines of all n(n − 1) ordered pairs.
      return Math.max(0, ((within - rows) / (rows - 1) - across / Math.max(1, weights.rowCount - rows)) / rows);
    });
  });
}
