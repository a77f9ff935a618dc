import { IntegerList } from '../math/integer-list.ts';

/** Lists of documents, end to end, and where each ends. */
export interface Groups {
  readonly documents: IntegerList;
  readonly ends: IntegerList;
}

/** Documents with a key each, which must be a hash. */
export interface KeyList {
  readonly keys: IntegerList;
  readonly documents: IntegerList;
}

/** A group for each key that more than one document of a list has. The lists are overwritten. */
export function groupRepeatedKeys(lists: readonly KeyList[]): Groups {
  const groups: Groups = { documents: new IntegerList(), ends: new IntegerList() };
  const shift = Math.clz32(4 * Math.max(...lists.map(({ keys }) => keys.length)) + 1);
  const counts = new Uint8Array(2 ** (32 - shift));
  for (const { keys, documents } of lists) {
    const count = dropSingles(keys.view(), documents.items, counts.fill(0), shift);
    addGroups(keys.items.subarray(0, count), documents.items, groups);
  }
  return groups;
}

/** Keeps the keys whose high bits another has too, and returns how many. It is much cheaper than a table of them all. */
function dropSingles(keys: Uint32Array, documents: Uint32Array, counts: Uint8Array, shift: number): number {
  // A count goes 0, 1, 3 and stays there.
  for (let i = 0; i < keys.length; i++) counts[keys[i] >>> shift] = ((counts[keys[i] >>> shift] << 1) | 1) & 3;
  let kept = 0;
  for (let i = 0; i < keys.length; i++) {
    const key = keys[i];
    keys[kept] = key;
    documents[kept] = documents[i];
    kept += counts[key >>> shift] >> 1;
  }
  return kept;
}

function addGroups(keys: Uint32Array, documents: Uint32Array, groups: Groups): void {
  // Places count from 1. A slot has the latest place of its key, and each place has the one before it.
  const shift = Math.clz32(2 * keys.length + 1);
  const latest = new Uint32Array(2 ** (32 - shift));
  const previous = new Uint32Array(keys.length + 1);
  const repeatedSlots: number[] = [];
  for (let place = 1; place <= keys.length; place++) {
    const key = keys[place - 1];
    // The keys that are left agree in their high bits.
    let slot = Math.imul(key, 0x9e3779b1) >>> shift;
    while (latest[slot] !== 0 && keys[latest[slot] - 1] !== key) slot = (slot + 1) & (latest.length - 1);
    if (latest[slot] !== 0 && previous[latest[slot]] === 0) repeatedSlots.push(slot);
    previous[place] = latest[slot];
    latest[slot] = place;
  }
  for (const slot of repeatedSlots) {
    for (let place = latest[slot]; place !== 0; place = previous[place]) groups.documents.push(documents[place - 1]);
    groups.ends.push(groups.documents.length);
  }
}
