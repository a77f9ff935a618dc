/** What is particular to one language. Word lists are separated by white space, in lower case. */
export interface LanguageProfile {
  /** Whether Snowball has a stemmer for it. */
  readonly stems?: boolean;
  /** The name of its list in the `stopword` package. */
  readonly stopList?: keyof typeof import('stopword');
  /** Stop words of our own, in addition to `stopList`. */
  readonly stopWords?: string;
  /** Stop words that are names when written in capitals. */
  readonly acronyms?: string;
  /** Words that turn the sense of the next few, the plainest first. */
  readonly negations?: string;
  /** Stop words that may stand inside a phrase, as in "war in Syria". */
  readonly connectors?: string;
  /** Matches a particle that is written as part of a word, as in "l'économie" or "Britain's". */
  readonly clitic?: RegExp;
  /** Matches the stem of a name that the stemmer would cut wrongly. */
  readonly nameStem?: RegExp;
  /** Whether it is written without spaces between words. */
  readonly unspaced?: boolean;
  /** Stop words that can be part of a name when they have a capital, as in "Six Nations". */
  readonly nameParts?: string;
  /** Abbreviations that open a name, as in "St. Louis", though their dot reads as a sentence's end. */
  readonly namePrefixes?: string;
  /** Given names, which alone do not say who is meant. */
  readonly forenames?: string;

  /** Dictionary forms that no label may contain: weekdays, months, reporting verbs, the words of bylines. */
  readonly unfitWords?: string;
  /** Dictionary forms that say too little on their own. */
  readonly vagueWords?: string;
  /** Dictionary forms that name a whole field, as the section headings of a newspaper or a help desk do. */
  readonly subjectWords?: string;
  /** The sections of a newspaper by their headings, each with words that seldom occur in the others. */
  readonly sections?: Readonly<Record<string, string>>;
  /** The heading of what belongs to no section, and what joins two headings. */
  readonly headings?: { readonly miscellany: string; readonly and: string };
  /** Words that show what their neighbours are. A source is the outlet or agency that a report is credited to. */
  readonly cues?: Partial<
    Record<`${'before' | 'after'}${'Nouns' | 'Verbs' | 'Sources'}` | 'numbers' | 'withinNames' | 'conjunctions', string>
  >;
}
