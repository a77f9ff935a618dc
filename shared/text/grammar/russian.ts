import type { Parse } from 'az';
import { rankBy } from '../../math/grouping.ts';
import { fold, type Language } from '../language.ts';
import { type Attestation, type Grammar, isCapitalized, nameOrNoun, type Spelling, type Usage } from './grammar.ts';
import { type Guess, readGroup } from './russian-groups.ts';
import {
  isAdjective,
  isProper,
  likelihoodOf,
  loadParser,
  nominative,
  type Parser,
  writeLike,
} from './russian-morphology.ts';
import { declinesTo, isIndeclinable, isOrdinaryWord, withCorpusNames } from './russian-names.ts';

/** A spelling much rarer than the commonest cannot turn the vote, so it is not worth parsing. */
const LEAST_VOTE = 0.15;
/** A dictionary form that the corpus has is safer than one that was only derived, above all for a name. */
const ATTESTED = { name: 2, other: 1.05 };
/** A group that only ever follows another word, and never in dictionary form, is the tail of a longer one. */
const ALWAYS_GOVERNED = 0.85;

/**
 * One spelling is often ambiguous: «Шипулина» may be a woman or a man in the genitive. So every spelling votes for
 * each dictionary form that it could come from, and the form that explains most of them wins.
 */
export async function russianGrammar(language: Language, isAttested: Attestation): Promise<Grammar> {
  const parse = withCorpusNames(await loadParser(), isAttested);
  const remembered = new Map<string, Map<string, Guess>>();
  const guessesOf = ({ words }: Spelling) => {
    let guesses = remembered.get(words.join(' '));
    if (!guesses) {
      guesses = likeliest(
        words.length === 1
          ? readWord(words, parse)
          : readGroup(words.map((text) => ({ text, parses: parse(text), isConnector: language.isConnector(text) }))),
      );
      remembered.set(words.join(' '), guesses);
    }
    return guesses;
  };
  return {
    read(spellings, usage) {
      if (isIndeclinable(spellings, parse)) return nameOrNoun(spellings[0].words);
      const attested = new Set(spellings.map(({ words }) => fold(words.join(' '))));

      const votes = new Map<string, number>();
      let best: { key: string; guess: Guess; votes: number } | undefined;
      for (const spelling of spellings.filter(({ count }) => count >= LEAST_VOTE * spellings[0].count)) {
        for (const [key, guess] of withDeclined(guessesOf(spelling), spelling, spellings, parse)) {
          const bonus = attested.has(key) ? ATTESTED[isCapitalized(guess.words[0]) ? 'name' : 'other'] : 1;
          const total = (votes.get(key) ?? 0) + spelling.count * guess.likelihood * bonus;
          votes.set(key, total);
          if (!best || total > best.votes) best = { key, guess: best?.key === key ? best.guess : guess, votes: total };
        }
      }
      if (!best || best.votes < 0.25 * spellings[0].count) return undefined;
      const { words, role } = best.guess;
      const isTail = words.length > 1 && usage.afterTerm > ALWAYS_GOVERNED && !attested.has(best.key);
      if (isTail && !isCapitalized(words[0])) return undefined;
      if (words.length > 1 && !spellings.some(hasOwnCapital)) {
        // «Глава Гагаузии» loses its capital, but an adjective before a name is part of it: «Новая Зеландия».
        const isPlainNoun = isOrdinaryWord(words[0], parse) && parse(words[0])[0].tag.NOUN;
        if (isPlainNoun) return nameOrNoun(words.with(0, words[0].toLowerCase()));
      }
      if (role === 'name' && words.length === 1 && usage.beforeTerm > 0 && isOrdinaryWord(words[0], parse)) {
        const { capitalized, afterTerm } = spellings[0].usageOf(0);
        // It only ever opens a sentence.
        if (capitalized === 0 && afterTerm === 0) {
          const plain = readWord([words[0].toLowerCase()], parse);
          return rankBy(plain, ({ likelihood }) => likelihood)[0];
        }
      }
      const people = role === 'noun' && words.length === 1 ? peopleCalled(words[0], parse) : undefined;
      if (people)
        return usage.beforeTerm > 0.5 && hasAdjective(spellings, parse)
          ? { words, role: 'modifier' }
          : nameOrNoun([people]);
      return { words, role: words.length === 1 && isForename(parse(words[0]), usage) ? 'modifier' : role };
    },
  };
}

