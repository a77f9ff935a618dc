import { HASH_BOUND } from '../math/hash.ts';

/** Documents by rising lot, as parallel arrays. A lot is a seeded hash of the content, so no order of input matters. */
export interface Tickets {
  readonly lots: Float64Array;
  readonly shards: Uint32Array;
  readonly documents: Uint32Array;
  readonly lengths: Uint32Array;
}

/** Keeps the documents with the lowest lots, in memory that follows their number and not the corpus. */
export class SampleDraw {
  readonly #size: number;
  readonly #held: Tickets;
  #count = 0;
  #highestLot = HASH_BOUND;

  constructor(size: number) {
    this.#size = size;
    const [shards, documents, lengths] = [0, 1, 2].map(() => new Uint32Array(2 * size));
    this.#held = { lots: new Float64Array(2 * size), shards, documents, lengths };
  }

  enter(lot: number, shard: number, document: number, length: number): void {
    if (lot > this.#highestLot) return;
    const { lots, shards, documents, lengths } = this.#held;
    lots[this.#count] = lot;
    shards[this.#count] = shard;
    documents[this.#count] = document;
    lengths[this.#count++] = length;
    if (this.#count === lots.length) this.#prune();
  }

  winners(): Tickets {
    const { lots, shards, documents, lengths } = this.#held;
    const order = orderOfLots(lots.subarray(0, this.#count), this.#highestLot).subarray(0, this.#size);
    const pick = <Items extends Float64Array | Uint32Array>(items: Items) => {
      const picked = items.slice(0, order.length) as Items;
      for (let rank = 0; rank < order.length; rank++) picked[rank] = items[order[rank]];
      return picked;
    };
    return { lots: pick(lots), shards: pick(shards), documents: pick(documents), lengths: pick(lengths) };
  }

  #prune(): void {
    const winners = this.winners();
    for (const column of Object.keys(winners) as (keyof Tickets)[]) this.#held[column].set(winners[column]);
    this.#count = this.#size;
    this.#highestLot = winners.lots[this.#size - 1];
  }
}

/** Lots are spread evenly, so a slot for each leaves few out of order, and insertion settles those. */
function orderOfLots(lots: Float64Array, highest: number): Uint32Array {
  const scale = lots.length / highest;
  const starts = new Uint32Array(lots.length + 2);
  for (let place = 0; place < lots.length; place++) starts[Math.floor(lots[place] * scale) + 1]++;
  for (let slot = 1; slot < starts.length; slot++) starts[slot] += starts[slot - 1];
  const order = new Uint32Array(lots.length);
  for (let place = 0; place < lots.length; place++) order[starts[Math.floor(lots[place] * scale)]++] = place;
  for (let rank = 1; rank < order.length; rank++) {
    const place = order[rank];
    let at = rank;
    for (; at > 0 && lots[order[at - 1]] > lots[place]; at--) order[at] = order[at - 1];
    order[at] = place;
  }
  return order;
}
