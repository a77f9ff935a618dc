/** Numbered texts that are duplicates of each other, directly or through others. A family is known by its lowest number. */
export class Families {
  /** How far below each member its parent is, so that a new array needs no filling. */
  readonly #drops: Uint32Array;
  readonly #isJoined: Uint8Array;

  constructor(size: number) {
    this.#drops = new Uint32Array(size);
    this.#isJoined = new Uint8Array(size);
  }

  join(a: number, b: number): void {
    const first = this.of(a);
    const second = this.of(b);
    if (first === second) return;
    this.#drops[Math.max(first, second)] = Math.abs(first - second);
    this.#isJoined[first] = this.#isJoined[second] = 1;
  }

  isAlone(member: number): boolean {
    return this.#isJoined[member] === 0;
  }

  of(member: number): number {
    const drops = this.#drops;
    let at = member;
    while (drops[at] !== 0) {
      // Skipping to the grandparent halves the path for the next search.
      drops[at] += drops[at - drops[at]];
      at -= drops[at];
    }
    return at;
  }
}
