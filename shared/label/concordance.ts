import { type Arena, withArena } from '../math/arena.ts';
import type { Argument } from '../math/kernels.ts';
import { highest } from '../math/leaders.ts';
import type { Span } from './excerpts.ts';
import { kernels } from './kernels.ts';

/** With this many items in two documents or more, those in one are not ranked. */
const ENOUGH_REPEATED = 56;

/** Where the items of a stream stand, be they terms or pairs of them, and which mark a span of documents. */
export class Concordance {
  /** How often each item occurs. */
  readonly frequencies: Uint32Array;
  readonly documentCount: number;
  readonly #offsets: Uint32Array;
  /** Item `i` has the places from `starts[i]` up to `starts[i + 1]`, in order. */
  readonly #starts: Uint32Array;
  readonly #places: Uint32Array;
  /** How many documents hold each item. */
  readonly #holders: Uint32Array;
  /** Which those are, laid out as the places are. */
  readonly #documents: Uint32Array;
  /** All of these for the kernels, with each document's distinct items. */
  readonly #lists: Argument;
  /** n ln n for every count of documents. */
  readonly #nLogN: Float64Array;

  /** Items are from 1 up to `itemCount`; a place with a lower value has none. It lasts as long as the arena's scope. */
  constructor(items: Int32Array, itemCount: number, offsets: Uint32Array, arena: Arena) {
    this.documentCount = offsets.length - 1;
    this.#offsets = offsets;
    this.frequencies = arena.integers(itemCount);
    this.#starts = arena.integers(itemCount + 1);
    this.#holders = arena.integers(itemCount);
    this.#places = arena.blank(Uint32Array, items.length);
    this.#documents = arena.blank(Uint32Array, items.length);
    this.#nLogN = arena.copy(new Float64Array(offsets.length).map((_, n) => n && n * Math.log(n)));
    const held = [arena.blank(Uint32Array, items.length), arena.integers(offsets.length)];
    const byItem = [this.frequencies, this.#starts, this.#places, this.#holders, this.#documents];
    this.#lists = [...byItem, ...held, itemCount, this.documentCount];
    kernels.indexItems(items, offsets, this.#lists, arena.blank(Uint32Array, itemCount));
  }

  /** The documents that hold an item, in order. */
  holdersOf(item: number): Uint32Array {
    return this.#documents.subarray(this.#starts[item], this.#starts[item] + this.#holders[item]);
  }

  /** At most `most` of an item's places in a span, evenly spread. */
  placesOf(item: number, { first, end }: Span, most: number): number[] {
    const from = this.#seek(item, this.#offsets[first]);
    const count = this.#seek(item, this.#offsets[end]) - from;
    const step = Math.max(1, count / most);
    const places: number[] = [];
    for (let i = 0; i < Math.min(count, most); i++) places.push(this.#places[from + Math.floor(i * step)]);
    return places;
  }

  /** The `most` items that lean to a span the most, best first. Where nothing lies outside it, the commonest. */
  marksOf({ first, end }: Span, most: number): number[] {
    return withArena((arena) => {
      const { length } = this.frequencies;
      const [items, scores] = [arena.blank(Uint32Array, length), arena.blank(Float64Array, length)];
      const enough = Math.min(most, ENOUGH_REPEATED);
      const count = kernels.scoreSpan(
        this.#lists,
        first,
        end,
        enough,
        this.#nLogN,
        arena.integers(length),
        items,
        scores,
      );
      return highest(scores.subarray(0, count), most).map((index) => items[index]);
    });
  }

  /** The index into `places` of an item's first place at or after `place`. */
  #seek(item: number, place: number): number {
    let low = this.#starts[item];
    for (let high = this.#starts[item + 1]; low < high; ) {
      const middle = (low + high) >>> 1;
      if (this.#places[middle] < place) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
