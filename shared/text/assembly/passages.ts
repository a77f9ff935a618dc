// Finds the passages of documents that may be boilerplate, and hashes them without regard to numbers' values.

import { addressOf, Bytes, Integers, Keys } from '../../math/assembly/arrays';
import { mix } from '../../math/assembly/lists';
import {
  FIRST_WORD,
  LONGEST_BYLINE,
  NUMERAL,
  OPENING_CLAUSES,
  SENTENCE_BREAK,
  SKETCH_BITS,
  TITLE_MARK,
} from '../codes';
import { Forms, Texts } from './records';

/** As `Passages` of passages.ts describes them. */
@unmanaged
class Passages {
  documents!: Integers;
  starts!: Integers;
  ends!: Integers;
  sketches!: Integers;
  keys!: Keys;
  length!: i32;
}

@unmanaged
class Search {
  texts!: Texts;
  forms!: Forms;
  /** If given, only passages whose sketch is marked here are listed. */
  wanted!: Bytes | null;
  found!: Passages;
}

export function countSentences(texts: Texts): i32 {
  let count = 0;
  for (let at = 0, end = texts.offsets[texts.count]; at < end; at += 4) {
    count += popcnt(i32x4.bitmask(i32x4.eq(v128.load(addressOf(texts.tokens, at)), i32x4.splat(SENTENCE_BREAK))));
  }
  return count;
}

// @inline
function hashOf(forms: Forms, token: i32): u64 {
  return select<u64>(1, forms.fingerprints[token], forms.traits[token] & NUMERAL);
}

// @inline
function offer(search: Search, document: i32, start: i32, end: i32): void {
  const tokens = search.texts.tokens;
  const wanted = search.wanted;
  const sketch = <i32>(mix(hashOf(search.forms, tokens[start]) + end - start) >> (64 - SKETCH_BITS));
  if (wanted !== null && wanted[sketch] === 0) return;
  let key: u64 = 0;
  for (let at = start; at < end; at++)
    key = (rotl<u64>(key, 23) ^ hashOf(search.forms, tokens[at])) * 0x9e3779b97f4a7c15;
  const found = search.found;
  found.documents[found.length] = document;
  found.starts[found.length] = start;
  found.ends[found.length] = end;
  found.sketches[found.length] = sketch;
  found.keys[found.length++] = key;
}

function bodyOf(texts: Texts, document: i32): i32 {
  const end = texts.offsets[document + 1];
  let at = texts.offsets[document];
  if (at === end || texts.tokens[at] !== TITLE_MARK) return at;
  do at++;
  while (at < end - 1 && texts.tokens[at] !== TITLE_MARK);
  return at + 1;
}

/** A bit for each of sixteen tokens that ends a sentence. */
// @inline
function sentenceBreaksAt(address: usize): i32 {
  const first = i16x8.narrow_i32x4_s(v128.load(address), v128.load(address, 16));
  const second = i16x8.narrow_i32x4_s(v128.load(address, 32), v128.load(address, 48));
  return i8x16.bitmask(i8x16.eq(i8x16.narrow_i16x8_s(first, second), i8x16.splat(<i8>SENTENCE_BREAK)));
}

/** The sentences outside the title, each with its break. */
function offerSentences(search: Search, document: i32, body: i32): void {
  const end = search.texts.offsets[document + 1];
  let start = body;
  for (let at = body; at < end; at += 16) {
    const within = (1 << min(16, end - at)) - 1;
    for (let bits = sentenceBreaksAt(addressOf(search.texts.tokens, at)) & within; bits !== 0; bits &= bits - 1) {
      offer(search, document, start, at + ctz(bits) + 1);
      start = at + ctz(bits) + 1;
    }
  }
}

function offerClauseBefore(search: Search, document: i32, stop: i32, earliest: i32): void {
  let start = stop;
  while (start > earliest && stop - start <= LONGEST_BYLINE && search.texts.tokens[start - 1] >= FIRST_WORD) start--;
  if (start > earliest && start < stop && stop - start <= LONGEST_BYLINE) offer(search, document, start, stop);
}

/** The short clauses where an outlet signs, without their breaks: at the title's end and the body's two ends. */
function offerEdges(search: Search, document: i32, body: i32): void {
  const texts = search.texts;
  const end = texts.offsets[document + 1];
  offerClauseBefore(search, document, body - 1, texts.offsets[document] + 1);
  let start = body;
  for (let at = body, clauses = 0; at < end && clauses < OPENING_CLAUSES; at++) {
    if (texts.tokens[at] >= FIRST_WORD) continue;
    if (at > start && at - start <= LONGEST_BYLINE) offer(search, document, start, at);
    start = at + 1;
    clauses++;
  }
  offerClauseBefore(search, document, end - 1, start);
}

/** Returns their number. */
export function listPassages(search: Search): i32 {
  for (let document = 0; document < search.texts.count; document++) {
    const body = bodyOf(search.texts, document);
    offerSentences(search, document, body);
    offerEdges(search, document, body);
  }
  return search.found.length;
}
