// The loops of concordance.ts and constructions.ts.

import { Bytes, Doubles, Integers } from '../../math/assembly/arrays';
import { KeyIndex, pairKey } from '../../math/assembly/key-index';

/** As `Concordance` describes them. */
@unmanaged
class Lists {
  frequencies!: Integers;
  starts!: Integers;
  places!: Integers;
  holders!: Integers;
  documents!: Integers;
  held!: Integers;
  heldOffsets!: Integers;
  itemCount!: i32;
  documentCount!: i32;
}

export function indexItems(items: Integers, offsets: Integers, lists: Lists, nextPlaces: Integers): void {
  const starts = lists.starts;
  const places = lists.places;
  for (let at = 0, end = offsets[lists.documentCount]; at < end; at++) lists.frequencies[max(0, items[at])]++;
  lists.frequencies[0] = 0;
  for (let item = 0; item < lists.itemCount; item++) {
    nextPlaces[item] = starts[item];
    starts[item + 1] = starts[item] + lists.frequencies[item];
  }
  let heldCount = 0;
  for (let document = 0; document < lists.documentCount; document++) {
    const first = offsets[document];
    for (let at = first, end = offsets[document + 1]; at < end; at++) {
      const item = items[at];
      if (item <= 0) continue;
      const slot = nextPlaces[item]++;
      places[slot] = at;
      if (slot > starts[item] && places[slot - 1] >= first) continue;
      lists.documents[starts[item] + lists.holders[item]++] = document;
      lists.held[heldCount++] = item;
    }
    lists.heldOffsets[document + 1] = heldCount;
  }
}

/**
 * Lists the items of a span of documents with how far each leans to it, and returns their number. Those in one of its
 * documents only are left out if `enough` others remain. `inside` is all zero before and after.
 */
export function scoreSpan(
  lists: Lists,
  first: i32,
  end: i32,
  enough: i32,
  nLogN: Doubles,
  inside: Integers,
  items: Integers,
  scores: Doubles,
): i32 {
  let metCount = 0;
  let repeatedCount = 0;
  for (let at = lists.heldOffsets[first], stop = lists.heldOffsets[end]; at < stop; at++) {
    const before = inside[lists.held[at]]++;
    items[metCount] = lists.held[at];
    metCount += <i32>(before === 0);
    repeatedCount += <i32>(before === 1);
  }

  const total = lists.documentCount;
  const insideTotal = end - first;
  const outsideTotal = total - insideTotal;
  const margins = nLogN[total] - nLogN[insideTotal] - nLogN[outsideTotal];
  let length = 0;
  for (let i = 0; i < metCount; i++) {
    const item = items[i];
    const count = inside[item];
    inside[item] = 0;
    if (count === 1 && repeatedCount >= enough) continue;
    const outside = lists.holders[item] - count;
    let score = <f64>count / insideTotal;
    if (<i64>count * outsideTotal > <i64>outside * insideTotal) {
      // Dunning's G² as a difference of entropies, which takes no logarithm here.
      const cells = nLogN[count] + nLogN[insideTotal - count] + nLogN[outside] + nLogN[outsideTotal - outside];
      score += 2 * (cells - nLogN[count + outside] - nLogN[total - count - outside] + margins);
    }
    items[length] = item;
    scores[length++] = score;
  }
  return length;
}

/**
 * Numbers from 1 the pairs of different terms that have a keyword in them and at most a connector between them, each
 * at the place where it begins. Returns how many there are.
 */
export function listPairs(ids: Integers, length: i32, isKeyword: Bytes, index: KeyIndex, pairs: Integers): i32 {
  for (let at = 0; at < length - 2; at++) {
    const first = ids[at];
    const connector = min(0, ids[at + 1]);
    const second = ids[at + 1 + <i32>(connector < 0)];
    const hasKeyword = isKeyword[max(0, first)] | isKeyword[max(0, second)];
    if ((<i32>(min(first, second) > 0) & <i32>(first !== second) & hasKeyword) === 0) continue;
    pairs[at] = index.add(pairKey(first, second * 64 - connector)) + 1;
  }
  return index.size;
}
