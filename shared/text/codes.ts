// Numbers that the TypeScript and the AssemblyScript of this folder share, so this file must suit both compilers.

/** Punctuation inside a sentence, or something left out, such as a web address. */
export const PHRASE_BREAK = 0;
export const SENTENCE_BREAK = 1;
/** Stands before and after a document's title, if it has one. */
export const TITLE_MARK = 2;
/** Tokens from here on are words. */
export const FIRST_WORD = 3;

/** Longer runs of letters are encoded data, not words. */
export const LONGEST_WORD = 64;

/** A phone or card number has at least so many digits, with at most so many other units between two of them. */
export const LEAST_DIGITS = 7;
export const LONGEST_DIGIT_GAP = 3;

// What a UTF-16 unit means to the tokenizer. The order lets it test for several classes at once, as a range.
export const UNCLASSIFIED = 0;
export const SPACE = 1;
export const CARRIAGE_RETURN = 2;
export const LINE_FEED = 3;
export const COLON = 4;
export const PUNCTUATION = 5;
export const COMMA = 6;
/** A hyphen or an apostrophe. This and the next three can stand inside a word or an address. */
export const HYPHEN = 7;
export const INNER_PUNCTUATION = 8;
/** This and the next two end a sentence. */
export const DOT = 9;
export const INNER_STOP = 10;
export const OUTER_STOP = 11;
/** May be part of a word, but needs a closer look: an accent to compose, a soft hyphen, half of a surrogate pair. */
export const IRREGULAR = 12;
export const IRREGULAR_LOWER_CASE = 13;
/** This and the next two are plain: letters, digits and marks that normalization leaves alone. */
export const LOWER_CASE = 14;
export const LETTER = 15;
export const ASCII_DIGIT = 16;

// A form's traits, which spare a later stage from reading its spelling. The lowest two bits are its kind.
export const BREAK = 0;
export const PLAIN_WORD = 1;
/** It starts with a capital. */
export const NAME = 2;
/** It starts with a digit. */
export const FIGURE = 3;
export const KIND_BITS = 3;
/** It has only digits and their separators. */
export const NUMERAL = 4;
export const HYPHENATED = 8;
/** So many of the highest bits are a hash of its first letters, whatever their case. */
export const BEGINNING_BITS = 21;

/** The value of a form that counts for nothing. */
export const NO_VALUE = 0;
/** The value of a form that has not been analysed. */
export const UNREAD = -0x80000000;

/** A byline is looked for in so many of a text's first clauses, and has at most so many words. */
export const OPENING_CLAUSES = 3;
export const LONGEST_BYLINE = 4;
/** A hash of a passage's length and first word, of this size, rules most passages out without reading them. */
export const SKETCH_BITS = 16;
