import { Integers, Keys } from '../../math/assembly/arrays';

/** As `textsRecord` of kernels.ts lays it out. */
@unmanaged
export class Texts {
  tokens!: Integers;
  offsets!: Integers;
  count!: i32;
}

/** As `formsRecord` of kernels.ts lays it out. */
@unmanaged
export class Forms {
  fingerprints!: Keys;
  traits!: Integers;
  length!: i32;
}