function hasOwnCapital({ words, onlyOpensSentences }: Spelling): boolean {
  return isCapitalized(words[0]) && !onlyOpensSentences;
}

/** A given name is no label without the surname after it, or the title before. «Спартак» stands alone, and is one. */
function isForename(parses: readonly Parse[], { beforeTerm, afterTerm }: Usage): boolean {
  const names = parses.filter(({ tag }) => tag.Name).length;
  return names > 0 && (beforeTerm > 0.8 || (afterTerm > 0.8 && names === parses.length));
}

/** The plural of a noun for a person that is also an adjective. Alone, «военный» reads as half a phrase. */
function peopleCalled(word: string, parse: Parser): string | undefined {
  const parses = parse(word);
  const noun = parses.find(({ tag }) => tag.NOUN && tag.anim && tag.masc && tag.sing);
  return noun && parses.some(({ tag }) => isAdjective(tag))
    ? writeLike(word, noun.inflect(['plur', 'nomn']))
    : undefined;
}

/** Whether some spelling of a word cannot be a noun, as «военная» cannot. */
function hasAdjective(spellings: readonly Spelling[], parse: Parser): boolean {
  return spellings.some(({ words }) => !parse(words[0]).some(({ tag }) => tag.NOUN));
}

/** The dictionary misreads many names, so a spelling also votes for any other that it is a regular case of. */
function withDeclined(
  guesses: Map<string, Guess>,
  spelling: Spelling,
  spellings: readonly Spelling[],
  parse: Parser,
): Map<string, Guess> {
  if (spellings.length === 1 || !spelling.words.every(isCapitalized)) return guesses;
  const names = spellings.filter((name) =>
    (name === spelling ? spellings : [spelling]).some((other) => declinesTo(name, other, parse)),
  );
  if (names.length === 0) return guesses;
  return likeliest([...guesses.values(), ...names.map(({ words }) => ({ ...nameOrNoun(words), likelihood: 1 }))]);
}

function likeliest(guesses: readonly Guess[]): Map<string, Guess> {
  const best = new Map<string, Guess>();
  for (const guess of guesses) {
    const key = fold(guess.words.join(' '));
    if (guess.likelihood > (best.get(key)?.likelihood ?? 0)) best.set(key, guess);
  }
  return best;
}

function readWord(words: readonly string[], parse: Parser): Guess[] {
  const [word] = words;
  const parses = parse(word);
  if (parses.length === 0) return [{ ...nameOrNoun(words), likelihood: 1 }];
  return parses.flatMap((analysis): Guess[] => {
    const { tag } = analysis;
    const likelihood = likelihoodOf(analysis, parses);
    // A capital speaks against a plural, and for «Газа» against «газ».
    const isOdd =
      isCapitalized(word) && ((tag.plur && !tag.Pltm) || (!isProper(analysis) && parses.some(({ tag }) => tag.Geox)));
    if (tag.NOUN) return [{ ...nameOrNoun([nominative(word, analysis)]), likelihood: likelihood * (isOdd ? 0.4 : 1) }];
    const role = tag.ADJF || tag.ADJS ? 'modifier' : 'verb';
    if (role === 'verb' && !(tag.VERB || tag.INFN || tag.PRTF || tag.PRTS || tag.GRND)) return [];
    // A name that the dictionary lacks may look like any part of speech.
    const doubt = isCapitalized(word) ? 0.4 : 0.8;
    const lemma = tag.Anum ? analysis.inflect(['Anum', 'masc', 'nomn']) : analysis.normalize();
    return [{ words: [writeLike(word, lemma)], role, likelihood: doubt * likelihood }];
  });
}
