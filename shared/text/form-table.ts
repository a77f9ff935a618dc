import { beside, withArena } from '../math/arena.ts';
import { indicesWhere, pick, sum } from '../math/grouping.ts';
import { findKeys, pickKeys } from '../math/key-index.ts';
import { BEGINNING_BITS, NO_VALUE, UNREAD } from './codes.ts';
import type { Forms } from './forms.ts';
import { formsRecord, kernels } from './kernels.ts';
import type { Texts } from './texts.ts';

export { NO_VALUE, UNREAD };

/**
 * What the sample's forms were found to be, so that no shard stems them again. A large sample has also met nearly every
 * form that matters: of the many others, only those that begin like a form that counts are worth stemming.
 */
export interface FormTable {
  /** Two numbers a form. */
  readonly fingerprints: Uint32Array;
  readonly values: Int32Array;
  /** A bit for each hash of a beginning. Left out if the sample was small. */
  readonly beginnings?: Uint8Array;
}

const LARGE_SAMPLE_TOKENS = 1_000_000;

/** Judges one language's documents, which may be a small part of the texts. */
export function isLargeSample({ offsets }: Texts, documents: readonly number[]): boolean {
  return sum(documents.map((document) => offsets[document + 1] - offsets[document])) >= LARGE_SAMPLE_TOKENS;
}

/** Takes a value for each of the sample's forms, as found in the given documents. */
export function tabulateForms(texts: Texts, documents: readonly number[], values: Int32Array): FormTable {
  const { forms } = texts;
  if (!isLargeSample(texts, documents)) return tabulateEveryForm(forms, values);
  return withArena((arena) => {
    const beginnings = arena.zeros(Uint8Array, 2 ** BEGINNING_BITS / 8);
    kernels.markBeginnings(formsRecord(forms), values, beginnings);
    return tabulateEveryForm(forms, values, beginnings);
  });
}

/** Without `beginnings`, any form that the table lacks will be analysed. */
export function tabulateEveryForm(forms: Forms, values: Int32Array, beginnings?: Uint8Array): FormTable {
  return withArena(() => {
    const unlisted = lookUpForms(forms, { fingerprints: new Uint32Array(), values: new Int32Array(), beginnings });
    const isNews = (token: number) => values[token] !== UNREAD && values[token] !== unlisted[token];
    const kept = new Uint32Array(indicesWhere(forms.length, isNews));
    return { fingerprints: pickKeys(forms.fingerprints, kept), values: pick(values, kept), beginnings };
  });
}

/** The value of each of a shard's forms, which is `UNREAD` for one that is to be analysed. */
export function lookUpForms(forms: Forms, { fingerprints, values, beginnings }: FormTable): Int32Array {
  return beside(forms.fingerprints, (arena) => {
    const found = findKeys(arena.hold(forms.fingerprints), fingerprints);
    kernels.valuesOfForms(formsRecord(forms), values, beginnings ?? 0, found);
    return found;
  });
}
