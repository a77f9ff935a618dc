import type { Parse } from 'az';
import { type Attestation, isCapitalized, type Spelling } from './grammar.ts';
import { FROM_CORPUS, isFromCorpus, isGuessed, isProper, type Parser } from './russian-morphology.ts';

const CASES_OF_ENDING: Readonly<Record<string, readonly string[]>> = {
  а: ['gent', 'accs'],
  у: ['datv'],
  ом: ['ablt'],
  е: ['loct'],
};

/**
 * The dictionary guesses wildly at names that it lacks: «Байдена» is a participle to it. Where the corpus has the name
 * without an ending, it is a masculine noun.
 */
export function withCorpusNames(parse: Parser, isAttested: Attestation): Parser {
  return (word) => {
    const parses = parse(word);
    const [, stem, ending] = /^([А-ЯЁ][а-яё]+?[бвгджзклмнпрстфхцчшщ])(а|у|ом|е)$/.exec(word) ?? [];
    if (!stem || !parses.every(isGuessed)) return parses;
    // «Знарка» has lost the vowel of «Знарок».
    const bare = [stem, stem.replace(/к$/, 'ок')].find(isAttested);
    return bare ? CASES_OF_ENDING[ending].map((grammaticalCase) => masculine(bare, grammaticalCase)) : parses;
  };
}

function masculine(bare: string, grammaticalCase: string): Parse {
  const inNominative = () => masculine(bare, 'nomn');
  return {
    tag: {
      POST: 'NOUN',
      NOUN: true,
      masc: true,
      NMbr: 'sing',
      sing: true,
      CAse: grammaticalCase,
      [grammaticalCase]: true,
    },
    score: 1,
    parser: FROM_CORPUS,
    inflect: inNominative,
    normalize: inNominative,
    toString: () => bare.toLowerCase(),
  };
}

/** A name's ending in the nominative, and those of its other cases that show which kind it is. */
const DECLENSIONS: readonly (readonly [RegExp, RegExp])[] = [
  [/(?<=[бвгджзклмнпрстфхцчшщ])$/, /^(?:а|у|ом|ым|ем|е)$/],
  [/а$/, /^(?:ы|и|ой|ей)$/],
  [/[ыи]й$/, /^(?:ого|ому|ым|им|ом)$/],
];

/** Whether a spelling is a name in the nominative, and another is that name with its last word declined. */
export function declinesTo(name: Spelling, other: Spelling, parse: Parser): boolean {
  const { words } = name;
  if (name === other || !words.every(isCapitalized)) return false;
  // «Олимпиад» has no ending, but the dictionary knows it for a plural.
  const own = parse(words[words.length - 1]);
  if (own.length > 0 && own.every((analysis) => !isGuessed(analysis) && analysis.tag.plur)) return false;
  const [text, otherText] = [words.join(' '), other.words.join(' ')];
  const isRegular = DECLENSIONS.some(([ending, oblique]) => {
    const stem = text.replace(ending, '');
    return ending.test(text) && otherText.startsWith(stem) && oblique.test(otherText.slice(stem.length));
  });
  // The dictionary knows places and adjectives: «Газа» is no case of «Газ», and «Крымский» is no name.
  const isKnown = (analysis: Parse) => !isGuessed(analysis) && (analysis.tag.Geox || analysis.tag.ADJF);
  return isRegular && !parse(other.words[words.length - 1]).some(isKnown);
}

/** «Санду» and «Джоли» look like oblique cases, but a name that declines is soon met in another. */
export function isIndeclinable(spellings: readonly Spelling[], parse: Parser): boolean {
  const [{ words, count }] = spellings;
  if (spellings.length > 1 || words.length > 1 || count < 3 || !/^[А-ЯЁ][а-яё]+[^и][уи]$/.test(words[0])) return false;
  return parse(words[0]).every((analysis) => isGuessed(analysis) || analysis.tag.Name || analysis.tag.Surn);
}

/** Whether the dictionary has a capitalized word only as an ordinary one, so that the capital may be a sentence's. */
export function isOrdinaryWord(word: string, parse: Parser): boolean {
  const parses = parse(word);
  const isOrdinary = (analysis: Parse) =>
    !isGuessed(analysis) && !isProper(analysis) && !analysis.tag.Orgn && !isFromCorpus(analysis);
  return isCapitalized(word) && !/.\p{Lu}/u.test(word) && parses.length > 0 && parses.every(isOrdinary);
}
