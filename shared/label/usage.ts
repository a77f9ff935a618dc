import { formOf } from '../text/forms.ts';
import { isCapitalized, type Usage } from '../text/grammar/grammar.ts';
import { wordSet } from '../text/language.ts';
import { FIRST_WORD, PHRASE_BREAK } from '../text/texts.ts';
import { isNumeral } from '../text/words.ts';
import type { Excerpts } from './excerpts.ts';
import { NO_WORD } from './term-table.ts';

// What a token can show of its neighbour, as bits.
const CUE = {
  beforeNouns: 1,
  afterNouns: 2,
  beforeVerbs: 4,
  afterVerbs: 8,
  beforeSources: 16,
  afterSources: 32,
  numbers: 64,
  withinNames: 128,
  conjunctions: 256,
};
const CAPITALIZED = 512;
const ALL_CAPITALS = 1024;
const READ = 2048;

export const FULL_TRUST = 1;
export const OPENING_TRUST = 0.01;
/** How far a form's capitals can be believed, by where it stands. */
const TRUST = {
  lowerCase: 1.5,
  inSentence: FULL_TRUST,
  afterPunctuation: 0.35,
  inHeading: 0.05,
  opening: OPENING_TRUST,
};

/** Reads how words are used from their neighbours, which costs far less than loading a tagger. */
export class UsageReader {
  readonly #excerpts: Excerpts;
  readonly #cuesOfWord = new Map<string, number>();
  readonly #cuesOfToken: Uint16Array;

  constructor(excerpts: Excerpts) {
    this.#excerpts = excerpts;
    this.#cuesOfToken = new Uint16Array(excerpts.forms.length);
    for (const [list, words] of Object.entries(excerpts.language.profile.cues ?? {})) {
      for (const word of wordSet(words)) {
        this.#cuesOfWord.set(word, (this.#cuesOfWord.get(word) ?? 0) | CUE[list as keyof typeof CUE]);
      }
    }
  }

  /** The usage of the `length` tokens at each of some places. */
  read(places: readonly number[], length: number): Usage {
    const { ids, inTitle } = this.#excerpts;
    let [nominal, verbal, afterTerm, beforeTerm, afterNumber, beforeNumber] = [0, 0, 0, 0, 0, 0];
    let [coordinated, cited, amidCapitals, capitalized, withinName, inHeadings] = [0, 0, 0, 0, 0, 0];
    for (let i = 0; i < places.length; i++) {
      const place = places[i];
      const before = this.#cuesAt(place - 1);
      const after = this.#cuesAt(place + length);
      if (before & CUE.beforeNouns || after & CUE.afterNouns) nominal++;
      else if (before & CUE.beforeVerbs || after & CUE.afterVerbs) verbal++;
      if (ids[place - 1] > NO_WORD) afterTerm++;
      if (ids[place + length] > NO_WORD) beforeTerm++;
      if (before & CUE.numbers) afterNumber++;
      if (after & CUE.numbers) beforeNumber++;
      if ((before | after) & CUE.conjunctions) coordinated++;
      if ((before | this.#cuesAt(Math.max(0, place - 2))) & CUE.beforeSources || after & CUE.afterSources) cited++;

      const own = this.#cuesAt(place);
      if (length === 1 && !(own & (CAPITALIZED | ALL_CAPITALS))) continue;
      if (own & ALL_CAPITALS && !inTitle[place] && this.#isAmidCapitals(place)) amidCapitals++;
      if (this.isNamePart(place)) capitalized++;
      if (this.isWithinName(place, length)) withinName++;
      else if (inTitle[place] && this.trustAt(place) <= TRUST.inHeading) inHeadings++;
    }
    const count = places.length;
    return {
      nominal: nominal / count,
      verbal: verbal / count,
      afterTerm: afterTerm / count,
      beforeTerm: beforeTerm / count,
      afterNumber: afterNumber / count,
      beforeNumber: beforeNumber / count,
      coordinated: coordinated / count,
      amidCapitals: amidCapitals / count,
      capitalized: capitalized / count,
      // Capitals in headings show nothing either way.
      withinName: withinName / Math.max(1, count - inHeadings),
      cited: cited / count,
    };
  }

  trustAt(place: number): number {
    const { tokens, inTitle } = this.#excerpts;
    const cues = this.#cuesAt(place);
    if (!(cues & CAPITALIZED)) return TRUST.lowerCase;
    const isShouted = cues & (this.#cuesAt(place - 1) | this.#cuesAt(place + 1)) & ALL_CAPITALS;
    if (isShouted) return TRUST.opening / 2;
    if (tokens[place - 1] >= FIRST_WORD) return inTitle[place] ? TRUST.inHeading : TRUST.inSentence;
    if (tokens[place - 1] !== PHRASE_BREAK) return TRUST.opening;
    return inTitle[place] ? TRUST.inHeading : TRUST.afterPunctuation;
  }

  /** Whether capitalized words go on from either end of the `length` tokens at a place, as in "Bank of England". */
  isWithinName(place: number, length: number): boolean {
    const [last, next] = [place + length - 1, place + length];
    if (this.#cuesAt(place) & CAPITALIZED && this.isNamePart(place - 1)) return true;
    if (!(this.#cuesAt(last) & CAPITALIZED)) return false;
    return this.isNamePart(this.#cuesAt(next) & CUE.withinNames ? next + 1 : next);
  }

  #isAmidCapitals(place: number): boolean {
    const { tokens } = this.#excerpts;
    for (let at = Math.max(0, place - 2); at <= Math.min(tokens.length - 1, place + 2); at++) {
      if (tokens[at] >= FIRST_WORD && !(this.#cuesAt(at) & (ALL_CAPITALS | CUE.numbers))) return false;
    }
    return true;
  }

  isNamePart(place: number): boolean {
    return this.#excerpts.ids[place] > NO_WORD && this.trustAt(place) === TRUST.inSentence;
  }

  #cuesAt(place: number): number {
    const token = this.#excerpts.tokens[place];
    this.#cuesOfToken[token] ||= READ | this.#cuesOf(formOf(this.#excerpts.forms, token));
    return this.#cuesOfToken[token];
  }

  #cuesOf(form: string): number {
    if (isNumeral(form)) return CUE.numbers;
    if (/^\d+[A-Z][A-Z\d]*$/.test(form)) return ALL_CAPITALS;
    if (!isCapitalized(form)) return this.#cuesOfWord.get(form.replaceAll('ё', 'е')) ?? 0;
    const lower = form.toLowerCase();
    return CAPITALIZED | (form === form.toUpperCase() ? ALL_CAPITALS : 0) | (this.#cuesOfWord.get(lower) ?? 0);
  }
}
