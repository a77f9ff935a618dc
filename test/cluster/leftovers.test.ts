import { expect, it } from 'vitest';
import { dissolveLeftovers } from '../../shared/cluster/leftovers.ts';
import { range } from '../../shared/math/grouping.ts';
import { Random } from '../../shared/math/random.ts';
import { settleTopics } from '../../shared/pipeline/fitted-topics.ts';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { sparseOf } from '../support/matrices.ts';

const [ROWS, WORDS_OF_ROW, COLUMNS] = [60, 6, 3000];

/** Each topic draws its rows' words from a stretch of columns of its own, so a wide stretch makes a loose topic. */
function planted(widths, themeOfTopic = widths.map(() => 0)) {
  const random = new Random(1, widths.join());
  const assignment = Uint32Array.from(range(ROWS * widths.length), (row) => row % widths.length);
  const starts = widths.map((_, topic) => widths.slice(0, topic).reduce((a, b) => a + b, 0));
  const rows = Array.from(assignment, (topic) => {
    const row = new Array(COLUMNS).fill(0);
    for (const _ of range(WORDS_OF_ROW)) row[starts[topic] + random.below(widths[topic])] += 1 / WORDS_OF_ROW;
    return row;
  });
  return { weights: sparseOf(rows), tree: { count: widths.length, assignment, parents: themeOfTopic, themeOfTopic } };
}

it('dissolves a topic whose rows share next to nothing, and leaves the others their rows', () => {
  const { weights, tree } = planted([30, 2000, 30, 30]);
  const { count, assignment, themeOfTopic } = dissolveLeftovers(weights, tree);
  expect([count, themeOfTopic]).toEqual([3, [0, 0, 0]]);
  for (const [row, topic] of tree.assignment.entries()) {
    if (topic === 1) expect(assignment[row]).toBeLessThan(count);
    else expect(assignment[row]).toBe(Math.max(0, topic - 1));
  }
});

it.each([
  ['a real topic among near copies', [6, 6, 6, 60], undefined],
  ['the topics of a corpus where all are loose', [600, 600, 600, 600], undefined],
  ['a theme of broad topics', [30, 30, 30, 600, 600], [0, 0, 0, 1, 1]],
  ["a theme's only topic", [30, 30, 30, 2000], [0, 0, 0, 1]],
])('keeps %s', (_, widths, themeOfTopic) => {
  const { weights, tree } = planted(widths, themeOfTopic);
  expect(dissolveLeftovers(weights, tree)).toBe(tree);
});

it('dissolves nothing where the count is given', () => {
  const { weights, tree } = planted([30, 2000, 30, 30]);
  const fits = { themes: { count: 1, assignment: new Uint32Array(weights.rowCount) }, topics: [tree], flat: [] };
  expect(settleTopics(weights, fits, resolveOptions({})).count).toBe(3);
  expect(settleTopics(weights, fits, resolveOptions({ topics: 4 })).count).toBe(4);
});
