import { PairIndex } from '../math/pair-index.ts';
import { NUMERAL } from './codes.ts';
import { type Forms, formOf } from './forms.ts';
import type { LanguageProfile } from './languages/profile.ts';
import { PROFILES } from './languages/profiles.ts';
import { isNumeral, normalizeWord } from './words.ts';

/** Leftovers of host names and of broken HTML entities, in any language. */
const DEBRIS = 'com org www http https ru cn html htm nbsp quot amp lt gt';

/** A word without the differences that never change its meaning: case, ё for е, the dots of an abbreviation. */
export function fold(word: string): string {
  const lower = word.toLowerCase();
  return /ё|\.|\u0307/.test(lower) ? lower.replaceAll('ё', 'е').replace(/\.|\u0307/g, '') : lower;
}

export function wordSet(...lists: (string | undefined)[]): Set<string> {
  return new Set(lists.flatMap((list) => list?.trim().split(/\s+/).map(fold) ?? []));
}

const casesOf = (word: string) => [word, word[0].toUpperCase() + word.slice(1), word.toUpperCase()];

/** A user's own additions to a language. Each word stands for all that have its stem. */
export interface CustomWords {
  readonly stopWords: readonly string[];
  /** Groups of words that count as the first of their group. */
  readonly synonyms: readonly (readonly string[])[];
}

/** What a process keeps of a language. */
interface Lexicon {
  readonly profile: LanguageProfile;
  readonly stem: (word: string) => string;
  readonly stopWords: Set<string>;
  readonly acronyms: Set<string>;
  readonly connectors: Set<string>;
  readonly nameParts: Set<string>;
  /** As they may be written: in lower case, with a capital and in capitals. */
  readonly negations: Set<string>;
  /** The term of each form that was met lately, or `NO_TERM`. */
  readonly terms: Map<string, string>;
  /** The same for the forms of token shards, by fingerprint, which takes no string to look up. */
  tokens: { readonly index: PairIndex; readonly terms: string[] };
}

const NO_TERM = '';
const MOST_REMEMBERED_FORMS = 500_000;

const noTokens = () => ({ index: new PairIndex(2 ** 15), terms: [] });

/** Reads the words of one language. */
export class Language {
  readonly code: string;
  readonly profile: LanguageProfile;
  /** What stands between the words of a phrase. */
  readonly separator: string;
  /** Its plainest word for "not", if its negations are known. */
  readonly negation?: string;
  readonly #lexicon: Lexicon;
  readonly #ownStopWords: Set<string>;
  readonly #replacements = new Map<string, string>();
  readonly #preferredWords = new Map<string, string>();

