import { HASH_BOUND, hashText } from '../math/hash.ts';
import type { ListedFile } from './input-listing.ts';
import type { Options } from './options.ts';
import { keyOf } from './shard-keys.ts';
import type { InputFile } from './stages/plan.ts';

/** Small files that are read as one shard, in the order of the inputs. */
export interface Bundle {
  /** Names its token shard. */
  readonly key: string;
  readonly inputs: readonly ListedFile[];
}

/** What a later run needs to find the same bundles again. */
export interface Bundling {
  readonly shardBytes: number;
  /** The key of each bundle's token shard, and the keys of its files. */
  readonly bundles: readonly { readonly key: string; readonly files: readonly string[] }[];
}

/** Opening a file takes about as long as reading this much. */
const OPENING_BYTES = 2 ** 13;
/** Each run's additions are bundles of their own, until there are this many more than a fresh start would make. */
const SLACK = { share: 0.5, least: 32 };

/** Bundles the small files. Earlier bundles that are unchanged stay, so that only new files need tokenizing. */
export function bundleFiles(
  inputs: readonly InputFile[],
  shardBytes: number,
  options: Options,
  earlier?: Bundling,
): Bundle[] {
  const bundleOf = (files: ListedFile[]) => ({ key: keyOf(files, options), inputs: files });
  const fresh = groupFiles(inputs, shardBytes).map(bundleOf);
  if (earlier?.shardBytes !== shardBytes) return fresh;
  const byKey = new Map(inputs.map(({ file }) => [file.key, file]));
  const kept = earlier.bundles.flatMap(({ key, files }) => {
    const bundle = bundleOf(files.flatMap((file) => byKey.get(file) ?? []));
    return bundle.key === key ? [bundle] : [];
  });
  const isKept = new Set(kept.flatMap((bundle) => bundle.inputs));
  const added = groupFiles(
    inputs.filter(({ file }) => !isKept.has(file)),
    shardBytes,
  ).map(bundleOf);
  const surplus = kept.length + added.length - fresh.length;
  return surplus > Math.max(SLACK.least, SLACK.share * fresh.length) ? fresh : [...kept, ...added];
}

export function bundlingOf(bundles: readonly Bundle[], shardBytes: number): Bundling {
  return { shardBytes, bundles: bundles.map(({ key, inputs }) => ({ key, files: inputs.map((file) => file.key) })) };
}

function groupFiles(inputs: readonly InputFile[], shardBytes: number): ListedFile[][] {
  const bundles: ListedFile[][] = [];
  let bundle: ListedFile[] = [];
  let bundleWeight = 0;
  const endBundle = () => {
    if (bundle.length > 0) bundles.push(bundle);
    [bundle, bundleWeight] = [[], 0];
  };
  for (const { file, weight } of inputs) {
    if (bundleWeight + weight > shardBytes) endBundle();
    if (weight > shardBytes) continue;
    bundle.push(file);
    bundleWeight += weight + OPENING_BYTES;
    // A file's own key decides whether a bundle ends with it, so a new file moves no border but its neighbours'.
    if (hashText(file.key) / HASH_BOUND < (2 * (weight + OPENING_BYTES)) / shardBytes) endBundle();
  }
  endBundle();
  return bundles;
}
