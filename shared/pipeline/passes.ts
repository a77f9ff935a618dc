import { ALGORITHMS, type AlgorithmName, DEFAULT_ALGORITHM } from '../cluster/algorithms/table.ts';
import type { Options } from './options.ts';

const LEVELS = ['themes', 'topics'] as const;

interface Pass {
  readonly algorithm: AlgorithmName;
  readonly count: number | 'auto';
}

/** Each pass's algorithm, and the count that it will look for. Any algorithm can leave a corpus whole. */
export function passesOf({ algorithm, themeAlgorithm, themes, topics }: Options): Record<'themes' | 'topics', Pass> {
  const pass = (algorithm: AlgorithmName, count: Pass['count']): Pass => ({
    algorithm,
    count: ALGORITHMS[algorithm].findsCount && count !== 1 ? 'auto' : count,
  });
  return { themes: pass(themeAlgorithm ?? algorithm, themes), topics: pass(algorithm, topics) };
}

/** Only the default algorithm searches across theme borders, and moves documents over them. */
export function isDefaultThroughout(options: Options): boolean {
  return Object.values(passesOf(options)).every(({ algorithm }) => algorithm === DEFAULT_ALGORITHM);
}

export function hasSoftPass(options: Options): boolean {
  return Object.values(passesOf(options)).some(({ algorithm }) => ALGORITHMS[algorithm].isSoft);
}

/** Says which options had no effect, and why a count is not the one asked for. */
export function passWarnings(options: Options, found: Record<'themes' | 'topics', number>): string[] {
  const passes = passesOf(options);
  const warnings = LEVELS.flatMap((level) => {
    const { algorithm, count } = passes[level];
    if (count !== options[level]) {
      return [
        `${algorithm} finds its own count, so --${level} ${options[level]} is ignored. It found ${found[level]}.`,
      ];
    }
    if (count === 'auto' || count === found[level]) return [];
    const shortage = isDefaultThroughout(options)
      ? 'too few documents differ in their words'
      : `${algorithm} could not tell more apart`;
    const excess = level === 'topics' && found.themes > count ? 'each theme' : 'each language';
    const cause = found[level] < count ? shortage : `${excess} needs its own`;
    return [`Found ${found[level]} ${level} and not the ${count} asked for, because ${cause}.`];
  });
  const isRadiusUsed = LEVELS.some((level) => ALGORITHMS[passes[level].algorithm].takesRadius);
  if (options.radius === undefined || isRadiusUsed) return warnings;
  return [...warnings, `${options.algorithm} has no radius, so --radius is ignored.`];
}

/** Past this many topics a flat search is slow, and a theme's border is a small part of each topic's. */
const MOST_FLAT_TOPICS = 64;

/** Whether the topics are also sought with no regard to themes. */
export function searchesFlat(options: Options): boolean {
  return options.topics !== 'auto' && options.topics <= MOST_FLAT_TOPICS && isDefaultThroughout(options);
}

/** With no count at all, the default algorithm's ensemble for themes is large, and so many tasks each draw a part. */
export function explorerCount(options: Options): number {
  const { themes, topics } = passesOf(options);
  return themes.algorithm === DEFAULT_ALGORITHM && themes.count === 'auto' && topics.count === 'auto' ? 2 : 0;
}
