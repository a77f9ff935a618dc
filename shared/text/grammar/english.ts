import type { Language } from '../language.ts';
import { isPastForm } from './english-verbs.ts';
import { type Grammar, isCapitalized, nameOrNoun, type Reading, type Spelling, type Usage } from './grammar.ts';

const ADVERB = /(?:[^aeiop]|[aeiou][^aeiou]+e|[^aeiou]i)ly$/;
const NOUN_IN_LY = /(?:family|assembly|rally|ally|anomaly|jelly|belly|butterfly|^fly)$/;
const ADJECTIVE = /(?:al|ic|ous|ive|ful|less|[ai]ble|ish|ary|ian|ern|est|ier|ant|ent|lar|(?:in|out)door)$/;
const NATIONALITY = /(?:an|ish|ese|[lqnd]i|ch|ic|al|ern|Swiss|Greek|Soviet|Arab)$/;
export const ORDINAL = /^\d+(?:st|nd|rd|th)$/i;
/** A plain word with a name on each side is mostly a verb. */
const NAME_VERB_NAME = /\b[A-Z]\S* [a-z]+(?:s|ed) [A-Z]/;

/** English marks few word classes, so most of the evidence is the company that a form keeps. */
function roleOf(word: string, { nominal, verbal, beforeTerm, afterTerm }: Usage): Reading['role'] | 'adverb' {
  if (isCapitalized(word)) return beforeTerm > (NATIONALITY.test(word) ? 0.55 : 0.85) ? 'modifier' : 'name';
  if (ADVERB.test(word) && !NOUN_IN_LY.test(word)) return 'adverb';
  if (isPastForm(word)) return nominal > verbal && beforeTerm > 0.6 ? 'modifier' : 'verb';
  // What follows another term and is not itself followed by one mostly ends a noun group.
  if (verbal > nominal + 0.1 * afterTerm + 0.05) return 'verb';
  if (beforeTerm > (ADJECTIVE.test(word) ? 0.55 : 0.85) && !/[^su]s$/.test(word)) return 'modifier';
  return word.endsWith('ing') && verbal > nominal / 3 ? 'action' : 'noun';
}

/** Headlines tell in the present tense what the text tells in the past, so "sells" keeps to them, and "sales" does not. */
function isHeadlineVerb({ words, inTitles = 0 }: Spelling, index: number, { nominal }: Usage): boolean {
  return inTitles > 0.75 && nominal < 0.35 && /^[a-z]+[^su]s$/.test(words[index]);
}

/** "Airlines" may outnumber "airline", but only as the end of names. */
function onlyEndsNames({ words, usageOf }: Spelling): boolean {
  return /^\p{Lu}\p{Ll}/u.test(words[0]) && usageOf(0).afterTerm > 0.85;
}

/** "moral" can pass for a noun, but not if it often stands before one and "morality" is about as common. */
function yieldsToItsNoun({ words: [word], usageOf }: Spelling, all: readonly Spelling[]): boolean {
  const hasNoun = all.some(({ words, count }) => words[0] === `${word}ity` && count >= all[0].count / 2);
  return hasNoun && ADJECTIVE.test(word) && usageOf(0).beforeTerm > 0.35;
}

export function englishGrammar(language: Language): Grammar {
  return {
    read(spellings, usage) {
      if (spellings[0].words.length === 1) {
        const common = spellings.slice(0, 3);
        const hasPlainWord = common.some(({ words, count }) => !isCapitalized(words[0]) && count > common[0].count / 8);
        const free = hasPlainWord ? common.filter((spelling) => !onlyEndsNames(spelling)) : common;
        const readings = free.flatMap((spelling) => {
          const { words, count, usageOf } = spelling;
          if (count < free[0].count / 2) return [];
          if (yieldsToItsNoun(spelling, free)) return [];
          const role = isHeadlineVerb(spelling, 0, usage) ? 'verb' : roleOf(words[0], usageOf(0));
          return role === 'adverb' ? [] : [{ words, role }];
        });
        return readings.find(({ role }) => role === 'noun' || role === 'name') ?? readings[0];
      }

      const [{ usageOf }] = spellings;
      const words = spellings[0].words.map((word) => (ORDINAL.test(word) ? word.toLowerCase() : word));
      // "Standard and Poor's" is one name, since its parts are seldom apart; "Israel and Syria" are two.
      const joint = words.indexOf('and');
      if (joint > 0 && [joint - 1, joint + 1].every((index) => usageOf(index).coordinated < 0.6)) return undefined;
      if (words.every((word) => isCapitalized(word) || language.isConnector(word))) return nameOrNoun(words);
      if (NAME_VERB_NAME.test(words.join(' '))) return undefined;
      const isNounGroup = words.every((word, index) => {
        if (language.isConnector(word)) return true;
        const role = roleOf(word, usageOf(index));
        const isLast = index === words.length - 1;
        if (role === 'adverb' || (!isLast && isHeadlineVerb(spellings[0], index, usage))) return false;
        // "tax cuts" and "interest rate rise" end in what is mostly a verb elsewhere.
        if (role === 'verb') return !isPastForm(word) && usage.nominal > 0.4 + usage.verbal;
        // "2nd quarter" is whole, though it mostly stands before another noun.
        if (isLast && ORDINAL.test(words[index - 1])) return !ADJECTIVE.test(word);
        if (isLast) return usage.beforeTerm < (role === 'modifier' ? 0.4 : 0.8);
        return role !== 'modifier' || !language.isConnector(words[index + 1]);
      });
      return isNounGroup && usage.verbal <= usage.nominal + 0.3 ? nameOrNoun(words) : undefined;
    },
  };
}
