// The search for duplicates is shared out by key: a bucket has some of the content hashes, id hashes and band keys, and
// so concerns every document that has one of those.

import { range } from '../math/grouping.ts';
import { IntegerList } from '../math/integer-list.ts';
import { PairIndex } from '../math/pair-index.ts';
import { type Groups, groupRepeatedKeys } from './repeated-keys.ts';
import { BANDS } from './signature-layout.ts';

/** Documents as parallel arrays. */
export interface KeyedDocuments {
  /** Their numbers in the corpus, rising. */
  readonly documents: Uint32Array;
  /** 0 for a document that the run leaves out. */
  readonly hashes: Float64Array;
  /** 0 if the user gave no id. */
  readonly idHashes: Float64Array;
  /** `BANDS` a document, and 0 for none. */
  readonly keys: Uint32Array;
}

export function bucketOf(key: number, bucketCount: number): number {
  return (key >>> 1) % bucketCount;
}

/** For each bucket, the rows that concern it. */
export function rowsByBucket({ hashes, idHashes, keys }: KeyedDocuments, bucketCount: number): number[][] {
  const rows = range(bucketCount).map((): number[] => []);
  const enter = (key: number, row: number) => {
    const own = rows[bucketOf(key, bucketCount)];
    if (key > 0 && own.at(-1) !== row) own.push(row);
  };
  for (let row = 0; row < hashes.length; row++) {
    enter(idHashes[row], row);
    enter(hashes[row], row);
    if (hashes[row] > 0) for (let band = 0; band < BANDS; band++) enter(keys[row * BANDS + band], row);
  }
  return rows;
}

/** Collects one bucket's keys, from documents that come in order. */
export class Bucket {
  /** Pairs of documents with equal texts, end to end. */
  readonly equals = new IntegerList();
  repeatedIds = 0;
  readonly #number: number;
  readonly #bucketCount: number;
  readonly #seenIds: PairIndex;
  readonly #seenTexts: PairIndex;
  /** The first document of each text that was seen. */
  readonly #firsts = new IntegerList();
  readonly #bands = range(BANDS).map(() => ({ keys: new IntegerList(), documents: new IntegerList() }));

  constructor(number: number, bucketCount: number, documentCount: number) {
    this.#number = number;
    this.#bucketCount = bucketCount;
    const expected = Math.ceil(documentCount / bucketCount);
    [this.#seenIds, this.#seenTexts] = range(2).map(() => new PairIndex(expected));
    for (const list of [this.#firsts, ...this.#bands.flatMap(Object.values)]) list.reserve(expected + (expected >> 2));
  }

  add(keyed: KeyedDocuments): void {
    this.#addIds(keyed.idHashes);
    this.#addTexts(keyed);
    for (let band = 0; band < BANDS; band++) this.#addBand(keyed, band);
  }

  /** The documents that share a band key, by key. */
  sharers(): Groups {
    return groupRepeatedKeys(this.#bands);
  }

  #has(key: number): boolean {
    return key > 0 && bucketOf(key, this.#bucketCount) === this.#number;
  }

  #addIds(idHashes: Float64Array): void {
    const seen = this.#seenIds;
    for (let row = 0; row < idHashes.length; row++) {
      if (this.#has(idHashes[row]) && seen.size > numberIn(seen, idHashes[row])) this.repeatedIds++;
    }
  }

  #addTexts({ documents, hashes }: KeyedDocuments): void {
    const firsts = this.#firsts;
    for (let row = 0; row < hashes.length; row++) {
      if (!this.#has(hashes[row])) continue;
      const text = numberIn(this.#seenTexts, hashes[row]);
      if (text === firsts.length) firsts.push(documents[row]);
      else {
        this.equals.push(firsts.items[text]);
        this.equals.push(documents[row]);
      }
    }
  }

  #addBand({ documents, hashes, keys }: KeyedDocuments, band: number): void {
    const own = this.#bands[band];
    own.keys.reserve(hashes.length);
    own.documents.reserve(hashes.length);
    const [ownKeys, ownDocuments, bucket, bucketCount] = [
      own.keys.items,
      own.documents.items,
      this.#number,
      this.#bucketCount,
    ];
    let count = own.keys.length;
    for (let row = 0; row < hashes.length; row++) {
      // Every key is stored, and kept by moving the end, as a branch on its bucket would often be mispredicted.
      const key = keys[row * BANDS + band];
      ownKeys[count] = key;
      ownDocuments[count] = documents[row];
      if (key !== 0 && hashes[row] > 0) count += Number(bucketOf(key, bucketCount) === bucket);
    }
    own.keys.length = own.documents.length = count;
  }
}

function numberIn(seen: PairIndex, hash: number): number {
  return seen.add(hash >>> 0, hash / 2 ** 32);
}
