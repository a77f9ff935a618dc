import type { WorkFiles } from './work-files.ts';

/** One shard's documents that repeat another, exactly or nearly, as parallel arrays. */
export interface Copies {
  readonly documents: Uint32Array;
  readonly originalIds: readonly string[];
  readonly originalHashes: Float64Array;
}

/** The originals of a shard's copies, which must not be counted again. */
export type Originals = ReadonlyMap<number, { readonly id: string; readonly hash: number }>;

export async function copiesIn(shard: number, files: WorkFiles): Promise<Originals> {
  const { documents, originalIds, originalHashes } = await files.copies(shard).read();
  return new Map(originalIds.map((id, copy) => [documents[copy], { id, hash: originalHashes[copy] }]));
}
