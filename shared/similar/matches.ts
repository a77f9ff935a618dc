import { Families } from './families.ts';

/** What one bucket's keys show, as documents' numbers in the corpus. Pairs stand end to end. */
export interface Matches<Documents = Uint32Array> {
  /** Pairs that are equal, or differ by no more than a byline. */
  readonly close: Documents;
  readonly loose: Documents;
  /** Texts that are mostly boilerplate. Two of them may share another key by chance, so only a close match counts. */
  readonly formulaic: Documents;
}

/** Goes through all buckets' matches twice, so as to hold none of them. */
export async function familiesOf(
  documentCount: number,
  readMatches: () => AsyncIterable<[bucket: number, Matches]>,
): Promise<Families> {
  const families = new Families(documentCount);
  const isFormulaic = new Uint8Array(documentCount);
  for await (const [, { close, formulaic }] of readMatches()) {
    for (let i = 0; i < close.length; i += 2) families.join(close[i], close[i + 1]);
    for (let i = 0; i < formulaic.length; i++) isFormulaic[formulaic[i]] = 1;
  }
  for await (const [, { loose }] of readMatches()) {
    for (let i = 0; i < loose.length; i += 2) {
      if (!isFormulaic[loose[i]] || !isFormulaic[loose[i + 1]]) families.join(loose[i], loose[i + 1]);
    }
  }
  return families;
}
