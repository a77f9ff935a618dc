// What each UTF-16 unit is. The TypeScript side is asked once for each that turns up.

import { UNCLASSIFIED } from '../codes';

/** Its class in the lowest byte, the kind of a word that it starts in the next, and the unit that it folds to above. */
declare function describeUnit(unit: u32): u32;

const CLASSES = memory.data(65536);
const DESCRIPTIONS = memory.data(4 * 65536, 4);

export function descriptionOf(unit: u32): u32 {
  if (load<u8>(CLASSES + unit) === UNCLASSIFIED) {
    const description = describeUnit(unit);
    store<u8>(CLASSES + unit, description);
    store<u32>(DESCRIPTIONS + (unit << 2), description);
  }
  return load<u32>(DESCRIPTIONS + (unit << 2));
}

// @inline
function classesOfFour(units: u64): u32 {
  const first = <u32>load<u8>(CLASSES + <u16>units) | ((<u32>load<u8>(CLASSES + (<u32>units >> 16))) << 8);
  const second = <u32>load<u8>(CLASSES + <u16>(units >> 32)) | ((<u32>load<u8>(CLASSES + <usize>(units >> 48))) << 8);
  return first | (second << 16);
}

/** Writes a byte for each unit, and for up to three more. */
export function classifyUnits(text: usize, length: i32, classes: usize): void {
  for (let at = 0; at < length; ) {
    let four = classesOfFour(load<u64>(text + (at << 1)));
    while (((four - 0x01010101) & 0x80808080) === 0 && at < length) {
      store<u32>(classes + at, four);
      at += 4;
      four = classesOfFour(load<u64>(text + (at << 1)));
    }
    for (let i = at; i < at + 4; i++) descriptionOf(load<u16>(text + (i << 1)));
  }
}
