import type { Language } from '../text/language.ts';
import type { Texts } from '../text/texts.ts';
import type { Options } from './options.ts';
import { isDefaultThroughout } from './passes.ts';
import type { Tickets } from './sample-draw.ts';

/** A sampled document is cut to its share of the token budget, within these bounds. Its start says most of its subject. */
export const SAMPLED_TOKENS = { least: 380, most: 5000 };
const TOKEN_BUDGET = 2_800_000;

/** A Chinese word also counts as its characters, so fewer tokens make as large a matrix. */
const UNSPACED_TOKEN_BUDGET = 2_000_000;

/** With a count given, short texts go on gaining from more of them. With none, they only make more topics. */
const MOST_DOCUMENTS = { usual: 40_000, withCount: 150_000 };
const TOPICS_ASSUMED = 40;

/** A sample takes documents until it has `most`, or until it has `least` and they fill the token budget. */
export function sampleLimits(options: Options): { least: number; most: number; tokens: number } {
  const { sampleSize, topics } = options;
  if (sampleSize !== undefined) return { least: sampleSize, most: sampleSize, tokens: TOKEN_BUDGET };
  const count = topics === 'auto' ? TOPICS_ASSUMED : topics;
  const most = topics !== 'auto' && isDefaultThroughout(options) ? MOST_DOCUMENTS.withCount : MOST_DOCUMENTS.usual;
  return { least: Math.max(3000, 60 * count), most: Math.max(most, 200 * count), tokens: TOKEN_BUDGET };
}

/** Those of one language's sampled documents that are fitted on. */
export function fittedDocuments(
  { offsets }: Texts,
  documents: number[],
  language: Language,
  options: Options,
): number[] {
  // With no count given, themes from less of the sample would depend too much on the seed.
  if (!language.profile.unspaced || options.topics === 'auto') return documents;
  const { least } = sampleLimits(options);
  return documents.filter((document, rank) => rank < least || offsets[document] < UNSPACED_TOKEN_BUDGET);
}

/** The tickets that make the sample, and how many tokens of each. */
export function drawnOf({ shards, documents, lengths }: Tickets, options: Options) {
  const limits = sampleLimits(options);
  let size = 0;
  for (let tokens = 0; size < lengths.length && (size < limits.least || tokens < limits.tokens); size++) {
    tokens += Math.min(lengths[size], SAMPLED_TOKENS.least);
  }
  const tokensEach = Math.min(SAMPLED_TOKENS.most, Math.max(SAMPLED_TOKENS.least, Math.floor(limits.tokens / size)));
  return { shards: shards.subarray(0, size), documents: documents.subarray(0, size), tokensEach };
}
