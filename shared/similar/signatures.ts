import { beside } from '../math/arena.ts';
import { loadKernels } from '../math/kernels.ts';
import { formsRecord, textsRecord } from '../text/kernels.ts';
import { countTexts, longestText, type Texts } from '../text/texts.ts';
import { BANDS, SKETCH_BYTES } from './signature-layout.ts';
import { SIGNER_BASE64 } from './signer.generated.ts';

/** What stands for documents in the search for near duplicates. A text that is too short has only zeros. */
export interface Signatures {
  /** `BANDS` a document. Texts that share no key are never compared. */
  readonly keys: Uint32Array;
  /** `SKETCH_BYTES` a document, to compare them by. */
  readonly sketches: Uint8Array;
}

const { kernels } = loadKernels<'writeSymbols' | 'signTexts'>(SIGNER_BASE64);

/** A document's signature follows from its own words alone, so it is the same in any shard. */
export function signTexts(texts: Texts): Signatures {
  const count = countTexts(texts);
  const longest = longestText(texts);
  return beside(texts.tokens, (arena) => {
    const symbols = arena.integers(texts.forms.length);
    kernels.writeSymbols(formsRecord(texts.forms), symbols);
    const scratch = [SKETCH_BYTES, longest, longest].map((length) => arena.blank(Uint32Array, length));
    const [sketches, keys] = [arena.zeros(Uint8Array, SKETCH_BYTES * count), arena.integers(BANDS * count)];
    kernels.signTexts(textsRecord(texts), symbols, ...scratch, sketches, keys);
    return { keys, sketches };
  });
}
