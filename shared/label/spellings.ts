import { formOf } from '../text/forms.ts';
import { isCapitalized, type Spelling, type Usage } from '../text/grammar/grammar.ts';
import { fold } from '../text/language.ts';
import { FIRST_WORD } from '../text/texts.ts';
import type { Concordance } from './concordance.ts';
import type { Construction } from './constructions.ts';
import type { Excerpts } from './excerpts.ts';
import { NO_WORD } from './term-table.ts';
import { FULL_TRUST, OPENING_TRUST, type UsageReader } from './usage.ts';

/** The places where the same tokens stand. */
interface Variant {
  /** The one where capitals tell the most. */
  place: number;
  placeTrust: number;
  count: number;
  inTitles: number;
  trust: number;
}

/** A word as it is to be shown, and a place that has it. */
interface WrittenWord {
  readonly form: string;
  readonly place: number;
}

const PLACES_OF_TERM = 80;
const MOST_SPELLINGS = 4;
/** Factors of the trust in a single word's spelling. */
const WORD_WEIGHTS = { withinName: 0.3, ownCapital: 3, betweenBreaks: 0.2 };
/** A name that has its 's this often, and in this many places, is known by it, as "Moody's" is. */
const OWN_CLITIC = { share: 0.85, places: 8 };

/** Finds out how a corpus writes a construction. */
export class SpellingReader {
  readonly #excerpts: Excerpts;
  readonly #terms: Concordance;
  readonly #reader: UsageReader;
  // By token.
  readonly #usages = new Map<number, Usage>();
  readonly #usualForms = new Map<number, WrittenWord>();
  readonly #folded = new Map<number, string>();

  constructor(excerpts: Excerpts, terms: Concordance, reader: UsageReader) {
    this.#excerpts = excerpts;
    this.#terms = terms;
    this.#reader = reader;
  }

