import * as codes from './codes.ts';
import { fold } from './language.ts';

const ASCII_MARKS: Readonly<Record<string, number>> = {
  '\r': codes.CARRIAGE_RETURN,
  ':': codes.COLON,
  ',': codes.COMMA,
  '-': codes.HYPHEN,
  "'": codes.HYPHEN,
  '.': codes.DOT,
  '?': codes.OUTER_STOP,
  '!': codes.OUTER_STOP,
};

/** What the scanner needs to know of a UTF-16 unit, packed as `assembly/units.ts` describes. */
export function describeUnit(unit: number): number {
  const character = String.fromCharCode(unit);
  const folded = fold(character).charCodeAt(0) || unit;
  return classOf(character) | (kindOf(character) << 8) | (folded << 16);
}

function classOf(character: string): number {
  if (character in ASCII_MARKS) return ASCII_MARKS[character];
  if (/\d/.test(character)) return codes.ASCII_DIGIT;
  if (/[\n\u0085\u2028\u2029]/.test(character)) return codes.LINE_FEED;
  if (/[\s\u200b]/.test(character)) return codes.SPACE;
  if (/[\p{Sentence_Terminal}…]/u.test(character)) return codes.INNER_STOP;
  if (/[\p{Cs}\p{Cf}\p{Script=Inherited}\u1100-\u11ff]/u.test(character)) return codes.IRREGULAR;
  if (!/[\p{L}\p{Nd}\p{M}]/u.test(character)) {
    return character > '\x7f' || character === '&' ? codes.INNER_PUNCTUATION : codes.PUNCTUATION;
  }
  const isLowerCase = /\p{Ll}/u.test(character);
  if (character.normalize('NFKC') === character) return isLowerCase ? codes.LOWER_CASE : codes.LETTER;
  return isLowerCase ? codes.IRREGULAR_LOWER_CASE : codes.IRREGULAR;
}

function kindOf(initial: string): number {
  if (/\p{Nd}/u.test(initial)) return codes.FIGURE;
  return initial === initial.toLowerCase() ? codes.PLAIN_WORD : codes.NAME;
}
