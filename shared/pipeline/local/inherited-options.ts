// What a command takes over from the earlier result that it builds on.

import { isDeepStrictEqual } from 'node:util';
import { InputError } from '../../errors.ts';
import type { BaseRecord } from '../../output/run-record.ts';
import { flagOf, recordedKeyOf, resolveOptions } from '../option-parsing.ts';
import type { Options } from '../options.ts';

/** They shaped what a classifier has learnt, so its new examples must be read in the same way. */
const FIXED_BY_TRAINING = [
  ...(['method', 'termWeights', 'titleWeight', 'selectTerms', 'maxTerms'] as const),
  ...(['language', 'stopWords', 'synonyms'] as const),
];

/** What the earlier result kept out of sight must not come back in this one. Its record does not have the patterns. */
export function asDiscreetAs(earlier: BaseRecord, folder: string, options: Options): Options {
  if (earlier.options.redact !== undefined && options.redact === undefined) {
    throw new InputError(`The run in ${folder} hid text with --redact. Give the same patterns here.`);
  }
  return { ...options, omitExcerpts: options.omitExcerpts ?? (earlier.options.omit_excerpts === true || undefined) };
}

/** The options for adding examples to a classifier. `method` is the one that it has, which `auto` may have chosen. */
export function optionsOfUpdate(earlier: BaseRecord, method: string, folder: string, options: Options): Options {
  const recorded = (key: keyof Options) => (key === 'method' ? method : earlier.options[recordedKeyOf(key)]);
  const defaults = resolveOptions({});
  const changed = FIXED_BY_TRAINING.find(
    (key) => ![defaults[key], recorded(key)].some((value) => isDeepStrictEqual(options[key], value)),
  );
  if (changed) {
    throw new InputError(
      `An update keeps the model's ${flagOf(changed)}. Leave it out, or train anew on all examples.`,
    );
  }
  return {
    ...asDiscreetAs(earlier, folder, options),
    ...Object.fromEntries(FIXED_BY_TRAINING.map((key) => [key, recorded(key)])),
    categorySeparator: options.categorySeparator ?? (recorded('categorySeparator') as string | undefined),
  };
}