  /** Commonest first. Spellings that differ only in capitals count as one, written as in running text. */
  read({ places, length }: Construction): Spelling[] {
    const groups = new Map<string, Variant>();
    for (const variant of this.#variants(places, length)) {
      let key = this.#foldedAt(variant.place);
      for (let word = 1; word < length; word++) key += ` ${this.#foldedAt(variant.place + word)}`;
      const group = groups.get(key);
      if (!group) groups.set(key, variant);
      else {
        group.count += variant.count;
        group.inTitles += variant.inTitles;
      }
    }
    const commonest = [...groups.values()].sort((a, b) => b.count - a.count).slice(0, MOST_SPELLINGS);
    return commonest.map((variant) => this.#spelling(variant, length, places));
  }

  isAttested(word: string): boolean {
    const { table, language } = this.#excerpts;
    const places = this.#placesOfTerm(table.idOf(language.termOf(word)));
    return places.some((place) => this.#formAt(place) === word);
  }

  /** The most trusted first. */
  #variants(places: readonly number[], length: number): Variant[] {
    const { tokens, inTitle } = this.#excerpts;
    const variants: Variant[] = [];
    for (const place of places) {
      const trust = this.#reader.trustAt(place) * (length === 1 ? this.#weightOfWordAt(place) : 1);
      let index = 0;
      while (index < variants.length && !sameTokens(tokens, place, variants[index].place, length)) index++;
      if (index === variants.length) variants.push({ place, placeTrust: trust, count: 0, inTitles: 0, trust: 0 });
      const variant = variants[index];
      variant.count++;
      variant.inTitles += inTitle[place];
      variant.trust += trust;
      if (trust <= variant.placeTrust) continue;
      variant.place = place;
      variant.placeTrust = trust;
    }
    return variants.sort((a, b) => b.trust - a.trust);
  }

  #weightOfWordAt(place: number): number {
    const { tokens } = this.#excerpts;
    if (this.#reader.trustAt(place) > FULL_TRUST) {
      // The pieces of "comp.os.linux" and "logo.gif" are in lower case whatever they name.
      return tokens[place - 1] < FIRST_WORD && tokens[place + 1] < FIRST_WORD ? WORD_WEIGHTS.betweenBreaks : 1;
    }
    // A longer name's capitals say little of the word on its own.
    if (this.#reader.isWithinName(place, 1)) return WORD_WEIGHTS.withinName;
    // Hasty writers drop a name's capital far more often than they give one to a plain word.
    const isOwn = this.#reader.isNamePart(place) && /^\p{Ll}/u.test(this.#formAt(place - 1));
    return isOwn ? WORD_WEIGHTS.ownCapital : 1;
  }

  #spelling(
    { place, placeTrust, count, inTitles, trust }: Variant,
    length: number,
    places: readonly number[],
  ): Spelling {
    const { ids, language, titleShare } = this.#excerpts;
    const written: WrittenWord[] = [];
    for (let at = place; at < place + length; at++) {
      // "Burns Foods" keeps its capital even where it opens a sentence.
      const opensName = at === place && length > 1 && this.#reader.isNamePart(at + 1);
      const isTrusted = opensName || (at === place ? trust : this.#reader.trustAt(at)) >= FULL_TRUST;
      if (ids[at] < NO_WORD) written.push({ form: this.#formAt(at).toLowerCase(), place: at });
      else written.push(isTrusted ? { form: this.#formAt(at), place: at } : this.#usualForm(at));
    }
    const text = written.map(({ form }) => form).join(' ');
    const bare = language.spell(text);
    const words = (bare !== text && this.#ownsClitic(places, length) ? text : bare).split(' ');
    return {
      words,
      count,
      inTitles: titleShare < 0.5 ? inTitles / count : 0,
      onlyOpensSentences: placeTrust <= OPENING_TRUST,
      usageOf: (word) => this.#usageAt(written[word].place),
    };
  }

  #ownsClitic(places: readonly number[], length: number): boolean {
    const lastWords = places.map((place) => this.#formAt(place + length - 1));
    const marked = lastWords.filter((word) => isCapitalized(word) && /'s$/i.test(word)).length;
    return marked >= Math.max(OWN_CLITIC.places, OWN_CLITIC.share * places.length);
  }

  /** The word of a heading or of a sentence's start, with the capitals that it has elsewhere, or its inflections do. */
  #usualForm(place: number): WrittenWord {
    const { tokens, ids } = this.#excerpts;
    let usual = this.#usualForms.get(tokens[place]);
    if (!usual) {
      const word = this.#foldedAt(place);
      const variants = this.#variants(this.#placesOfTerm(ids[place]), 1);
      const own = variants.find((variant) => this.#foldedAt(variant.place) === word) ?? { place, trust: 0 };
      const isCommonWord = own.trust < FULL_TRUST && !isCapitalized(this.#formAt(variants[0].place));
      const form = this.#formAt(own.place);
      usual = { form: isCommonWord ? form.toLowerCase() : form, place: own.place };
      this.#usualForms.set(tokens[place], usual);
    }
    return usual;
  }

  /** How the form at a place is used in all the excerpts. */
  #usageAt(place: number): Usage {
    const { tokens, ids } = this.#excerpts;
    let usage = this.#usages.get(tokens[place]);
    if (!usage) {
      const places = this.#placesOfTerm(ids[place]).filter((other) => tokens[other] === tokens[place]);
      usage = this.#reader.read(places.length > 0 ? places : [place], 1);
      this.#usages.set(tokens[place], usage);
    }
    return usage;
  }

  #placesOfTerm(term: number): number[] {
    const { offsets } = this.#excerpts;
    const everywhere = { first: 0, end: offsets.length - 1 };
    return term > NO_WORD ? this.#terms.placesOf(term, everywhere, PLACES_OF_TERM) : [];
  }

  #formAt(place: number): string {
    return formOf(this.#excerpts.forms, this.#excerpts.tokens[place]);
  }

  #foldedAt(place: number): string {
    const { tokens, language } = this.#excerpts;
    let folded = this.#folded.get(tokens[place]);
    if (folded === undefined) {
      folded = fold(language.spell(this.#formAt(place)));
      this.#folded.set(tokens[place], folded);
    }
    return folded;
  }
}

function sameTokens(tokens: Uint32Array, a: number, b: number, length: number): boolean {
  for (let i = 0; i < length; i++) if (tokens[a + i] !== tokens[b + i]) return false;
  return true;
}
