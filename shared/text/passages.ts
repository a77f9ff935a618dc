import { beside } from '../math/arena.ts';
import { OPENING_CLAUSES } from './codes.ts';
import { formsRecord, kernels, textsRecord } from './kernels.ts';
import { countTexts, type Texts } from './texts.ts';

/**
 * What may be boilerplate, as parallel arrays in order of document. A document's sentences come first, each with its
 * break; then the short clauses at its edges where an outlet may sign, without theirs.
 */
export interface Passages {
  readonly documents: Uint32Array;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
  readonly sketches: Uint32Array;
  /** Two numbers each: a hash that takes all numerals for one word. */
  readonly keys: Uint32Array;
}

const MOST_EDGES = OPENING_CLAUSES + 2;

/** All of them, or those whose sketch is marked in `wanted`. */
export function listPassages(texts: Texts, wanted?: Uint8Array): Passages {
  return beside(texts.tokens, (arena) => {
    const held = textsRecord(arena.hold(texts));
    const most = kernels.countSentences(held) + MOST_EDGES * countTexts(texts);
    const lists = [1, 1, 1, 1, 2].map((width) => arena.blank(Uint32Array, width * most));
    const count = kernels.listPassages([held, formsRecord(texts.forms), wanted ?? 0, [...lists, 0]]);
    const [documents, starts, ends, sketches] = lists.map((list) => list.subarray(0, count));
    return { documents, starts, ends, sketches, keys: lists[4].subarray(0, 2 * count) };
  });
}
