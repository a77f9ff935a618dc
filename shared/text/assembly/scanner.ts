// The tokenizer's loops over UTF-16 units. It reads plain words and punctuation itself, and stops at anything else, for
// shared/text/tokenizer.ts to read by the full rules of words.ts. It finds all the words' edges first and numbers the
// words afterwards, so that neither step has a branch that depends on a word's length.

import { LONGEST_WORD, PHRASE_BREAK, SENTENCE_BREAK, SPACE, TITLE_MARK } from '../codes';
import { listClues } from './clues';
import { fingerprintOf, fold, forgetForms, index, intern, LONGEST_FORM, SEED } from './interning';
import { BREAKS_SENTENCE, markSixteen } from './marks';
import { allocate, reallocate } from './memory';
import { classifyUnits } from './units';

export { addOpening } from './clues';
export { ends, fingerprints, formCount, spellingLength, spellings, traits, writeTraits } from './interning';

const FIRST_CAPACITY = 1 << 22;
const BLOCK_UNITS = 64;
/** A long text is read in stretches of about this many words, which stay in the cache. */
const MOST_EDGES = 4096;
const EDGES = memory.data(4 * (MOST_EDGES + 2 * BLOCK_UNITS), 4);
/** For each word of a stretch. */
const FINGERPRINTS = memory.data(4 * (MOST_EDGES + 2 * BLOCK_UNITS), 8);
const NUMBERS = memory.data(2 * (MOST_EDGES + 2 * BLOCK_UNITS), 4);
/** Loops read whole blocks, and a little more. */
const PADDING = 2 * BLOCK_UNITS;
/** Holds a word that the caller has normalized. */
export const word = memory.data(2 * LONGEST_FORM + PADDING);

export let tokens: usize = 0;
let tokenCount: i32 = 0;
let tokenCapacity: i32 = 0;
export let clues: usize = 0;
let text: usize = 0;
let textLength: i32 = 0;
let textCapacity: i32 = 0;
/** A byte for each unit of the text. */
let classes: usize = 0;
let marks: usize = 0;

// Neighbouring breaks become the strongest of them, so a break waits until the next word or the document's end.
const NO_BREAK = -1;
/** Stronger than any break, and none itself. */
const NOTHING_YET = TITLE_MARK + 1;
let waiting: i32 = NOTHING_YET;
let documentStart: i32 = 0;
let documentHash: u64 = SEED;

export function reset(): void {
  forgetForms();
  tokenCount = documentStart = 0;
  waiting = NOTHING_YET;
  documentHash = SEED;
}

/** Makes room for a text and its tokens, and returns where to write its units. */
export function prepare(length: i32): usize {
  if (length + PADDING > textCapacity) {
    textCapacity = max(FIRST_CAPACITY >> 4, 2 * (length + PADDING));
    text = allocate(textCapacity << 1);
    clues = allocate(textCapacity << 3);
    classes = allocate(textCapacity);
    marks = allocate(textCapacity);
  }
  if (tokenCount + length + PADDING > tokenCapacity) {
    tokenCapacity = max(FIRST_CAPACITY, 2 * tokenCapacity) + length;
    tokens = reallocate(tokens, tokenCount << 2, tokenCapacity << 2);
  }
  textLength = length;
  // Line ends after the text stop every loop, so the search for clues may look ahead without checking bounds.
  v128.store(text + (length << 1), i16x8.splat(0x0a));
  return text;
}

/** Lists the text's clues at `clues`, and returns their number. */
export function findClues(): usize {
  return listClues(text, text + (textLength << 1), clues);
}

export function beginTitle(): void {
  waiting = TITLE_MARK;
}

/** A title without words leaves no marks. */
export function endTitle(): void {
  waiting = tokenCount > documentStart ? TITLE_MARK : NOTHING_YET;
}

/** Returns a hash of its tokens: a whole number from 1 to 2⁵³, or 0 if it has none. */
export function endDocument(): f64 {
  if (tokenCount === documentStart) return 0;
  const last = max(waiting, SENTENCE_BREAK);
  store<i32>(tokens + (tokenCount++ << 2), last);
  const hash = fold(documentHash, last);
  documentStart = tokenCount;
  waiting = NOTHING_YET;
  documentHash = SEED;
  return <f64>max<u64>(1, fold(hash, hash >> 32) >> 11);
}

export function countTokens(): i32 {
  return tokenCount;
}

export function breakPhrase(): void {
  waiting = max(waiting, PHRASE_BREAK);
}

/** Gives a number to the units at `word`. */
export function internWord(length: i32): i32 {
  const end = word + (length << 1);
  return intern(fingerprintOf(word, end), word, end);
}

/** Appends the units at `word` as a token. */
export function pushWord(length: i32): void {
  tokenCount = append(tokenCount, waiting, internWord(length));
  documentHash = fold(documentHash, fingerprintOf(word, word + (length << 1)) + waiting);
  waiting = NO_BREAK;
}

