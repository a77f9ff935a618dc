// One-permutation MinHash (Li, Owen and Zhang, 2012): a hash's high bits choose its bin, and each bin keeps its least.

import { addressOf, Integers } from '../../math/assembly/arrays';
import { mix as scramble } from '../../math/assembly/lists';
import { Forms, Texts } from '../../text/assembly/records';
import { BREAK, FIRST_WORD, KIND_BITS, NAME } from '../../text/codes';
import { BAND_ROWS, BANDS, LEAST_WORDS, PARTICULAR_BINS, SHINGLE_BINS, SKETCH_BYTES } from '../signature-layout';

const EMPTY: u32 = 0xffffffff;
const BINS_PER_ROW = SHINGLE_BINS / BANDS / BAND_ROWS;

let minima: usize = 0;

// @inline
function mix(hash: u32, value: u32): u32 {
  const product = (rotl<u32>(hash, 15) ^ value) * 0x9e3779b1;
  return (product ^ (product >> 15)) * 0x85ebca6b;
}

// @inline
function keepLeast(firstBin: u32, binCount: u32, hash: u32): void {
  const address = minima + ((firstBin + (((hash >> 16) * binCount) >> 16)) << 2);
  store<u32>(address, min(hash, load<u32>(address)));
}

/** A form's symbol is a hash of it, with its kind in the lowest bits. */
export function writeSymbols(forms: Forms, symbols: Integers): void {
  for (let token = FIRST_WORD; token < forms.length; token++) {
    symbols[token] = ((<i32>(scramble(forms.fingerprints[token]) >> 32)) << 2) | (forms.traits[token] & KIND_BITS);
  }
}

/** `bins` has room for a number for each byte of a sketch; `words` and `particulars` for the longest text. */
export function signTexts(
  texts: Texts,
  symbols: Integers,
  bins: usize,
  words: usize,
  particulars: usize,
  sketches: usize,
  keys: usize,
): void {
  minima = bins;
  for (let i = 0; i < texts.count; i++) {
    sign(texts, i, symbols, words, particulars, sketches + i * SKETCH_BYTES, addressOf(keys, i * BANDS));
  }
}

/** Writes one document's sketch and band keys, unless it is too short. */
function sign(
  texts: Texts,
  document: i32,
  symbols: Integers,
  words: usize,
  particulars: usize,
  sketch: usize,
  keys: usize,
): void {
  // Every symbol is stored in both lists and kept by moving an end, as a branch here would often be mispredicted.
  const tokens = texts.tokens;
  let wordsEnd = words;
  let particularsEnd = particulars;
  for (let at = texts.offsets[document], end = texts.offsets[document + 1]; at < end; at++) {
    const symbol = symbols[tokens[at]];
    store<u32>(wordsEnd, symbol);
    store<u32>(particularsEnd, symbol);
    wordsEnd += (<usize>(symbol !== BREAK)) << 2;
    particularsEnd += (symbol & NAME) << 1;
  }
  if (<i32>(wordsEnd - words) < 4 * LEAST_WORDS) return;

  memory.fill(minima, 0xff, 4 * SKETCH_BYTES);
  for (let at = words; at + 8 < wordsEnd; at += 4) {
    const shingle = mix(load<u32>(at) ^ rotl<u32>(load<u32>(at, 4), 7), load<u32>(at, 8));
    keepLeast(0, SHINGLE_BINS, shingle);
  }
  for (let at = particulars; at < particularsEnd; at += 4) {
    const symbol = load<u32>(at);
    keepLeast(SHINGLE_BINS + (symbol & 1) * PARTICULAR_BINS, PARTICULAR_BINS, symbol);
  }
  writeSketch(sketch);
  writeKeys(keys);
}

/**
 * Keeps a byte of each minimum, which is 0 only for an empty bin. A name's or figure's byte is the greater for a lower
 * hash, so of two texts that differ in a bin, it shows which has something that the other lacks.
 */
function writeSketch(sketch: usize): void {
  for (let bin = 0; bin < SKETCH_BYTES; bin++) {
    const least = load<u32>(minima + (bin << 2));
    const byte = bin < SHINGLE_BINS ? (least >> 8) & 0xff : ~(least * PARTICULAR_BINS) >>> 24;
    store<u8>(sketch + bin, select<u32>(0, max<u32>(1, byte), least === EMPTY));
  }
}

/** A row is the least of a few bins, as a short text leaves most bins empty. A band with nothing in it has the key 0. */
function writeKeys(keys: usize): void {
  for (let band = 0, at = minima; band < BANDS; band++) {
    let key: u32 = 0;
    let filledRows = 0;
    for (let row = 0; row < BAND_ROWS; row++) {
      let least = EMPTY;
      for (let bin = 0; bin < BINS_PER_ROW; bin++, at += 4) least = min(least, load<u32>(at));
      filledRows += <i32>(least !== EMPTY);
      key = mix(key, least);
    }
    store<u32>(keys + (band << 2), filledRows > 0 ? key : 0);
  }
}
