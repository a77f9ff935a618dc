import { hashText, scramble } from './hash.ts';

/** A seeded generator: a Weyl sequence, scrambled. */
export class Random {
  #state: number;

  /** Generators with different `purpose` are unrelated, so tasks can draw in any order. */
  constructor(seed: number, purpose = '') {
    this.#state = hashText(`${seed} ${purpose}`) | 0;
  }

  /** Uniform in [0, 1). */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return scramble(this.#state) / 2 ** 32;
  }

  /** Uniform among the integers from 0 up to `bound`, which is left out. */
  below(bound: number): number {
    return Math.floor(this.next() * bound);
  }

  /** Up to `count` distinct integers below `bound`, in random order. */
  choose(count: number, bound: number): Uint32Array {
    // A place holds how far its number is from the place itself, so the shuffle needs no filling first.
    const shifts = new Int32Array(bound);
    const chosen = new Uint32Array(Math.min(count, bound));
    for (let i = 0; i < chosen.length; i++) {
      const other = i + this.below(bound - i);
      chosen[i] = other + shifts[other];
      shifts[other] = i + shifts[i] - other;
    }
    return chosen;
  }
}
