import * as z from 'zod';
import { InputError } from '../errors.ts';
import { wholeNumber } from './option-values.ts';
import { type GivenOptions, help, type OptionHelp, type Options, optionsSchema } from './options.ts';
import { isDefaultThroughout } from './passes.ts';

export function describeOptions(): (OptionHelp & { key: keyof Options; flag: string; fallback: unknown })[] {
  const defaults = optionsSchema.parse({});
  return (Object.keys(optionsSchema.shape) as (keyof Options)[]).map((key) => ({
    key,
    flag: flagOf(key),
    fallback: defaults[key],
    ...(help.get(optionsSchema.shape[key]) as OptionHelp),
  }));
}

/** How `run.json` names an option. */
export function recordedKeyOf(key: string): string {
  return key.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`);
}

export function flagOf(key: string): string {
  return `--${recordedKeyOf(key).replaceAll('_', '-')}`;
}

export function resolveOptions(given: unknown): Options {
  const parsed = optionsSchema.safeParse(given, { reportInput: true });
  if (!parsed.success) throw new InputError(explain(parsed.error.issues[0], given));
  const { themes, topics } = parsed.data;
  if (themes !== 'auto' && topics !== 'auto' && topics < themes) {
    throw new InputError(`--topics is the total over all themes, so it cannot be ${topics} with --themes ${themes}.`);
  }
  const { merge, seed } = parsed.data.curation ?? {};
  if ((merge || seed) && !isDefaultThroughout(parsed.data)) {
    throw new InputError('Only the default algorithm can merge or seed topics. Any can rename and hide them.');
  }
  if (parsed.data.asOf && !parsed.data.window)
    throw new InputError('--as-of ends a window. Add one, such as --window 30d.');
  return parsed.data;
}

/** For a length that is no option of a workflow. */
export function checkCount(key: string, given: unknown): number {
  const parsed = z.object({ [key]: wholeNumber(1, 1000) }).safeParse({ [key]: given });
  if (!parsed.success) throw new InputError(explain(parsed.error.issues[0], { [key]: given }));
  return parsed.data[key];
}

export function explain(issue: z.core.$ZodIssue, given: unknown): string {
  if (issue.code === 'unrecognized_keys') {
    return `There is no option "${issue.keys[0]}". The options are ${Object.keys(optionsSchema.shape).join(', ')}.`;
  }
  if (issue.path.length === 0) return 'Options must be an object, such as {"topics": 20}.';
  const key = String(issue.path[0]);
  const isConfigOnly = help.get(optionsSchema.shape[key as keyof Options] ?? z.never())?.isConfigOnly;
  return `${isConfigOnly ? key : flagOf(key)} must be ${issue.message}, not ${JSON.stringify((given as Record<string, unknown>)[key])}.`;
}

/** Reads and checks a config file's JSON, whose keys may be in camelCase, snake_case or kebab-case. */
export function parseConfig(json: string, file: string): GivenOptions {
  try {
    const config: unknown = JSON.parse(json);
    const isObject = typeof config === 'object' && config !== null && !Array.isArray(config);
    const camelCase = (key: string) => key.replace(/[-_]([a-z])/g, (_, letter: string) => letter.toUpperCase());
    const given = isObject
      ? Object.fromEntries(Object.entries(config).map(([key, value]) => [camelCase(key), value]))
      : config;
    resolveOptions(given);
    return given as GivenOptions;
  } catch (cause) {
    throw new InputError(`${file}: ${(cause as Error).message}`, { cause });
  }
}
