import { type Arena, memory, type Numbers, withArena } from './arena.ts';
import type { DenseMatrix } from './dense-matrix.ts';
import { KERNELS_BASE64 } from './kernels.generated.ts';
import type { SparseMatrix } from './sparse-matrix.ts';

/**
 * A kernel gets an array as its address, and a list as the address of a record with those fields. An array that is not
 * in the arena is copied there for the call, so only those that are can take results.
 */
export type Argument = number | Numbers | readonly Argument[];
export type Kernel = (...inputs: Argument[]) => number;

/** The product kernels take dense rows whose width is a multiple of this. */
export const DENSE_BLOCK = 16;

/** For a kernel that is called so often that its arguments are worth laying out once. */
export function addressOf(argument: Argument, arena: Arena): number {
  if (typeof argument === 'number') return argument;
  if (ArrayBuffer.isView(argument)) return arena.hold(argument).byteOffset;
  const fields = arena.blank(Uint32Array, argument.length);
  for (let field = 0; field < fields.length; field++) fields[field] = addressOf(argument[field], arena);
  return fields.byteOffset;
}

/** Starts a compiled AssemblyScript module on the arena. `bare` has its functions as they are, taking numbers alone. */
export function loadKernels<Name extends string>(base64: string) {
  const module = new WebAssembly.Module(Buffer.from(base64, 'base64'));
  const bare = new WebAssembly.Instance(module, { env: { memory } }).exports as Record<
    Name,
    (...addressesAndSizes: number[]) => number
  >;
  const kernels = {} as Record<Name, Kernel>;
  for (const name in bare) {
    kernels[name] = (...inputs) => withArena((arena) => bare[name](...inputs.map((input) => addressOf(input, arena))));
  }
  return { kernels, bare };
}

/** The exports of `assembly/`, which documents their arguments. */
export const { kernels, bare: bareKernels } = loadKernels<
  | ('gather' | 'gatherSums' | 'mergeGains' | 'sweep' | 'sweptGain')
  | ('addUpRows' | 'copyColumns' | 'reflectRows' | 'scaleToUnitRows')
  | ('findKeys' | 'numberKeys' | 'pickKeys')
  | ('clear' | 'countPairs' | 'countValues' | 'fillWithNoise' | 'moveWithin' | 'pick')
  | (
      | 'addOuterProduct'
      | 'bestOfProduct'
      | 'denseProduct'
      | 'gram'
      | 'rowProduct'
      | 'sparseProduct'
      | 'sparseRowProduct'
      | 'transposedProduct'
    )
  | ('copyRows' | 'divideByMargins' | 'hashRows' | 'keepHeaviest' | 'measureRows' | 'renumberColumns' | 'scaleColumns')
  | ('scaleRowsToLengthOne' | 'scaleRowsToSumOne' | 'sumRows')
>(KERNELS_BASE64);

export function sparse({ offsets, columns, values, rowCount, columnCount }: SparseMatrix): Argument {
  return [offsets, columns, values, rowCount, columnCount];
}

export function dense({ values, rowCount, columnCount }: DenseMatrix): Argument {
  return [values, rowCount, columnCount];
}
