import { range } from '../math/grouping.ts';
import type { CountRange } from './clustering.ts';
import type { Cosines } from './consensus.ts';
import type { EFFORTS } from './ensemble.ts';

/** How many clusters to look for. */
export interface Search extends CountRange {
  /** The counts to try, one for each member of an ensemble. */
  readonly tried: readonly number[];
  /** How many times to try them all, each in an embedding of its own. Once, if left out. */
  readonly rounds?: number;
  /** Quick, if left out. */
  readonly effort?: keyof typeof EFFORTS;
  readonly cosines?: Cosines;
  /** Whether to settle the same ensemble with no limit on the count as well. */
  readonly wantsNatural?: boolean;
}

export const DETAILS = { coarse: 0.55, normal: 1, fine: 1.8 };
export type Detail = keyof typeof DETAILS;

/** Few corpora have more natural themes. */
export const HANDFUL = 8;
const MEMBERS = { themes: 48, topics: 16, flat: 33 };
const MOST_AUTOMATIC_THEMES = 100;
/** With one threshold, the seed would decide any merge that falls near it. */
const THEME_COSINES = { least: 0.24, most: 0.36 };
/** Below this many rows, starts differ more and cost less. */
const SMALL_CORPUS = 10_000;

/** Counts spread evenly on a logarithmic scale. Their consensus settles a little below their middle. */
function spread(fewest: number, most: number, members: number): number[] {
  return range(members).map((member) => Math.max(1, Math.round(fewest * (most / fewest) ** (member / (members - 1)))));
}

/** A handful of themes whatever the size, as a newspaper has a handful of sections; fewer only in a small corpus. */
export function themeSearch(rowCount: number, detail: Detail, topicCount?: number): Search {
  const finest = Math.min(18, 0.8 * Math.sqrt(rowCount)) * DETAILS[detail];
  const tried = spread(Math.min(finest, Math.max(2, finest / 4.5)), finest, MEMBERS.themes);
  if (topicCount !== undefined) return { least: 1, most: topicCount, tried, wantsNatural: topicCount < HANDFUL };
  // With no count to go by, everything rests on the themes, and one embedding's accidents would decide too much.
  return {
    least: 1,
    most: MOST_AUTOMATIC_THEMES,
    tried,
    rounds: rowCount < SMALL_CORPUS ? 4 : 2,
    effort: 'steady',
    cosines: THEME_COSINES,
  };
}

/** A theme's topics grow with the root of its size. */
export function topicSearch(rowCount: number, detail: Detail): Search {
  const finest = (1.5 + Math.sqrt(rowCount) / 2.4) * DETAILS[detail];
  return { least: 1, most: rowCount, tried: spread(finest / 3, finest, MEMBERS.topics) };
}

export function exactSearch(count: number, level: keyof typeof MEMBERS): Search {
  return { least: count, most: count, tried: new Array(MEMBERS[level]).fill(count) };
}
