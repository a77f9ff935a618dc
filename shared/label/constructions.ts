import { type Arena, withArena } from '../math/arena.ts';
import type { Contingency } from '../math/contingency.ts';
import { emptyKeyIndex } from '../math/key-index.ts';
import { pairTable } from './association.ts';
import { Concordance } from './concordance.ts';
import type { Excerpts } from './excerpts.ts';
import { kernels } from './kernels.ts';
import { NO_WORD } from './term-table.ts';

/** Places in the excerpts where the same `length` terms and connectors begin. */
export interface Construction {
  readonly places: readonly number[];
  readonly length: number;
}

export const LONGEST_PHRASE = 5;
/** The share of a construction's places that must go on alike for it to grow. */
export const NEARLY_ALWAYS = 0.7;
const LEAST_PLACES_TO_GROW = 2;

/** How far the next term is from `at` in a direction, over one connector at most; 0 if something else comes first. */
function reach(ids: Int32Array, at: number, direction: 1 | -1): number {
  if (ids[at + direction] > NO_WORD) return 1;
  return ids[at + direction] < NO_WORD && ids[at + 2 * direction] > NO_WORD ? 2 : 0;
}

/** A number for the term `distance` away from `at`, together with the connector on the way to it. */
function stepOf(ids: Int32Array, at: number, distance: number): number {
  const connector = Math.abs(distance) === 2 ? -ids[at + distance / 2] : 0;
  return ids[at + distance] * 64 + connector;
}

/** The pairs of terms that have a keyword in them and at most a connector between them. */
export class Bigrams {
  readonly concordance: Concordance;
  readonly #ids: Int32Array;
  readonly #pairs: Int32Array;
  readonly #termFrequencies: Uint32Array;

  constructor({ ids, offsets }: Excerpts, termFrequencies: Uint32Array, isKeyword: Uint8Array, arena: Arena) {
    const pairs = arena.zeros(Int32Array, ids.length);
    let keywordUses = 0;
    for (let term = 0; term < isKeyword.length; term++) keywordUses += isKeyword[term] * termFrequencies[term];
    const count = withArena(() =>
      kernels.listPairs(ids, ids.length, isKeyword, emptyKeyIndex(2 * keywordUses, arena), pairs),
    );
    this.concordance = new Concordance(pairs, count + 1, offsets, arena);
    this.#ids = ids;
    this.#pairs = pairs;
    this.#termFrequencies = termFrequencies;
  }

  lengthAt(place: number): number {
    return 1 + reach(this.#ids, place, 1);
  }

  /** How often the two terms of the pair at a place occur together and apart. */
  tableAt(place: number): Contingency {
    const [first, second] = [place, place + this.lengthAt(place) - 1].map((at) => this.#termFrequencies[this.#ids[at]]);
    return pairTable(this.concordance.frequencies[this.#pairs[place]], first, second, this.#ids.length);
  }
}

/**
 * A construction and the longer ones that the text nearly always has in its place, longest first. Growth ends one step
 * past `LONGEST_PHRASE`, which shows that the words belong to a stock sentence.
 */
export function growths(construction: Construction, ids: Int32Array): Construction[] {
  if (construction.length > LONGEST_PHRASE) return [construction];
  const longer = extend(construction, ids, 1) ?? extend(construction, ids, -1);
  return longer ? [...growths(longer, ids), construction] : [construction];
}

function extend({ places, length }: Construction, ids: Int32Array, direction: 1 | -1): Construction | undefined {
  const edge = direction > 0 ? length - 1 : 0;
  const steps = places.map((place) => {
    const distance = reach(ids, place + edge, direction);
    return distance && stepOf(ids, place + edge, direction * distance);
  });
  // Boyer and Moore's vote finds the step that most places share, if there is one.
  let common = 0;
  let lead = 0;
  for (const step of steps) {
    if (lead === 0) common = step;
    lead += step === common ? 1 : -1;
  }
  const kept = common === 0 ? [] : places.filter((_, index) => steps[index] === common);
  if (kept.length < Math.max(LEAST_PLACES_TO_GROW, NEARLY_ALWAYS * places.length)) return undefined;
  const distance = reach(ids, kept[0] + edge, direction);
  return { places: direction > 0 ? kept : kept.map((place) => place - distance), length: length + distance };
}
