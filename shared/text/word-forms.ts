// A stemmer joins regular inflections only. The others have stems of their own, and so must be listed.

import { range } from '../math/grouping.ts';
import type { CustomWords } from './language.ts';

const IRREGULAR_PLURALS = 'child children,man men,woman women,foot feet,tooth teeth,mouse mice,wife wives,thief thieves'
  .split(',')
  .map((pair) => pair.split(' '));

/** A user's word, and then those of its forms that a stem may miss. */
export async function formsOf(word: string): Promise<string[]> {
  const lower = word.toLowerCase();
  const isRussian = /^[а-яё]+$/.test(lower);
  const others = isRussian ? await russianForms(word) : IRREGULAR_PLURALS.find((pair) => pair.includes(lower));
  return [...new Set([word, ...(others ?? []).filter((form) => form !== lower)])];
}

/** Of a word with several readings, the one that has it as its dictionary form, or else the likeliest. */
async function russianForms(word: string): Promise<string[]> {
  const { loadParser, writeLike } = await import('./grammar/russian-morphology.ts');
  const known = (await loadParser())(word).filter(({ parser }) => parser === 'Dictionary');
  const parse = known.find((each) => writeLike(word, each.normalize()) === word) ?? known[0];
  return range(parse?.formCnt ?? 0).map((form) => writeLike(word, parse.inflect(form)));
}

/** A user's stop words and synonyms, each in all its forms. */
export async function customWordsOf({ stopWords = [], synonyms = [] }: Partial<CustomWords>): Promise<CustomWords> {
  const inAllForms = async (words: readonly string[]) => (await Promise.all(words.map(formsOf))).flat();
  return { stopWords: await inAllForms(stopWords), synonyms: await Promise.all(synonyms.map(inAllForms)) };
}
