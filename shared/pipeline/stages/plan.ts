import { InputError } from '../../errors.ts';
import { FORMAT_ADVICE, isCompressed, isReadable } from '../../input/format-names.ts';
import type { Layout } from '../../input/layout.ts';
import { sum } from '../../math/grouping.ts';
import { type ListedFile, listInputs, sourceOf } from '../input-listing.ts';
import { pruningFor } from '../pruning.ts';
import { readAhead } from '../read-ahead.ts';
import { keyOf } from '../shard-keys.ts';
import { shardBytesFor } from '../shard-sizes.ts';
import { unreadFilesWarning } from '../survey-findings.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

export interface InputFile {
  readonly file: ListedFile;
  /** About how many bytes of text it holds. */
  readonly weight: number;
  /** For a file that is too large for one shard, either this, if it can be cut by byte range, */
  readonly layout?: Layout;
  /** or this, which names the pieces that it is unpacked into. */
  readonly unpackedKey?: string;
}

export interface Plan {
  readonly unpacked: readonly { readonly file: ListedFile; readonly key: string }[];
  readonly shardBytes: number;
  readonly warnings: readonly string[];
}

const USUAL_COMPRESSION = 3;

/** From listings and the heads of large files alone: pins the inputs, and settles how each will be cut. */
export const plan: StageFunction = async (run, _task, store) => {
  const { options } = run;
  const listed = await listInputs(run.inputs, store, run.work, pruningFor(options));
  const isKnown = ({ named, name }: ListedFile) => named || options.inputFormat !== undefined || isReadable(name);
  const known = listed.filter(isKnown);
  if (known.length === 0)
    throw new InputError(`The name of ${listed[0].name} does not tell its format. ${FORMAT_ADVICE}`);

  const inputs: InputFile[] = known.map((file) => ({
    file,
    weight: file.size * (isCompressed(file.name) ? USUAL_COMPRESSION : 1),
  }));
  const shardBytes = shardBytesFor(sum(inputs.map(({ weight }) => weight)), options);
  const large = [...inputs.keys()].filter((index) => inputs[index].weight > shardBytes);
  const layouts = readAhead(large, async (index) =>
    (await import('../../input/reading.ts')).cuttableLayout(sourceOf(known[index], store), options),
  );
  for await (const [at, layout] of layouts) {
    const input = inputs[large[at]];
    inputs[large[at]] = layout
      ? { ...input, layout }
      : { ...input, unpackedKey: keyOf([input.file], options, shardBytes) };
  }

  const files = workFiles(run, store);
  await files.inputs.write(inputs);
  await files.plan.write({
    unpacked: inputs.flatMap(({ file, unpackedKey: key }) => (key ? { file, key } : [])),
    shardBytes,
    warnings: unreadFilesWarning(listed.filter((file) => !isKnown(file)).map(({ name }) => name)),
  });
};
