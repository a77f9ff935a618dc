import { fold, type Language } from '../text/language.ts';
import { wordsOf } from '../text/plain-words.ts';
import { formsOf } from '../text/word-forms.ts';
import type { LabelOptions } from './methods.ts';

/** Whether the user has ruled out a label or a heading with these words. */
export type Ban = (words: readonly string[]) => boolean;

/** Rules out whatever has one of the user's stop words or banned labels in it, even beside a hyphen. */
export async function banOf(language: Language, { bannedLabels = [], stopWords = [] }: LabelOptions): Promise<Ban> {
  // A lone character is a part of too many words that have nothing to do with it.
  const labels = [...bannedLabels, ...stopWords.filter((word) => /\p{Script=Han}{2}/u.test(word))];
  const bans = await Promise.all(labels.map((label) => banOfLabel(language, label)));
  const holds: Ban = (words) => words.some((word) => language.isOwnStopWord(word)) || bans.some((ban) => ban(words));
  return (words) =>
    holds(words) || (words.some((word) => word.includes('-')) && holds(words.flatMap((word) => word.split('-'))));
}

async function banOfLabel(language: Language, label: string): Promise<Ban> {
  const own = wordsOf(label);
  // Where no spaces are written, the tokenizer may take a banned word for a part of a longer one.
  if (/\p{Script=Han}/u.test(label)) return (words) => fold(words.join('')).includes(fold(own.join('')));
  const hasTerm = (word: string) => language.termOf(word) !== undefined;
  // Stop words are passed over, unless the label has no others.
  const keptOf = (words: readonly string[]) => (own.some(hasTerm) ? words.filter(hasTerm) : words);
  const keyOf = (word: string) => language.termOf(word) ?? fold(word);
  const places = await Promise.all(keptOf(own).map(async (word) => new Set((await formsOf(word)).map(keyOf))));
  return (words) => {
    const keys = keptOf(words).map(keyOf);
    return places.length > 0 && keys.some((_, start) => places.every((place, at) => place.has(keys[start + at])));
  };
}
