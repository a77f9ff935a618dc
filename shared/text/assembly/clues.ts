// Finds the few places in a text that deserve a closer look before it is tokenized, sixteen units at a time.

import { LEAST_DIGITS, LONGEST_DIGIT_GAP } from '../codes';

const OPENING_BITS = 14;
const OPENINGS = memory.data(1 << OPENING_BITS);

/** Where a line's first four units are looked up. */
function slotOfOpening(at: usize): usize {
  return OPENINGS + <usize>((load<u64>(at) * 0x9e3779b97f4a7c15) >> (64 - OPENING_BITS));
}

export function addOpening(at: usize): void {
  store<u8>(slotOfOpening(at), 1);
}

/** Whether the line from `start` up to `end`, with no space around it, may begin a quotation or a signature. */
// @inline
function isTelling(start: usize, end: usize): bool {
  const first = load<u16>(start);
  const last = load<u16>(end - 2);
  if (first === 0x3e || last === 0x3a || last === 0xff1a) return true;
  if ((first === 0x2d || first === 0x23) && load<u16>(start, 2) === first) return true;
  return load<u8>(slotOfOpening(start)) !== 0;
}

// @inline
function isDigit(unit: u32): bool {
  return unit - 0x30 < 10 || unit - 0xff10 < 10;
}

/** What may stand between the digits of a phone or card number. */
// @inline
function isGap(unit: u32): bool {
  if (unit < 0x80) return unit === 0x20 || unit - 0x28 < 2 || unit - 0x2d < 3;
  return (
    unit === 0xa0 || unit === 0x2009 || unit === 0x202f || unit - 0x2010 < 6 || unit - 0xff08 < 2 || unit === 0xff0d
  );
}

/** Eight units, with full-width signs and digits as their ASCII ones. */
// @inline
function narrowed(at: usize): v128 {
  const units = v128.load(at);
  return i16x8.min_u(units, i16x8.add(units, i16x8.splat(0x0120)));
}

/** A bit for each of the sixteen units at `at` that may be a digit, an at sign or a line feed. */
// @inline
function candidates(at: usize): i32 {
  const bytes = i8x16.narrow_i16x8_u(narrowed(at), narrowed(at + 16));
  const digits = i8x16.le_u(i8x16.sub(bytes, i8x16.splat(0x30)), i8x16.splat(9));
  const others = v128.or(i8x16.eq(bytes, i8x16.splat(0x40)), i8x16.eq(bytes, i8x16.splat(0x0a)));
  return i8x16.bitmask(v128.or(digits, others));
}

/**
 * Lists at `list` the places that `cluesIn` of personal-data.ts gives, and the complement of each place where a telling
 * line starts. Returns their number. A line feed must follow the text.
 */
export function listClues(text: usize, end: usize, list: usize): usize {
  let count: usize = 0;
  let at = text;
  let line = text;
  while (at <= end) {
    const found = candidates(at);
    if (found === 0) {
      at += 32;
      continue;
    }
    at += ctz(found) << 1;
    const place = <i32>(at - text) >> 1;
    const unit: u32 = load<u16>(at);
    if (unit === 0x0a) {
      let lineEnd = at;
      while (line < lineEnd && load<u16>(line) <= 0x20) line += 2;
      while (line < lineEnd && load<u16>(lineEnd - 2) <= 0x20) lineEnd -= 2;
      if (line < lineEnd && isTelling(line, lineEnd)) {
        store<i32>(list + (count++ << 2), ~(<i32>(line - text) >> 1));
      }
      line = at += 2;
      continue;
    }
    const isEscapedAtSign = at > text && load<u16>(at - 2) === 0x25 && load<u32>(at) === 0x00300034;
    if (isEscapedAtSign) store<i32>(list + (count++ << 2), place - 1);
    let isClue = unit === 0x40 || unit === 0xff20;
    at += 2;
    if (isDigit(unit)) {
      let digits = 1;
      for (let gap = 0; gap <= LONGEST_DIGIT_GAP || digits >= LEAST_DIGITS; at += 2) {
        const next: u32 = load<u16>(at);
        if (isDigit(next)) {
          digits++;
          gap = 0;
        } else if (isGap(next)) gap++;
        else break;
      }
      isClue = digits >= LEAST_DIGITS;
    }
    if (isClue) store<i32>(list + (count++ << 2), place);
  }
  return count;
}
