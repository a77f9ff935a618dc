import type { Nominee } from './candidates.ts';
import type { Concordance } from './concordance.ts';
import type { Excerpts, Span } from './excerpts.ts';
import { isNounLike } from './roles.ts';
import { type Filing, findSections } from './sections.ts';

/** What a name needs to know of a topic's documents one by one, which counts do not show. */
export interface Panel extends Filing {
  /** How many sampled documents it has. */
  readonly size: number;
  /** Ends in zeros. */
  readonly candidates: Uint32Array;
  /** For each of the candidates, `PANEL_WORDS` words with a bit for each document that has all its terms. */
  readonly holders: Int32Array;
}

const PANEL_WORDS = 8;

/** A panel for each topic, with the nouns among its own nominees and its theme's. */
export function takePanels(
  excerpts: Excerpts,
  terms: Concordance,
  nominees: readonly (readonly Nominee[])[],
  themeOfTopic: readonly number[],
): Panel[] {
  const filings = findSections(excerpts, terms);
  const nouns = nominees.map((list) => list.filter(({ role }) => isNounLike(role)));
  const bits = new Int32Array(PANEL_WORDS);
  return excerpts.topics.map(({ first, end }, topic) => {
    const listed = nouns[excerpts.themes.length + topic].concat(nouns[themeOfTopic[topic]]);
    const span = { first, end: Math.min(end, first + 32 * PANEL_WORDS) };
    const candidates = new Uint32Array(listed.length);
    const holders = new Int32Array(listed.length * PANEL_WORDS);
    let count = 0;
    for (const { candidate, terms: words } of listed) {
      if (candidates.includes(candidate)) continue;
      const start = count * PANEL_WORDS;
      candidates[count++] = candidate;
      markHolders(terms.holdersOf(excerpts.table.idOf(words[0])), span, holders, start);
      for (let word = 1; word < words.length; word++) {
        markHolders(terms.holdersOf(excerpts.table.idOf(words[word])), span, bits.fill(0), 0);
        for (let i = 0; i < PANEL_WORDS; i++) holders[start + i] &= bits[i];
      }
    }
    return { size: span.end - first, candidates, holders, ...filings[topic] };
  });
}

function markHolders(documents: Uint32Array, { first, end }: Span, bits: Int32Array, start: number): void {
  let at = 0;
  for (let high = documents.length; at < high; ) {
    const middle = (at + high) >>> 1;
    if (documents[middle] < first) at = middle + 1;
    else high = middle;
  }
  for (; at < documents.length && documents[at] < end; at++) {
    const row = documents[at] - first;
    bits[start + (row >>> 5)] |= 1 << row;
  }
}

/** The documents of a panel that a name has spoken for so far. */
export class Reach {
  readonly #panel: Panel;
  readonly #reached = new Int32Array(PANEL_WORDS);
  #count = 0;

  constructor(panel: Panel) {
    this.#panel = panel;
  }

  get share(): number {
    return this.#count / Math.max(1, this.#panel.size);
  }

  /** The share of a candidate's documents that are not reached yet. */
  noveltyOf(candidate: number): number {
    const holders = this.#holdersOf(candidate);
    let held = 0;
    let novel = 0;
    for (let i = 0; i < holders.length; i++) {
      held += bitCount(holders[i]);
      novel += bitCount(holders[i] & ~this.#reached[i]);
    }
    return held === 0 ? 1 : novel / held;
  }

  add(candidate: number): void {
    const holders = this.#holdersOf(candidate);
    for (let i = 0; i < holders.length; i++) {
      this.#count += bitCount(holders[i] & ~this.#reached[i]);
      this.#reached[i] |= holders[i];
    }
  }

  /** Empty for a candidate that the panel lacks. */
  #holdersOf(candidate: number): Int32Array {
    const { candidates, holders, size } = this.#panel;
    const start = candidates.indexOf(candidate) * PANEL_WORDS;
    return holders.subarray(start, start < 0 ? start : start + Math.ceil(size / 32));
  }
}

/** Adds the bits in pairs, then in fours, then in bytes. */
function bitCount(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