  constructor(code: string, lexicon: Lexicon, custom?: CustomWords) {
    this.code = code;
    this.profile = lexicon.profile;
    this.separator = lexicon.profile.unspaced ? '' : ' ';
    [this.negation] = lexicon.negations;
    this.#lexicon = lexicon;
    this.#ownStopWords = new Set(custom?.stopWords.map((word) => fold(normalizeWord(word))));
    const termsOf = (words: readonly string[]) =>
      words.map((word) => this.#analyse(normalizeWord(word))).filter((term) => term !== NO_TERM);
    for (const group of custom?.synonyms ?? []) {
      const terms = termsOf(group);
      for (const term of terms) this.#replacements.set(term, terms[0]);
      this.#preferredWords.set(terms[0], group[0]);
    }
    for (const term of termsOf(custom?.stopWords ?? [])) this.#replacements.set(term, NO_TERM);
  }

  /** A form as a label would show it on its own. */
  spell(form: string): string {
    const { clitic } = this.profile;
    return clitic && form.includes("'") ? form.replace(clitic, '') : form;
  }

  isStopWord(form: string): boolean {
    const word = this.spell(form);
    return this.#isStopWord(word, fold(word));
  }

  /** Whether the user has made it a stop word. */
  isOwnStopWord(form: string): boolean {
    if (this.#ownStopWords.size === 0) return false;
    return this.#ownStopWords.has(fold(form)) || this.#replacements.get(this.#analyse(form)) === NO_TERM;
  }

  isConnector(form: string): boolean {
    return this.#lexicon.connectors.has(fold(form));
  }

  isNegation(form: string): boolean {
    return this.#lexicon.negations.has(form);
  }

  /** What a form without a term counts as where even those count, unless the user has made it a stop word. */
  minorTermOf(form: string): string | undefined {
    const word = fold(form);
    if (this.#ownStopWords.has(word)) return undefined;
    if (isNumeral(form)) return form;
    return this.#analyse(form) === NO_TERM ? word : undefined;
  }

  isNamePart(form: string): boolean {
    return /^\p{Lu}\p{Ll}/u.test(form) && this.#lexicon.nameParts.has(fold(form));
  }

  /** The term that a form counts as. Stop words, numbers and lone letters have none. */
  termOf(form: string): string | undefined {
    const { terms } = this.#lexicon;
    let term = terms.get(form);
    if (term === undefined) {
      if (terms.size === MOST_REMEMBERED_FORMS) terms.clear();
      term = this.#analyse(form);
      terms.set(form, term);
    }
    return this.#replace(term);
  }

  termOfToken(forms: Forms, token: number): string | undefined {
    if (forms.traits[token] & NUMERAL) return undefined;
    if (this.#lexicon.tokens.terms.length === MOST_REMEMBERED_FORMS) this.#lexicon.tokens = noTokens();
    const { index, terms } = this.#lexicon.tokens;
    const number = index.add(forms.fingerprints[2 * token], forms.fingerprints[2 * token + 1]);
    if (number === terms.length) terms.push(this.#analyse(formOf(forms, token)));
    return this.#replace(terms[number]);
  }

  #replace(own: string): string | undefined {
    const term = this.#replacements.size > 0 ? (this.#replacements.get(own) ?? own) : own;
    return term === NO_TERM ? undefined : term;
  }

  /** How the user writes a term that stands for a group of synonyms. */
  preferredWord(term: string): string | undefined {
    return this.#preferredWords.get(term);
  }

  #analyse(form: string): string {
    const word = this.spell(form);
    const folded = fold(word);
    const isWord = /\p{L}.*[\p{L}\p{M}\d]|\d\p{L}|\p{Script=Han}/u.test(folded);
    if (!isWord || this.#isStopWord(word, folded)) return NO_TERM;
    const name = this.profile.nameStem?.exec(word);
    return name ? fold(name[0]) : this.#lexicon.stem(folded);
  }

  #isStopWord(word: string, folded: string): boolean {
    const { stopWords, acronyms } = this.#lexicon;
    return stopWords.has(folded) && !(acronyms.has(folded) && word === word.toUpperCase());
  }
}

const lexicons = new Map<string, Promise<Lexicon>>();

/** A language's stemmer and stop words are loaded once a process. */
export async function loadLanguage(code: string, custom?: CustomWords): Promise<Language> {
  const lexicon = lexicons.get(code) ?? loadLexicon(code, Object.hasOwn(PROFILES, code) ? PROFILES[code] : {});
  lexicons.set(code, lexicon);
  return new Language(code, await lexicon, custom);
}

/** All of a language's stop words, with white space between them. */
export async function stopListOf({ stopList, stopWords = '', connectors = '' }: LanguageProfile): Promise<string> {
  const listed = stopList ? ((await import('stopword'))[stopList] as string[]) : [];
  return `${listed.join(' ')} ${stopWords} ${connectors}`;
}

async function loadLexicon(code: string, profile: LanguageProfile): Promise<Lexicon> {
  let stem = (word: string) => word;
  if (profile.stems) {
    const { createStemmer } = await import('multilingual-stemmer');
    stem = createStemmer(code as import('multilingual-stemmer').IsoCode);
  }
  return {
    profile,
    stem,
    stopWords: wordSet(await stopListOf(profile), DEBRIS),
    acronyms: wordSet(profile.acronyms),
    connectors: wordSet(profile.connectors),
    nameParts: wordSet(profile.nameParts),
    negations: new Set([...wordSet(profile.negations)].flatMap(casesOf)),
    terms: new Map(),
    tokens: noTokens(),
  };
}
