import { type Argument, loadKernels } from '../math/kernels.ts';
import type { Forms } from './forms.ts';
import { KERNELS_BASE64 } from './kernels.generated.ts';
import type { Texts } from './texts.ts';

/** The exports of `assembly/index.ts`, whose files document their arguments. */
export const { kernels } = loadKernels<
  | ('countFeatures' | 'listUnread' | 'markBeginnings' | 'valuesOfForms')
  | ('countSentences' | 'listPassages' | 'copySpellings' | 'excerptTexts')
>(KERNELS_BASE64);

export function textsRecord({ tokens, offsets }: Pick<Texts, 'tokens' | 'offsets'>): Argument {
  return [tokens, offsets, offsets.length - 1];
}

export function formsRecord({ fingerprints, traits, length }: Forms): Argument {
  return [fingerprints, traits, length];
}
