import { IntegerList } from '../math/integer-list.ts';
import { Families } from './families.ts';
import type { Matches } from './matches.ts';
import { PARTICULAR_BINS, SHINGLE_BINS, SKETCH_BYTES } from './signature-layout.ts';

/** Texts as parallel arrays. */
export interface SketchedTexts {
  /** Their numbers in the corpus. */
  readonly documents: Uint32Array;
  readonly hashes: Float64Array;
  /** In tokens. */
  readonly lengths: Uint32Array;
  /** `SKETCH_WORDS` a text, each with four bins. */
  readonly sketches: Int32Array;
}

export const SKETCH_WORDS = SKETCH_BYTES / 4;

export function copyText(source: SketchedTexts, from: number, target: SketchedTexts, to: number): void {
  target.documents[to] = source.documents[from];
  target.hashes[to] = source.hashes[from];
  target.lengths[to] = source.lengths[from];
  for (let i = 0; i < SKETCH_WORDS; i++)
    target.sketches[to * SKETCH_WORDS + i] = source.sketches[from * SKETCH_WORDS + i];
}

/** Changing one word in twenty leaves a resemblance of about 0.75. */
const LEAST_RESEMBLANCE = 0.58;
const LEAST_LENGTH_RATIO = 0.68;
/** Texts that have so many of their names or figures swapped for others fill one form with different facts. */
const SWAPPED_SHARE = { ofKind: 0.3, ofText: 0.05 };
/** Names, then figures. */
const PARTICULARS = [
  { firstBin: SHINGLE_BINS, leastSwapped: 2 },
  { firstBin: SHINGLE_BINS + PARTICULAR_BINS, leastSwapped: 1 },
];

/**
 * A key that many texts share may come from a disclaimer that outweighs what each of them says. So in a crowd texts may
 * differ by no more than a byline, and a throng is boilerplate, which says nothing of its texts.
 */
const CROWD = 8;
const THRONG = { least: 40, share: 0.002 };
const BYLINE_SHINGLES = 10;
/** Each text is compared with this many others of its key, which keeps the work linear. */
const COMPARED = CROWD - 1;

/** Notes the near duplicates among texts that share a key. */
export class Matcher {
  readonly matches: Matches<IntegerList>;
  readonly #texts: SketchedTexts;
  readonly #throng: number;
  /** Texts that close matches have joined need no comparing, which also leaves fewer matches than texts. */
  readonly #joined: Families;

  /** `equals` are the pairs of documents that are known to be equal. */
  constructor(texts: SketchedTexts, equals: IntegerList, corpusSize: number) {
    this.matches = { close: equals, loose: new IntegerList(), formulaic: new IntegerList() };
    this.#texts = texts;
    this.#throng = Math.max(THRONG.least, THRONG.share * corpusSize);
    this.#joined = new Families(texts.documents.length);
  }

  /** Takes the texts of each key, end to end, and overwrites them. Their order has no effect. */
  compareGroups(sharers: Uint32Array, ends: Uint32Array): void {
    for (let key = 0; key < ends.length; key++) this.#compareGroup(sharers, key > 0 ? ends[key - 1] : 0, ends[key]);
  }

  #compareGroup(sharers: Uint32Array, start: number, end: number): void {
    const { documents } = this.#texts;
    const count = keepDistinct(sharers, start, end, this.#texts);
    if (count > this.#throng) {
      for (let i = start; i < start + count; i++) this.matches.formulaic.push(documents[sharers[i]]);
      return;
    }
    for (let i = start + 1; i < start + count; i++) {
      for (let j = Math.max(start, i - COMPARED); j < i; j++) this.#comparePair(sharers[i], sharers[j], count > CROWD);
    }
  }

  #comparePair(a: number, b: number, isInCrowd: boolean): void {
    if (this.#joined.of(a) === this.#joined.of(b)) return;
    const kind = matchOf(this.#texts, a, b);
    if (kind === undefined || (kind === 'loose' && isInCrowd)) return;
    if (kind === 'close') this.#joined.join(a, b);
    this.matches[kind].push(this.#texts.documents[a]);
    this.matches[kind].push(this.#texts.documents[b]);
  }
}

/** Puts the texts in order of hash and returns how many differ. Under every key, the first of equals stands for them. */
function keepDistinct(texts: Uint32Array, start: number, end: number, { documents, hashes }: SketchedTexts): number {
  // Most keys are shared by two, who need no sorting.
  if (end - start === 2) return hashes[texts[start]] === hashes[texts[start + 1]] ? 1 : 2;
  texts.subarray(start, end).sort((a, b) => hashes[a] - hashes[b] || documents[a] - documents[b]);
  let last = start;
  for (let at = start + 1; at < end; at++) if (hashes[texts[at]] !== hashes[texts[last]]) texts[++last] = texts[at];
  return last + 1 - start;
}

function matchOf({ lengths, sketches }: SketchedTexts, a: number, b: number): 'close' | 'loose' | undefined {
  const shorter = Math.min(lengths[a], lengths[b]);
  if (shorter < LEAST_LENGTH_RATIO * Math.max(lengths[a], lengths[b])) return undefined;
  const resemblance = resemblanceOf(sketches, a * SKETCH_WORDS, b * SKETCH_WORDS);
  const unshared = ((lengths[a] + lengths[b]) * (1 - resemblance)) / (1 + resemblance);
  if (resemblance < LEAST_RESEMBLANCE) return undefined;
  const hasSameFacts = PARTICULARS.every(({ firstBin, leastSwapped }) => {
    const { shared, swapped } = compareParticulars(sketches, a * SKETCH_BYTES + firstBin, b * SKETCH_BYTES + firstBin);
    const tooMany = Math.min(SWAPPED_SHARE.ofKind * (shared + swapped), SWAPPED_SHARE.ofText * shorter);
    return swapped < Math.max(leastSwapped, tooMany);
  });
  if (!hasSameFacts) return undefined;
  return unshared <= BYLINE_SHINGLES ? 'close' : 'loose';
}

/** Estimates the Jaccard index of two texts' shingles, from the sketches that start at `a` and `b`. */
function resemblanceOf(sketches: Int32Array, a: number, b: number): number {
  // Four counts side by side, a byte each.
  let different = 0;
  let filled = 0;
  for (let word = 0; word < SHINGLE_BINS / 4; word++) {
    different += bytesNotZero(sketches[a + word] ^ sketches[b + word]);
    filled += bytesNotZero(sketches[a + word] | sketches[b + word]);
  }
  return 1 - sumOfBytes(different) / sumOfBytes(filled);
}

/** A 1 in each byte that is not 0: adding 127 to its low bits carries into its high bit. */
const bytesNotZero = (word: number) => ((((word & 0x7f7f7f7f) + 0x7f7f7f7f) | word) >>> 7) & 0x01010101;
const sumOfBytes = (word: number) => Math.imul(word, 0x01010101) >>> 24;

/** A byline only adds names and figures. They are swapped as far as each text has some that the other lacks. */
function compareParticulars(sketches: Int32Array, a: number, b: number): { shared: number; swapped: number } {
  const byteAt = (at: number) => (sketches[at >>> 2] >>> (8 * (at & 3))) & 0xff;
  let shared = 0;
  let onlyInA = 0;
  let onlyInB = 0;
  for (let bin = 0; bin < PARTICULAR_BINS; bin++) {
    const lead = byteAt(a + bin) - byteAt(b + bin);
    if (lead > 0) onlyInA++;
    else if (lead < 0) onlyInB++;
    else if (byteAt(a + bin) !== 0) shared++;
  }
  return { shared, swapped: Math.min(onlyInA, onlyInB) };
}
