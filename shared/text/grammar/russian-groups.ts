import type { Parse, Tag } from 'az';
import { isCapitalized, nameOrNoun, type Reading } from './grammar.ts';
import {
  agrees,
  caseOf,
  isAdjective,
  isFromCorpus,
  isGuessed,
  isProper,
  likelihoodOf,
  nominative,
} from './russian-morphology.ts';

/** One way to read a spelling. */
export interface Guess extends Reading {
  readonly likelihood: number;
}

interface Word {
  readonly text: string;
  readonly parses: readonly Parse[];
  readonly isConnector: boolean;
}

const LEAST_LIKELIHOOD = 0.45;

const textOf = ({ text }: Word) => text;
const hasCapital = ({ text }: Word) => isCapitalized(text);
const isDeclined = ({ parses }: Word) =>
  parses.length > 0 && parses.every((parse) => !isGuessed(parse) && parse.tag.CAse && !parse.tag.nomn);
const guess = (words: readonly string[], likelihood: number): Guess => ({ ...nameOrNoun(words), likelihood });

/** The likeliest analysis of a word that passes a test. */
function fitting({ parses }: Word, test: (tag: Tag) => unknown): Parse | undefined {
  return parses.find((parse) => test(parse.tag) && likelihoodOf(parse, parses) > LEAST_LIKELIHOOD);
}

/**
 * The ways to read words as a noun group: adjectives, their noun, names in apposition, and then a complement. All but
 * the complement go into the nominative.
 */
export function readGroup(words: readonly Word[]): Guess[] {
  const guesses = readForeignName(words);
  // «Канье Уэста» is one name, and not something that belongs to Уэст.
  const isForeignPair = words.length === 2 && words[0].parses.every(isGuessed) && words[1].parses.some(isFromCorpus);
  if (isForeignPair && guesses.length > 0) return guesses;
  for (let head = 0; head < words.length && !words[head].isConnector; head++) {
    if (words[head].parses.length === 0) return [...guesses, ...readIndeclinable(words, head)];
    for (const noun of words[head].parses) if (noun.tag.NOUN) guesses.push(...readAround(noun, words, head));
  }
  return guesses;
}

/** Nothing, or noun groups that each follow a preposition or stand in the genitive. */
function isComplement(words: readonly Word[]): boolean {
  if (words.length === 0) return true;
  const { isConnector } = words[0];
  const inCase = (tag: Tag) => isConnector || caseOf(tag) === 'gent';
  for (let at = isConnector ? 1 : 0; at < words.length; at++) {
    const isNoun = words[at].parses.length === 0 || fitting(words[at], (tag) => tag.NOUN && inCase(tag));
    if (isNoun && isComplement(words.slice(at + 1))) return true;
    if (!fitting(words[at], (tag) => isAdjective(tag) && inCase(tag))) break;
  }
  return false;
}

/** Only the last word of «Крокус Сити Холл» declines. This reading wins when that word is found in several cases. */
function readForeignName(words: readonly Word[]): Guess[] {
  if (!words.every(hasCapital) || words.slice(0, -1).some(isDeclined)) return [];
  const [lead, last] = [words.slice(0, -1).map(textOf), words[words.length - 1]];
  const nouns = last.parses.filter(({ tag }) => tag.NOUN && tag.sing && !tag.Geox);
  return nouns.map((noun) => guess([...lead, nominative(last.text, noun)], 0.55 * likelihoodOf(noun, last.parses)));
}

/** An acronym or a Latin word shows no case, so the adjectives before it must be in the nominative already. */
function readIndeclinable(words: readonly Word[], head: number): Guess[] {
  const hasLead = words.slice(0, head).every((word) => fitting(word, (tag) => isAdjective(tag) && tag.nomn));
  const hasTail = words.slice(head).every(hasCapital) || isComplement(words.slice(head + 1));
  return hasLead && hasTail ? [guess(words.map(textOf), 0.8)] : [];
}

function readAround(noun: Parse, words: readonly Word[], head: number): Guess[] {
  const lead: string[] = [];
  for (const word of words.slice(0, head)) {
    const adjective = fitting(word, (tag) => isAdjective(tag) && agrees(tag, noun.tag));
    if (!adjective) return [];
    lead.push(nominative(word.text, adjective));
  }
  lead.push(nominative(words[head].text, noun));

  let likelihood = likelihoodOf(noun, words[head].parses);
  // «сборной России» is not «сборная Россия».
  if (head > 0 && isProper(noun) && !hasCapital(words[0])) likelihood /= 2;
  if (head === 0 && noun.tag.plur && !noun.tag.Pltm && hasCapital(words[0])) likelihood /= 2;
  const guesses: Guess[] = [];
  for (let rest = words.slice(head + 1); ; rest = rest.slice(1)) {
    const mayBeName = rest.length > 0 && hasCapital(rest[0]);
    const isPersonal = mayBeName && Boolean(noun.tag.Name || noun.tag.Surn);
    // A surname in an oblique case goes with its given name, and is no complement to it.
    const mustAgree = isPersonal && isDeclined(rest[0]);
    // A name that the dictionary lacks more often goes on, as in «Часова Яра», than it takes a complement.
    const doubt = isPersonal ? 0.5 : mayBeName && isFromCorpus(noun) ? 0.9 : 1;
    if (!mustAgree && isComplement(rest)) guesses.push(guess([...lead, ...rest.map(textOf)], doubt * likelihood));
    if (!mayBeName) return guesses;

    const name = noun.tag.anim || hasCapital(words[head]) ? apposition(rest[0], noun.tag, isPersonal) : undefined;
    // A title in apposition, as in «партия Родина», stays in the nominative whatever the case of its noun.
    if (!name && (mustAgree || !isPersonal) && !fitting(rest[0], (tag) => tag.nomn)) return guesses;
    lead.push(name ? nominative(rest[0].text, name) : rest[0].text);
    likelihood *= name ? 0.95 : 0.7;
  }
}

/** A name that declines with its noun. A foreign surname, such as «Каррера», may look like the other gender. */
function apposition(word: Word, noun: Tag, isPersonal: boolean): Parse | undefined {
  return (
    fitting(word, (tag) => tag.NOUN && agrees(tag, noun) && (isPersonal || !tag.Geox)) ??
    fitting(word, (tag) => isPersonal && tag.NOUN && tag.sing && !tag.Surn && caseOf(tag) === caseOf(noun))
  );
}
