import type { Fit } from '../../cluster/algorithms/algorithm.ts';
import { ALGORITHMS, DEFAULT_ALGORITHM } from '../../cluster/algorithms/table.ts';
import { sizesOf } from '../../cluster/clustering.ts';
import { exactSearch, HANDFUL, type Search, themeSearch, topicSearch } from '../../cluster/counts.ts';
import { unevenAlternative } from '../../cluster/minorities.ts';
import { settle } from '../../cluster/partition.ts';
import { apportion, range } from '../../math/grouping.ts';
import { Random } from '../../math/random.ts';
import { inArena } from '../in-arena.ts';
import { explorerCount, passesOf, searchesFlat } from '../passes.ts';
import { workFiles } from '../work-files.ts';

export interface FirstPass {
  /** By language, over the rows of its matrix. */
  readonly themes: readonly Fit[];
  /** The tasks of `subcluster`. */
  readonly searches: readonly TopicSearch[];
  readonly hasFlatTopics: boolean;
}

export interface TopicSearch extends Search {
  readonly language: number;
  readonly theme: number;
}

/**
 * The first pass: each language's themes, and each theme's share of the topics. Where a second task is due, it seeks
 * the topics with no regard to themes, so that `refine` can check that theme borders cost no quality.
 */
export const split = inArena(async (run, task, store, arena) => {
  const files = workFiles(run, store);
  const { options } = run;
  const sizes = (await files.corpus.read(arena)).languages.map(({ documents }) => documents.length);
  const { themes: first, topics: second } = passesOf(options);
  const algorithm = await ALGORITHMS[first.algorithm].load();
  const topicCounts = second.count === 'auto' ? undefined : apportion(second.count, sizes, sizes);
  const themeCounts = first.count === 'auto' ? undefined : apportion(first.count, sizes, topicCounts ?? sizes);
  const find = async (language: number, search: Search, purpose: string) =>
    algorithm(
      await files.matrix(language).read(arena),
      { ...search, radius: options.radius },
      new Random(options.seed, purpose),
    );

  if (task > 0) {
    for (const [language, count] of topicCounts?.entries() ?? []) {
      await files.flatTopics(language).write(await find(language, exactSearch(count, 'flat'), 'flat'));
    }
    return;
  }

  const freeThemes = async (language: number, topicCount?: number) => {
    const search = themeSearch(sizes[language], options.detail, topicCount);
    const drawn = await Promise.all(range(explorerCount(options)).map((part) => files.members(part, language).read()));
    return drawn.length > 0 ? settle(drawn.flat(), search, sizes[language]) : find(language, search, 'split');
  };
  const givenThemes = async (language: number, count: number) => {
    const even = await find(language, exactSearch(count, 'themes'), 'split');
    if (first.algorithm !== DEFAULT_ALGORITHM || count >= HANDFUL) return even;
    const { natural } = await freeThemes(language, count);
    return (natural && unevenAlternative(await files.matrix(language).read(arena), even, natural)) ?? even;
  };

  const themes: Fit[] = [];
  const searches: TopicSearch[] = [];
  for (const language of sizes.keys()) {
    const topicCount = topicCounts?.[language];
    themes.push(await (themeCounts ? givenThemes(language, themeCounts[language]) : freeThemes(language, topicCount)));

    const themeSizes = sizesOf(themes[language]);
    const shares = topicCount === undefined ? undefined : apportion(topicCount, themeSizes, themeSizes);
    for (const [theme, themeSize] of themeSizes.entries()) {
      searches.push({
        language,
        theme,
        ...(shares ? exactSearch(shares[theme], 'topics') : topicSearch(themeSize, options.detail)),
      });
    }
  }
  await files.firstPass.write({ themes, searches, hasFlatTopics: searchesFlat(options) });
});
