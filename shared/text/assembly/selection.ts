// The loops of `selectTexts` and `selectForms`.

import { Integers } from '../../math/assembly/arrays';
import { FIRST_WORD, SENTENCE_BREAK, TITLE_MARK } from '../codes';
import { Texts } from './records';

const TAIL_TOKENS = 80;

/** Numbers forms anew, as they first appear. */
@unmanaged
class Renumbering {
  /** Each old number's new one, plus one; 0 until it appears. */
  numbers!: Integers;
  /** Each new number's old one. */
  sources!: Integers;
  count!: i32;

  // @inline
  of(token: i32): i32 {
    if (this.numbers[token] === 0) {
      this.sources[this.count++] = token;
      this.numbers[token] = this.count;
    }
    return this.numbers[token] - 1;
  }
}

/** Returns the new length of `out`. */
function append(tokens: Integers, start: i32, end: i32, forms: Renumbering, out: Integers, length: i32): i32 {
  for (let at = start; at < end; at++) out[length + at - start] = forms.of(tokens[at]);
  return length + end - start;
}

/** Copies documents. One over `mostTokens` keeps its start, and its end, where sign-offs are. Returns the forms' number. */
export function excerptTexts(source: Texts, documents: Integers, mostTokens: i32, forms: Renumbering, out: Texts): i32 {
  const tokens = source.tokens;
  for (let token = 0; token < FIRST_WORD; token++) forms.of(token);
  let length = 0;
  for (let i = 0; i < out.count; i++) {
    let start = source.offsets[documents[i]];
    const end = source.offsets[documents[i] + 1];
    if (end - start > mostTokens) {
      const headEnd = start + mostTokens - TAIL_TOKENS;
      let titleEnd = start;
      if (tokens[start] === TITLE_MARK) for (titleEnd += 2; tokens[titleEnd - 1] !== TITLE_MARK; ) titleEnd++;
      length = append(tokens, start, headEnd, forms, out.tokens, length);
      out.tokens[length++] = titleEnd > headEnd ? TITLE_MARK : SENTENCE_BREAK;
      start = max(titleEnd, end - TAIL_TOKENS);
    }
    length = append(tokens, start, end, forms, out.tokens, length);
    out.offsets[i + 1] = length;
  }
  return forms.count;
}

/** Copies the UTF-16 units of some forms, and returns their number. */
export function copySpellings(
  units: usize,
  ends: Integers,
  tokens: Integers,
  count: i32,
  out: usize,
  outEnds: Integers,
): i32 {
  let length = 0;
  for (let i = 0; i < count; i++) {
    const start = tokens[i] === 0 ? 0 : ends[tokens[i] - 1];
    const end = ends[tokens[i]];
    for (let at = start; at < end; at += 8)
      v128.store(out + ((length + at - start) << 1), v128.load(units + (at << 1)));
    length += end - start;
    outEnds[i] = length;
  }
  return length;
}
