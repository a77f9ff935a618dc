import type { Slice } from '../../input/reading.ts';
import { range } from '../../math/grouping.ts';
import { bundleFiles, bundlingOf } from '../file-bundles.ts';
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

/** Lists the shards, in the order of the inputs: slices of large files, and bundles of small ones. */
export const cut: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const [{ shardBytes }, inputs] = await Promise.all([files.plan.read(), files.inputs.read()]);
  const earlier = (await files.bundling.exists()) ? await files.bundling.read() : undefined;
  const bundles = bundleFiles(inputs, shardBytes, run.options, earlier);
  const byFirstFile = new Map(bundles.map((bundle) => [bundle.inputs[0], bundle]));

  const plans: ShardPlan[] = [];
  for (const { file, weight, layout, unpackedKey } of inputs) {
    const bundle = byFirstFile.get(file);
    if (bundle) plans.push(bundle);
    else if (unpackedKey) {
      for (const piece of range(await files.pieceCount(unpackedKey).read())) {
        plans.push({ key: pieceKey(unpackedKey, piece), inputs: [file], isPiece: true });
      }
    } else if (layout) {
      const step = Math.ceil((shardBytes * file.size) / weight);
      for (let start = 0; start < file.size; start += step) {
        const slice = { start, end: start + step, layout };
        plans.push({ key: keyOf([file], run.options, slice), inputs: [file], slice });
      }
    }
  }

  await files.bundling.write(bundlingOf(bundles, shardBytes));
  await files.shardPlans.write(plans);
  await files.manifest.write({ shards: plans.map(({ key }) => ({ key })) });
};
