import { ORDINAL } from '../text/grammar/english.ts';
import { isCapitalized, type Spelling, type Usage } from '../text/grammar/grammar.ts';
import { fold, type Language, wordSet } from '../text/language.ts';
import type { Ban } from './bans.ts';
import { isNamePrefix } from './name-prefixes.ts';

/** A would-be label, in dictionary form. */
interface Draft {
  readonly words: readonly string[];
  readonly folded: readonly string[];
  readonly usage: Usage;
  /** The commonest. */
  readonly spelling: Spelling;
}

export type LabelFilter = (draft: Draft) => boolean;

/** "10m", "3rd" and "25-year-old", but not "3G" or "3rd quarter". */
const hasQuantity: LabelFilter = ({ words }) =>
  words.some((word, index) =>
    ORDINAL.test(word) ? index > 0 || words.length === 1 : /^\d[\d.,-]*(?:\p{Ll}|$)/u.test(word),
  );

/** "JSG" and "1D" from a file that was pasted as text. */
const isEncoded: LabelFilter = ({ words, usage }) =>
  usage.amidCapitals > 0.8 &&
  words.every((word) => /^[!-`]+$/.test(word) && !/^[A-Z]*[AEIOU][A-Z]{2,}$|^[A-Z]{2,}[AEIOU][A-Z]+$/.test(word));

/** An outlet or agency: a name that is mostly there to be quoted. */
const isSource: LabelFilter = ({ words, usage, spelling }) =>
  words
    .slice(-spelling.words.length)
    .some((word, index) => !/^\p{Ll}/u.test(word) && Math.max(usage.cited, spelling.usageOf(index).cited) > 0.45);

/** "mln dlrs" and "percent": what mostly follows a number is its unit. */
const isUnit: LabelFilter = ({ usage }) => usage.afterNumber > 0.6;

/** "qtr", "shrs" and "Mthly", but not "NHL". */
const lacksVowels: LabelFilter = ({ words }) =>
  words.some((word) => /^[^aeiouy]{2,}(?:ly)?$/i.test(word) && /^(?:[a-z]|[A-Z][a-z])[a-z]+$/.test(word));

/** "revs": a short word that figures mostly follow heads a row of a table. */
const headsRow: LabelFilter = ({ words, usage }) => usage.beforeNumber > 0.6 && /^[a-z]{2,4}$/.test(words.join(' '));

/** "Cup" and "Motors Corp", where the text has many cups and motor corporations. */
const isPartOfName: LabelFilter = ({ words, usage }) =>
  usage.withinName > 0.7 && (words.length === 1 || words.every(isCapitalized));

/** "European Indoor", where the text mostly goes on to "Championships". */
const isStartOfName: LabelFilter = ({ words, usage }) =>
  words.length > 1 && usage.withinName > 0.4 && usage.beforeTerm > 0.75 && words.every(isCapitalized);

/** What is no label at all, and what is only a poor one. None of it affects clustering. */
export function labelFilters(language: Language, isBanned: Ban) {
  const unfit = wordSet(language.profile.unfitWords);
  const vague = wordSet(language.profile.vagueWords);
  const namePart = wordSet(language.profile.nameParts);
  const hasUnfitWord: LabelFilter = ({ folded, spelling }) =>
    unfit.has(fold(spelling.words.join(''))) || folded.some((word) => unfit.has(word));
  const hasOnlyVagueWords: LabelFilter = ({ folded }) =>
    folded.every((word) => vague.has(word) || language.isConnector(word));
  /** "number of people", "end of season". */
  const hasVagueHead: LabelFilter = ({ words, folded }) =>
    words.length > 2 && vague.has(folded[0]) && !isCapitalized(words[0]) && language.isConnector(words[1]);
  /** "Two men", and "Six" without its "Nations". */
  const hasStrayNamePart: LabelFilter = ({ words, folded, usage }) =>
    folded.some((word) => namePart.has(word)) &&
    (words.length === 1 || !words.every(isCapitalized) || usage.capitalized < 0.3);
  const numbers = wordSet(language.profile.cues?.numbers);
  /** "billion francs". */
  const isAmount: LabelFilter = ({ folded }) => numbers.has(folded[0]);
  const prefixes = wordSet(language.profile.namePrefixes);
  /** "St" and "Mount St", without what follows the dot. */
  const endsInPrefix: LabelFilter = ({ words }) => isNamePrefix(words[words.length - 1], prefixes);
  const forenames = wordSet(language.profile.forenames);
  /** "Frank", but not "a frank answer" or "RAY". */
  const isForename: LabelFilter = ({ words, folded }) =>
    words.length === 1 && forenames.has(folded[0]) && /^\p{Lu}\p{Ll}/u.test(words[0]);
  const anyOf =
    (...filters: LabelFilter[]): LabelFilter =>
    (draft) =>
      filters.some((filter) => filter(draft));
  return {
    rejects: anyOf(
      hasUnfitWord,
      hasQuantity,
      isEncoded,
      hasVagueHead,
      hasStrayNamePart,
      endsInPrefix,
      isSource,
      ({ words }) => isBanned(words),
    ),
    isVague: anyOf(hasOnlyVagueWords, isUnit, isAmount, lacksVowels, headsRow, isPartOfName, isStartOfName, isForename),
  };
}
