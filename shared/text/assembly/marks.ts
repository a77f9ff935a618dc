// Tells from the classes of sixteen units at once which belong to words, which make breaks, and which are in doubt.

import {
  ASCII_DIGIT,
  CARRIAGE_RETURN,
  COLON,
  COMMA,
  DOT,
  HYPHEN,
  INNER_STOP,
  IRREGULAR,
  IRREGULAR_LOWER_CASE,
  LETTER,
  LINE_FEED,
  LOWER_CASE,
  OUTER_STOP,
} from '../codes';

/** The marks of a unit between words, as bits. */
export const BREAKS_PHRASE: u8 = 1;
export const BREAKS_SENTENCE: u8 = 2;

// @inline
function is(classes: v128, wanted: i32): v128 {
  return i8x16.eq(classes, i8x16.splat(<i8>wanted));
}

// @inline
function isFrom(classes: v128, first: i32): v128 {
  return i8x16.gt_s(classes, i8x16.splat(<i8>(first - 1)));
}

// @inline
function isBetween(classes: v128, first: i32, last: i32): v128 {
  return v128.andnot(isFrom(classes, first), isFrom(classes, last + 1));
}

/**
 * Writes the marks of the sixteen units whose classes are at an address. Returns a bit for each that is in a word, and
 * above those a bit for each that only the full rules can read, as in `U.S.`, `example.org` and `http://`.
 */
// @inline
export function markSixteen(classes: usize, marks: usize): u32 {
  const before = v128.load(classes - 1);
  const own = v128.load(classes);
  const next = v128.load(classes, 1);
  const followsWord = isFrom(before, LOWER_CASE);

  // As in `isn't`, `COVID-19` and `1,000`.
  const joinsLetters = v128.and(is(own, HYPHEN), v128.and(followsWord, isFrom(next, LOWER_CASE)));
  const amidDigits = v128.and(is(before, ASCII_DIGIT), is(next, ASCII_DIGIT));
  const joins = v128.or(joinsLetters, v128.and(amidDigits, v128.or(is(own, DOT), is(own, COMMA))));
  const inWord = v128.or(isFrom(own, LOWER_CASE), joins);

  const mayJoin = v128.and(isBetween(own, HYPHEN, INNER_STOP), v128.and(followsWord, isFrom(next, IRREGULAR)));
  const endsScheme = v128.and(is(own, COLON), v128.and(isBetween(before, LOWER_CASE, LETTER), isFrom(next, COLON)));
  const isIrregular = isBetween(own, IRREGULAR, IRREGULAR_LOWER_CASE);
  const inDoubt = v128.or(v128.andnot(mayJoin, joins), v128.or(endsScheme, isIrregular));

  // A line that starts in lower case was wrapped in mid-sentence.
  const endsLine = v128.or(is(own, LINE_FEED), v128.andnot(is(own, CARRIAGE_RETURN), is(next, LINE_FEED)));
  const endsParagraph = v128.andnot(endsLine, isBetween(next, IRREGULAR_LOWER_CASE, LOWER_CASE));
  const breaksSentence = v128.or(isBetween(own, DOT, OUTER_STOP), endsParagraph);
  const phraseMarks = v128.and(isFrom(own, COLON), i8x16.splat(BREAKS_PHRASE));
  v128.store(marks, v128.or(phraseMarks, v128.and(breaksSentence, i8x16.splat(BREAKS_SENTENCE))));
  return i8x16.bitmask(inWord) | (i8x16.bitmask(inDoubt) << 16);
}
