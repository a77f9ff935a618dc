// Numbers forms as they are met. A form is known by a 64-bit fingerprint, so finding it compares no characters.

import { Integers, Keys } from '../../math/assembly/arrays';
import { KeyIndex } from '../../math/assembly/key-index';
import { BEGINNING_BITS, FIRST_WORD, HYPHENATED, KIND_BITS, LONGEST_WORD, NUMERAL } from '../codes';
import { allocate, reallocate } from './memory';
import { descriptionOf } from './units';

export const SEED: u64 = 0x2f6b9d3171c3a5e7;
/** Normalizing a word can make one unit into 18. */
export const LONGEST_FORM = 18 * LONGEST_WORD;
const FIRST_CAPACITY = 1 << 18;
const FIRST_SLOT_COUNT = 1 << 14;
/** Bytes that are read at once, for a word of any length up to half as many units. */
const STRIDE = 32;
/** `STRIDE` bytes of ones and as many of zeros, so that a view of it keeps any number of a stride's bytes. */
const WINDOW = memory.data<i64>([-1, -1, -1, -1, 0, 0, 0, 0]);
const BEGINNING_LENGTH = 5;
const FIRST_HAN = 0x3400;

/** Its keys are the fingerprints. */
export const index = changetype<KeyIndex>(memory.data(offsetof<KeyIndex>()));
let capacity = 0;
let spellingCapacity: usize = 0;

export let formCount = 0;
export let fingerprints: usize = 0;
export let traits: usize = 0;
/** Where each form's UTF-16 units end in `spellings`. */
export let ends: usize = 0;
export let spellings: usize = 0;
export let spellingLength: usize = 0;

/** For values that are already well mixed, or small. */
// @inline
export function fold(hash: u64, value: u64): u64 {
  return (rotl<u64>(hash, 23) ^ value) * 0x9e3779b97f4a7c15;
}

/** Takes in four units, by a round of xxHash. */
// @inline
function absorb(hash: u64, at: usize, mask: usize): u64 {
  return rotl<u64>(hash + (load<u64>(at) & load<u64>(mask)) * 0xc2b2ae3d27d4eb4f, 31) * 0x9e3779b185ebca87;
}

/** Does the same work for nearly every word, as a loop over its letters would be mispredicted at each word's end. */
// @inline
export function fingerprintOf(start: usize, end: usize): u64 {
  let hash = SEED;
  let at = start;
  do {
    const mask = WINDOW + STRIDE - min<usize>(end - at, STRIDE);
    hash = absorb(absorb(hash, at, mask), at + 8, mask + 8);
    hash = absorb(absorb(hash, at + 16, mask + 16), at + 24, mask + 24);
    at += STRIDE;
  } while (at < end);
  return hash;
}

export function forgetForms(): void {
  index.size = formCount = 0;
  spellingLength = 0;
  makeRoom();
  memory.fill(changetype<usize>(index.slots), 0, (index.mask + 1) << 2);
}

/** For one more form. */
function makeRoom(): void {
  if (formCount === capacity) {
    capacity = max(FIRST_CAPACITY, capacity * 2);
    fingerprints = reallocate(fingerprints, formCount << 3, capacity << 3);
    ends = reallocate(ends, formCount << 2, capacity << 2);
    traits = allocate(capacity << 2);
    index.keys = changetype<Keys>(fingerprints);
  }
  if (spellingLength + LONGEST_FORM + STRIDE > spellingCapacity) {
    spellingCapacity = max<usize>(FIRST_CAPACITY * 8, spellingCapacity * 2);
    spellings = reallocate(spellings, spellingLength << 1, spellingCapacity << 1);
  }
  if (formCount * 2 < index.mask) return;
  index.mask = max(FIRST_SLOT_COUNT - 1, index.mask * 2 + 1);
  index.slots = changetype<Integers>(allocate((index.mask + 1) << 2));
  for (index.size = 0; index.size < formCount; ) index.add(index.keys[index.size]);
}

/** The number of the form whose units lie between two addresses. */
export function intern(fingerprint: u64, start: usize, end: usize): i32 {
  const form = index.add(fingerprint);
  if (form < formCount) return form;
  const length = spellingLength + ((end - start) >> 1);
  for (let from = start, to = spellings + (spellingLength << 1); from < end; from += STRIDE, to += STRIDE) {
    v128.store(to, v128.load(from));
    v128.store(to, v128.load(from, 16), 16);
  }
  store<usize>(ends + (form << 2), length);
  spellingLength = length;
  formCount++;
  makeRoom();
  return form;
}

function traitsOf(start: usize, end: usize): u32 {
  const initial: i32 = load<u16>(start);
  // One Han character says as much as several letters.
  const beginningEnd = start + (initial >= FIRST_HAN ? 2 : 2 * BEGINNING_LENGTH);
  let beginning = SEED;
  let isNumeral = <u32>(initial - 0x30) < 10;
  let isHyphenated = false;
  for (let at = start; at < end; at += 2) {
    const unit: u32 = load<u16>(at);
    beginning = select(fold(beginning, descriptionOf(unit) >> 16), beginning, at < beginningEnd);
    // Digits, and the comma, hyphen and full stop just before them.
    isNumeral = <bool>(<i32>isNumeral & <i32>(unit - 0x2c < 14));
    isHyphenated = <bool>(<i32>isHyphenated | <i32>(unit === 0x2d));
  }
  const kind = (descriptionOf(initial) >> 8) & KIND_BITS;
  const hash = <u32>(beginning >> (64 - BEGINNING_BITS));
  return (hash << (32 - BEGINNING_BITS)) | (<u32>isHyphenated * HYPHENATED) | (<u32>isNumeral * NUMERAL) | kind;
}

export function writeTraits(): void {
  memory.fill(traits, 0, FIRST_WORD << 2);
  for (let form = FIRST_WORD; form < formCount; form++) {
    const start = spellings + (load<usize>(ends + ((form - 1) << 2)) << 1);
    store<u32>(traits + (form << 2), traitsOf(start, spellings + (load<usize>(ends + (form << 2)) << 1)));
  }
}