/** Returns the new count. The break is always stored, and kept by moving the end, as a branch would be mispredicted. */
// @inline
function append(count: i32, breakBefore: i32, token: i32): i32 {
  const place = count + <i32>(<u32>breakBefore < <u32>NOTHING_YET);
  store<i32>(tokens + (count << 2), breakBefore);
  store<i32>(tokens + (place << 2), token);
  return place + 1;
}

/** The strongest break among the units from `start` up to `end`. */
// @inline
function breakBetween(start: i32, end: i32): i32 {
  let found: u64 = 0;
  let at = start;
  for (; end - at >= 8; at += 8) found |= load<u64>(marks + at);
  found |= load<u64>(marks + at) & (((<u64>1) << ((end - at) << 3)) - 1);
  return NO_BREAK + <i32>(found !== 0) + <i32>((found & (0x0101010101010101 * BREAKS_SENTENCE)) !== 0);
}

/** Where `findEdges` stopped, between two words. */
let stop: i32 = 0;
let isInDoubt = false;

/** Lists where the plain words from a unit on begin and end, up to the first doubt. Returns their number. */
function findEdges(from: i32): i32 {
  let edge = EDGES;
  let wasInWord: u64 = 0;
  let doubts: u64 = 0;
  let at = from;
  while (doubts === 0 && at <= textLength && edge < EDGES + 4 * MOST_EDGES) {
    let inWord: u64 = 0;
    for (let unit = 0; unit < BLOCK_UNITS; unit += 16) {
      const bits = markSixteen(classes + at + unit, marks + at + unit);
      inWord |= (<u64>(bits & 0xffff)) << unit;
      doubts |= (<u64>(bits >> 16)) << unit;
    }
    const beforeDoubt = (doubts - 1) & ~doubts;
    for (let edges = (inWord ^ ((inWord << 1) | wasInWord)) & beforeDoubt; edges !== 0; edges &= edges - 1) {
      store<i32>(edge, at + <i32>ctz(edges));
      edge += 4;
    }
    wasInWord = inWord >> 63;
    at += <i32>ctz(doubts);
  }
  isInDoubt = doubts !== 0;
  // A word that has begun and not ended is left for what comes next.
  const isOpen = ((edge - EDGES) & 4) !== 0;
  if (isOpen) stop = load<i32>(edge - 4);
  else stop = isInDoubt || at > textLength ? min(at, textLength) : load<i32>(edge - 4);
  return <i32>(edge - EDGES) >> 3;
}

// @inline
function edgeAt(edge: i32): i32 {
  return load<i32>(EDGES + (edge << 2));
}

/** Returns the number of listed words, or of those before one that is too long. */
function fingerprintWords(count: i32): i32 {
  for (let i = 0; i < count; i++) {
    const start = edgeAt(2 * i);
    const end = edgeAt(2 * i + 1);
    if (end - start > LONGEST_WORD) {
      stop = start;
      isInDoubt = true;
      return i;
    }
    store<u64>(FINGERPRINTS + (i << 3), fingerprintOf(text + (start << 1), text + (end << 1)));
  }
  return count;
}

function numberWords(count: i32): void {
  for (let i = 0; i < count; i++) store<i32>(NUMBERS + (i << 2), index.glance(load<u64>(FINGERPRINTS + (i << 3))));
  for (let i = 0; i < count; i++) {
    if (load<i32>(NUMBERS + (i << 2)) >= 0) continue;
    const form = intern(
      load<u64>(FINGERPRINTS + (i << 3)),
      text + (edgeAt(2 * i) << 1),
      text + (edgeAt(2 * i + 1) << 1),
    );
    store<i32>(NUMBERS + (i << 2), form);
  }
}

function appendWords(from: i32, count: i32): void {
  let done = from;
  let carried = waiting;
  let length = tokenCount;
  let hash = documentHash;
  for (let i = 0; i < count; i++) {
    const breakBefore = max(carried, breakBetween(done, edgeAt(2 * i)));
    length = append(length, breakBefore, load<i32>(NUMBERS + (i << 2)));
    hash = fold(hash, load<u64>(FINGERPRINTS + (i << 3)) + breakBefore);
    carried = NO_BREAK;
    done = edgeAt(2 * i + 1);
  }
  waiting = max(carried, breakBetween(done, stop));
  tokenCount = length;
  documentHash = hash;
}

/** Reads on from a unit of the text. Returns where something irregular begins, or −1 at the end. */
export function scan(from: i32): i32 {
  if (from === 0) {
    classifyUnits(text, textLength, classes);
    for (let at = textLength; at < textLength + BLOCK_UNITS + 16; at += 16)
      v128.store(classes + at, i8x16.splat(<i8>SPACE));
  }
  for (let at = from; at < textLength; ) {
    store<u8>(classes + at - 1, SPACE);
    const count = fingerprintWords(findEdges(at));
    numberWords(count);
    appendWords(at, count);
    if (isInDoubt) return stop;
    at = stop;
  }
  return -1;
}
