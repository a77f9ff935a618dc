import { fold, type Language } from '../text/language.ts';
import { wordsOf } from '../text/plain-words.ts';

/** Whether the user has ruled out a label or a heading with these words. */
export type Ban = (words: readonly string[]) => boolean;

/** Rules out whatever has one of the user's stop words or banned labels in it. */
export function banOf(language: Language, bannedLabels: readonly string[]): Ban {
  const termsOf = (words: readonly string[]) => words.flatMap((word) => language.termOf(word) ?? []);
  const bans = bannedLabels.map((label): Ban => {
    const own = wordsOf(label);
    // A label of stop words has no terms to be known by.
    const keysOf = termsOf(own).length > 0 ? termsOf : (words: readonly string[]) => words.map(fold);
    const sequence = ` ${keysOf(own).join(' ')} `;
    return (words) => own.length > 0 && ` ${keysOf(words).join(' ')} `.includes(sequence);
  });
  return (words) => words.some((word) => language.isOwnStopWord(word)) || bans.some((ban) => ban(words));
}
