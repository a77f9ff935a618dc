import type { Slice } from '../../input/reading.ts';
import { range } from '../../math/grouping.ts';
import { HASH_BOUND, hashText } from '../../math/hash.ts';
import type { ListedFile } from '../input-listing.ts';
import { keyOf, pieceKey } from '../shard-keys.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

export interface Shard {
  /** Names its token shard. */
  readonly key: string;
}

/** What a shard is read from: small files, a slice of a large one, or a piece that was unpacked from one. */
export interface ShardPlan extends Shard {
  readonly inputs: readonly ListedFile[];
  readonly slice?: Slice;
  readonly isPiece?: boolean;
}

export interface Manifest {
  readonly shards: readonly Shard[];
}

/** Opening a file takes about as long as reading this much. */
const OPENING_BYTES = 2 ** 13;

/** Lists the shards, in the order of the inputs: slices of large files, and bundles of small ones. */
export const cut: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const [{ shardBytes }, inputs] = await Promise.all([files.plan.read(), files.inputs.read()]);
  const plans: ShardPlan[] = [];
  let bundle: ListedFile[] = [];
  let bundleWeight = 0;
  const endBundle = () => {
    if (bundle.length > 0) plans.push({ key: keyOf(bundle, run.options), inputs: bundle });
    [bundle, bundleWeight] = [[], 0];
  };

  for (const { file, weight, layout, unpackedKey } of inputs) {
    if (bundleWeight + weight > shardBytes) endBundle();
    if (unpackedKey) {
      for (const piece of range(await files.pieceCount(unpackedKey).read())) {
        plans.push({ key: pieceKey(unpackedKey, piece), inputs: [file], isPiece: true });
      }
    } else if (layout) {
      const step = Math.ceil((shardBytes * file.size) / weight);
      for (let start = 0; start < file.size; start += step) {
        const slice = { start, end: start + step, layout };
        plans.push({ key: keyOf([file], run.options, slice), inputs: [file], slice });
      }
    } else {
      bundle.push(file);
      bundleWeight += weight + OPENING_BYTES;
      // A file's own key decides whether a bundle ends with it, so a new file moves no border but its neighbours'.
      if (hashText(file.key) / HASH_BOUND < (2 * (weight + OPENING_BYTES)) / shardBytes) endBundle();
    }
  }
  endBundle();

  await files.shardPlans.write(plans);
  await files.manifest.write({ shards: plans.map(({ key }) => ({ key })) });
};
