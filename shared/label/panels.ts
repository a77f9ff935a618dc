import type { Nominee } from './candidates.ts';
import type { Concordance } from './concordance.ts';
import type { Excerpts, Span } from './excerpts.ts';
import { findSections } from './sections.ts';

/** What a name needs to know of a topic's documents one by one, which counts do not show. */
export interface Panel {
  /** How many sampled documents it has. */
  readonly size: number;
  readonly candidates: Uint32Array;
  /** For each of the candidates, `PANEL_WORDS` words with a bit for each document that has all its terms. */
  readonly holders: Int32Array;
  /** The headings of the sections that hold most of them, if any do. */
  readonly sections: readonly string[];
}

const PANEL_WORDS = 8;

/** A panel for each topic, with its own nominees and its theme's. */
export function takePanels(
  excerpts: Excerpts,
  terms: Concordance,
  nominees: readonly (readonly Nominee[])[],
  themeOfTopic: readonly number[],
): Panel[] {
  const sections = findSections(excerpts, terms);
  return excerpts.topics.map((span, topic) => {
    const listed = nominees[excerpts.themes.length + topic].concat(nominees[themeOfTopic[topic]]);
    const size = Math.min(span.end - span.first, 32 * PANEL_WORDS);
    const holders = new Int32Array(listed.length * PANEL_WORDS).fill(-1);
    const bits = new Int32Array(PANEL_WORDS);
    for (let entry = 0; entry < listed.length; entry++) {
      for (const term of listed[entry].terms) {
        markHolders(terms.holdersOf(excerpts.table.idOf(term)), { first: span.first, end: span.first + size }, bits);
        for (let i = 0; i < PANEL_WORDS; i++) holders[entry * PANEL_WORDS + i] &= bits[i];
      }
    }
    const candidates = new Uint32Array(listed.map(({ candidate }) => candidate));
    return { size, candidates, holders, sections: sections[topic] };
  });
}

function markHolders(documents: Uint32Array, { first, end }: Span, bits: Int32Array): void {
  let at = 0;
  for (let high = documents.length; at < high; ) {
    const middle = (at + high) >>> 1;
    if (documents[middle] < first) at = middle + 1;
    else high = middle;
  }
  for (let i = 0; i < PANEL_WORDS; i++) bits[i] = 0;
  for (; at < documents.length && documents[at] < end; at++)
    bits[(documents[at] - first) >>> 5] |= 1 << (documents[at] - first);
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
    const start = this.#panel.candidates.indexOf(candidate) * PANEL_WORDS;
    let [held, novel] = [0, 0];
    for (let i = 0; i < PANEL_WORDS; i++) {
      held += bitCount(this.#panel.holders[start + i]);
      novel += bitCount(this.#panel.holders[start + i] & ~this.#reached[i]);
    }
    return novel / Math.max(1, held);
  }

  add(candidate: number): void {
    const start = this.#panel.candidates.indexOf(candidate) * PANEL_WORDS;
    for (let i = 0; i < PANEL_WORDS; i++) {
      this.#count += bitCount(this.#panel.holders[start + i] & ~this.#reached[i]);
      this.#reached[i] |= this.#panel.holders[start + i];
    }
  }
}

function bitCount(word: number): number {
  let count = 0;
  for (let bits = word; bits !== 0; bits &= bits - 1) count++;
  return count;
}
