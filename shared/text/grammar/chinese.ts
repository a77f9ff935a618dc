import { tagChinese } from '../jieba.ts';
import { wordSet } from '../language.ts';
import { english } from '../languages/english.ts';
import type { Grammar, Reading } from './grammar.ts';

/** By the first letters of jieba's tags. */
const ROLES: readonly (readonly [RegExp, Reading['role']])[] = [
  [/^(?:n[rstz]|j|eng|x)/, 'name'],
  [/^(?:n|vn|an|l)/, 'noun'],
  [/^v/, 'action'],
  [/^[abisz]/, 'modifier'],
];

/** From quoted English. In capitals they are names, as "IT" is. */
const ENGLISH_STOP_WORDS = wordSet(english.stopWords);

/** A lone character seldom stands by itself, and a plain English word is a piece of some title or user's name. */
const FRAGMENT = /^(?:.|[a-z]+)$/;

function roleOf(word: string): Reading['role'] | undefined {
  if (!/\p{Script=Han}/u.test(word)) return ENGLISH_STOP_WORDS.has(word) ? undefined : 'name';
  const [tag, ...rest] = tagChinese(word);
  // What the dictionary lacks is mostly a name, unless it begins as a predicate does: 已致, 在售, 获刑.
  if (rest.length > 0) return word.length === 2 && /^[dpv]$/.test(tag) ? 'verb' : 'name';
  return ROLES.find(([tags]) => tags.test(tag))?.[1];
}

export const chineseGrammar: Grammar = {
  read([{ words, usageOf }], usage) {
    const roles = words.map((word, index) => {
      const role = roleOf(word);
      if (role !== 'action') return role;
      const { nominal, verbal, beforeTerm, afterTerm } = usageOf(index);
      // Headlines have few particles to go by, but put a verb between its subject and its object.
      const isPredicate = verbal > nominal + 0.01 || (nominal < 0.05 && beforeTerm > 0.8 && afterTerm > 0.75);
      return word.length === 1 || isPredicate ? 'verb' : role;
    });
    const [role] = roles;
    if (words.length === 1) return role && { words, role: FRAGMENT.test(words[0]) ? 'verb' : role };

    const last = roles[roles.length - 1];
    const isNounGroup = last !== 'modifier' && roles.every((part) => part !== undefined && part !== 'verb');
    return isNounGroup && usage.verbal <= usage.nominal + 0.2 ? { words, role: 'noun' } : undefined;
  },
};
