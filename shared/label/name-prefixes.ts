// The tokenizer knows no language, so it ends a sentence at the dot of "St. Louis". Labels put the name together again.

import { formOf } from '../text/forms.ts';
import { isCapitalized } from '../text/grammar/grammar.ts';
import { fold, wordSet } from '../text/language.ts';
import { SENTENCE_BREAK } from '../text/texts.ts';
import { type Construction, NEARLY_ALWAYS } from './constructions.ts';
import type { Excerpts } from './excerpts.ts';

/** "St", but not the "ft" of a height or the "FT" of a newspaper. */
export function isNamePrefix(word: string, prefixes: ReadonlySet<string>): boolean {
  return word.length <= 3 && /^[A-Z][a-z]/.test(word) && prefixes.has(fold(word));
}

/** Returns a function that finds the abbreviation that nearly always stands before a construction, if one does. */
export function prefixReader({ language, forms, tokens }: Excerpts) {
  const prefixes = wordSet(language.profile.namePrefixes);
  return ({ places }: Construction): string | undefined => {
    if (prefixes.size === 0) return undefined;
    let [found, misses] = ['', 0];
    for (const place of places) {
      const word = formOf(forms, tokens[Math.max(0, place - (tokens[place - 1] === SENTENCE_BREAK ? 2 : 1))]);
      if (isNamePrefix(word, prefixes) && isCapitalized(formOf(forms, tokens[place]))) found = word;
      else if (++misses > (1 - NEARLY_ALWAYS) * places.length) return undefined;
    }
    return found;
  };
}

/** The first word seemed to open a sentence, so it may have lost its capital. */
export function withPrefix(prefix: string, [first, ...rest]: readonly string[]): string[] {
  return [`${prefix}.`, first[0].toUpperCase() + first.slice(1), ...rest];
}
