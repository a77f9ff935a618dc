// Stop words, numbers and negated words say nothing of a subject, but "not good" or "error 404" can decide a category.
// They are all counted, and only those that the labels speak for are kept.

import { logLikelihood } from '../math/contingency.ts';
import { IntegerList } from '../math/integer-list.ts';
import { selectColumns } from '../math/sparse-matrix.ts';
import { featuresOfToken } from '../text/features.ts';
import { type Forms, formOf } from '../text/forms.ts';
import type { Language } from '../text/language.ts';
import { countTexts, FIRST_WORD, type Texts } from '../text/texts.ts';
import { presenceOf, sumByCategory } from './category-sums.ts';
import type { Examples } from './examples.ts';

const MINOR = '~';
const NEGATED = '!';
/** A negation reaches so many words, as in "not very good", or up to a break. */
const NEGATED_WORDS = 3;
/** Dunning's G² at p = 0.001, and how many times as common a term must be inside some category as outside it. */
const TELLING = { statistic: 10.83, ratio: 1.5 };

export const isMinor = (feature: string) => feature[0] === MINOR || feature[0] === NEGATED;

/** Like `featuresOfToken`, but a stop word or a number has one too. */
export function featuresOfAnyWord(forms: Forms, token: number, language: Language): string[] {
  const features = featuresOfToken(forms, token, language);
  if (features.length > 0 || token < FIRST_WORD) return features;
  const word = language.minorTermOf(formOf(forms, token));
  return word === undefined ? [] : [MINOR + word];
}

export function featuresOfNegatedWord(forms: Forms, token: number, language: Language): string[] {
  return featuresOfAnyWord(forms, token, language)
    .slice(0, 1)
    .map((feature) => NEGATED + feature);
}

/** Each document's words that follow a negation. */
export function negatedWords(texts: Texts, language: Language): Texts {
  const { forms, tokens } = texts;
  const negates = new Uint8Array(forms.length).map((_, token) => Number(language.isNegation(formOf(forms, token))));
  const negated = new IntegerList();
  const offsets = new Uint32Array(texts.offsets.length);
  for (let document = 0, at = 0; document < countTexts(texts); document++) {
    for (const end = texts.offsets[document + 1]; at < end; at++) {
      if (!negates[tokens[at]]) continue;
      // A document ends in a break.
      for (let next = at + 1; next <= at + NEGATED_WORDS && tokens[next] >= FIRST_WORD; next++)
        negated.push(tokens[next]);
    }
    offsets[document + 1] = negated.length;
  }
  return { forms, tokens: negated.view(), offsets };
}

/** Those of the given columns that mark no category of the examples. */
export function idleColumns(examples: Examples, minor: readonly number[]): Set<number> {
  const rows = presenceOf(selectColumns(examples.rows, minor));
  const { inside, overall, sizes, documents } = sumByCategory({ ...examples, rows });
  const marks = (place: number, category: number) => {
    const own = inside[place * sizes.length + category];
    const table = {
      inside: own,
      insideTotal: sizes[category],
      outside: overall[place] - own,
      outsideTotal: documents - sizes[category],
    };
    const isCommoner = own * table.outsideTotal > TELLING.ratio * table.outside * table.insideTotal;
    return isCommoner && logLikelihood(table) >= TELLING.statistic;
  };
  return new Set(minor.filter((_, place) => !sizes.some((_, category) => marks(place, category))));
}
