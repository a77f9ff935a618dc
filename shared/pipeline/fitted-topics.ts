import type { Fit } from '../cluster/algorithms/algorithm.ts';
import { dissolveLeftovers } from '../cluster/leftovers.ts';
import { unevenAlternative } from '../cluster/minorities.ts';
import { fileUnderThemes, joinSubclusters, refineBestTree, type TopicTree } from '../cluster/topic-tree.ts';
import { groupIndices, range } from '../math/grouping.ts';
import { type SparseMatrix, selectRows, sumRows } from '../math/sparse-matrix.ts';
import { calibratedRule } from '../model/assignment-rule.ts';
import type { TwoPassRule } from '../model/two-pass-rule.ts';
import type { Options } from './options.ts';
import { hasSoftPass, isDefaultThroughout } from './passes.ts';
import type { FirstPass } from './stages/split.ts';
import type { WorkFiles } from './work-files.ts';

/** What the two passes found in one language. */
export interface Fits {
  readonly themes: Fit;
  /** By theme. */
  readonly topics: readonly Fit[];
  /** From a search that ignored the themes, if there was one. */
  readonly flat: readonly Fit[];
}

export async function readFits(language: number, firstPass: FirstPass, files: WorkFiles): Promise<Fits> {
  const { themes, searches, hasFlatTopics } = firstPass;
  const tasks = range(searches.length).filter((task) => searches[task].language === language);
  return {
    themes: themes[language],
    topics: await Promise.all(tasks.map((task) => files.subclusters(task).read())),
    flat: hasFlatTopics ? [await files.flatTopics(language).read()] : [],
  };
}

/**
 * The themes' subclusters. The default algorithm refines them, and takes the flat search's topics if they fit better.
 * With no count it drops topics of leftovers; with a small one, it may give a minority a topic and a theme of its own.
 */
export function settleTopics(weights: SparseMatrix, { themes, topics, flat }: Fits, options: Options): TopicTree {
  const joined = joinSubclusters(themes, topics);
  if (!isDefaultThroughout(options)) return joined;
  const flatTrees = flat
    .map((topics) => fileUnderThemes(themes, topics))
    .filter(({ themeOfTopic }) => options.themes === 'auto' || new Set(themeOfTopic).size === themes.count);
  const refined = refineBestTree(weights, [joined, ...flatTrees]);
  if (options.topics === 'auto') return dissolveLeftovers(weights, refined);
  const uneven = themes.natural && unevenAlternative(weights, refined, themes.natural);
  return uneven ? { ...uneven, themeOfTopic: range(uneven.count) } : refined;
}

/** Chains each pass's own rule. A pass that brought none gets the bottleneck's. */
export function chainedRule(
  weights: SparseMatrix,
  { themes, topics }: Fits,
  stability: number,
  options: Options,
): TwoPassRule {
  const ruleOf = (fit: Fit, rows: SparseMatrix) =>
    fit.rule ?? calibratedRule(rows, fit, sumRows(rows, groupIndices(fit.assignment, fit.count)), stability);
  const second = groupIndices(themes.assignment, themes.count).map((rows, theme) => ({
    count: topics[theme].count,
    rule: ruleOf(topics[theme], selectRows(weights, rows)),
  }));
  return { kind: 'two-pass', first: ruleOf(themes, weights), second, isSoft: hasSoftPass(options) };
}
