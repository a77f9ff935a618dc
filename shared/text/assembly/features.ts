// The loops of form-table.ts and feature-counter.ts.

import { Bytes, Integers, Sparse } from '../../math/assembly/arrays';
import { BEGINNING_BITS, NO_VALUE, UNREAD } from '../codes';
import { Forms, Texts } from './records';

// @inline
function beginningOf(forms: Forms, token: i32): i32 {
  return forms.traits[token] >>> (32 - BEGINNING_BITS);
}

/** Sets the bit of the beginning of each form that has a value. */
export function markBeginnings(forms: Forms, values: Integers, beginnings: Bytes): void {
  for (let token = 0; token < forms.length; token++) {
    const bit = beginningOf(forms, token);
    if (values[token] !== NO_VALUE && values[token] !== UNREAD) beginnings[bit >> 3] |= 1 << (<u8>bit & 7);
  }
}

/** Turns each form's place in a table into its value. One with no place is `UNREAD`, if its beginning is marked. */
export function valuesOfForms(
  forms: Forms,
  values: Integers,

  beginnings: Bytes | null,
  places: Integers,
): void {
  for (let token = 0; token < forms.length; token++) {
    const bit = beginningOf(forms, token);
    const mayCount = beginnings === null || ((beginnings[bit >> 3] >> (<u8>bit & 7)) & 1) !== 0;
    places[token] = select(values[max(0, places[token])], select(UNREAD, NO_VALUE, mayCount), places[token] >= 0);
  }
}

/** Lists the unread forms of some documents in the order of the text, and returns their number. Changes `ofForm`. */
export function listUnread(texts: Texts, documents: Integers, count: i32, ofForm: Integers, unread: Integers): i32 {
  const tokens = texts.tokens;
  let length = 0;
  for (let i = 0; i < count; i++) {
    for (let at = texts.offsets[documents[i]], end = texts.offsets[documents[i] + 1]; at < end; at++) {
      if (ofForm[tokens[at]] !== UNREAD) continue;
      ofForm[tokens[at]] = NO_VALUE;
      unread[length++] = tokens[at];
    }
  }
  return length;
}

/** Which columns forms count in. */
@unmanaged
class Features {
  ofForm!: Integers;
  /** Takes the place of `ofForm` in a document of over `mostTokens`. It may have unread forms, which count for nothing. */
  ofFormIfLong!: Integers;
  mostTokens!: i32;
  lists!: Integers;
}

/** Writes the entries of a document's forms that have any, and returns their number. */
function listEntries(texts: Texts, document: i32, features: Features, entries: Integers): i32 {
  const isLong = texts.offsets[document + 1] - texts.offsets[document] > features.mostTokens;
  const ofForm = isLong ? features.ofFormIfLong : features.ofForm;
  const tokens = texts.tokens;
  let length = 0;
  for (let at = texts.offsets[document], end = texts.offsets[document + 1]; at < end; at++) {
    // Every entry is stored, and kept by moving the end, as a branch here would often be mispredicted.
    const entry = ofForm[tokens[at]];
    entries[length] = entry;
    length += <i32>((entry & ~UNREAD) !== NO_VALUE);
  }
  return length;
}

/** Counts a column, which is numbered from 1, and lists it if it is new. Returns the list's length. */
// @inline
function note(column: i32, counts: Integers, columns: Integers, length: i32): i32 {
  columns[length] = column - 1;
  return length + <i32>(counts[column]++ === 0);
}

/**
 * Writes a row for each document, unless they may need more than `mostCells`. Returns whether it did. `counts` is all
 * zero before and after, and `entries` has room for the longest document.
 */
export function countFeatures(
  texts: Texts,
  documents: Integers,
  features: Features,
  counts: Integers,
  entries: Integers,
  out: Sparse,
  mostCells: i32,
): bool {
  const lists = features.lists;
  const columns = out.columns;
  const values = out.values;
  let length = 0;
  for (let row = 0; row < out.rowCount; row++) {
    if (length + out.columnCount > mostCells) return false;
    for (let i = 0, count = listEntries(texts, documents[row], features, entries); i < count; i++) {
      const entry = entries[i];
      if (entry > 0) length = note(entry, counts, columns, length);
      else for (let place = -entry; lists[place] !== 0; place++) length = note(lists[place], counts, columns, length);
    }
    for (let cell = out.offsets[row]; cell < length; cell++) {
      values[cell] = sqrt(<f32>counts[columns[cell] + 1]);
      counts[columns[cell] + 1] = 0;
    }
    out.offsets[row + 1] = length;
  }
  return true;
}
