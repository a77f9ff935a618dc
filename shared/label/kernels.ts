import { loadKernels } from '../math/kernels.ts';
import { KERNELS_BASE64 } from './kernels.generated.ts';

/** The exports of `assembly/`, which documents their arguments. */
export const { kernels } = loadKernels<'indexItems' | 'listPairs' | 'scoreSpan' | 'addLinks' | 'countMentions'>(
  KERNELS_BASE64,
);
