import type { Use } from './prices.ts';
import measured from './rates.json' with { type: 'json' };

/** One run of the bundles in the rig, from cold. What follows the number of files is taken out. */
export interface Sample {
  readonly bytes: number;
  readonly shards: number;
  /** By stage, and for `trigger`, `begin` and `finish`. */
  readonly functions: Readonly<Record<string, Use & { readonly tasks: number }>>;
}

export interface Rates {
  readonly measured: { readonly on: string; readonly machine: string; readonly node: string };
  /** By rising size, and at least two. */
  readonly samples: readonly Sample[];
  /** By function. */
  readonly perFile: Readonly<Record<string, Use>>;
  /** What `unpack` uses for each byte of text. */
  readonly perUnpackedByte: Use;
  /** The size of token shards, as a multiple of their text's. */
  readonly tokenShare: number;
}

/** bench/cloud/measure.ts writes them. */
export const RATES: Rates = measured;
