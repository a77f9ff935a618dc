/** The company that a word or phrase keeps, each as a share of its occurrences. */
export interface Usage {
  /** Beside a word that goes with nouns, such as an article. */
  readonly nominal: number;
  /** Beside a word that goes with verbs, such as a pronoun. */
  readonly verbal: number;
  readonly afterTerm: number;
  readonly beforeTerm: number;
  readonly afterNumber: number;
  readonly beforeNumber: number;
  /** Beside the word for "and". */
  readonly coordinated: number;
  /** Written in capitals, with no word of prose near it. */
  readonly amidCapitals: number;
  /** With a capital that its place in the text does not explain. */
  readonly capitalized: number;
  /** Beside another capitalized word in running text. */
  readonly withinName: number;
  /** Named as the source of a report. */
  readonly cited: number;
}

/** For a word that is read out of context. */
export const NO_USAGE: Usage = {
  nominal: 0,
  verbal: 0,
  afterTerm: 0,
  beforeTerm: 0,
  afterNumber: 0,
  beforeNumber: 0,
  coordinated: 0,
  amidCapitals: 0,
  capitalized: 0,
  withinName: 0,
  cited: 0,
};

/** One of the ways in which a corpus writes a word or phrase. */
export interface Spelling {
  readonly words: readonly string[];
  readonly count: number;
  /** The share of its uses that are in titles, where the corpus has much else. */
  readonly inTitles?: number;
  /** Whether its first capital may be no more than a sentence's. */
  readonly onlyOpensSentences?: boolean;
  /** How one of the words is used in the whole corpus. */
  usageOf(word: number): Usage;
}

export interface Reading {
  /** In dictionary form. */
  readonly words: readonly string[];
  /** An action is a verb that also serves as a noun. A phrase is always a name or a noun. */
  readonly role: 'name' | 'noun' | 'action' | 'modifier' | 'verb';
}

/** Whether a corpus has a word in just this form. */
export type Attestation = (word: string) => boolean;

/** What labels need to know of a language's syntax and morphology. */
export interface Grammar {
  /** Reads a word or phrase from its spellings, commonest first. A phrase must be a noun group or a name. */
  read(spellings: readonly Spelling[], usage: Usage): Reading | undefined;
}

export function isCapitalized(word: string): boolean {
  const unit = word.charCodeAt(0);
  return unit < 0x80 ? unit >= 0x41 && unit <= 0x5a : /^\p{Lu}/u.test(word);
}

/** The role of a noun group. */
export function nameOrNoun(words: readonly string[]): Reading {
  return { words, role: isCapitalized(words[words.length - 1]) ? 'name' : 'noun' };
}
