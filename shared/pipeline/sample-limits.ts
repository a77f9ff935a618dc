import type { Options } from './options.ts';

/** A sampled document is cut to its share of the token budget, within these bounds. Its start says most of its subject. */
export const SAMPLED_TOKENS = { least: 380, most: 5000 };
const TOKEN_BUDGET = 2_800_000;

/** A Chinese word makes several cells, so a sample within the token budget can still be more than a fit needs. */
const CELL_BUDGET = 1_500_000;

const TOPICS_ASSUMED = 40;

/** A sample takes documents until it has `most`, or until it has `least` and they fill the token budget. */
export function sampleLimits({ sampleSize, topics }: Options): {
  least: number;
  most: number;
  tokens: number;
  cells: number;
} {
  const budgets = { tokens: TOKEN_BUDGET, cells: CELL_BUDGET };
  if (sampleSize !== undefined) return { least: sampleSize, most: sampleSize, ...budgets };
  const count = topics === 'auto' ? TOPICS_ASSUMED : topics;
  return { least: Math.max(3000, 60 * count), most: Math.max(40_000, 200 * count), ...budgets };
}
