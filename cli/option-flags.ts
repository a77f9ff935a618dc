import { readFile } from 'node:fs/promises';
import type { Command } from 'commander';
import type { Options } from '../shared/index.ts';
import { explainFileError } from '../shared/pipeline/local/file-errors.ts';
import { describeOptions, parseConfig } from '../shared/pipeline/option-parsing.ts';

/** Gives a command a flag for each option, and `--config`. */
export function addOptionFlags(command: Command, isWanted: (key: string) => boolean): Command {
  for (const { flag, value, description, fallback, repeats } of describeOptions().filter(
    ({ key, isConfigOnly }) => !isConfigOnly && isWanted(key),
  )) {
    // Defaults are only shown here. If the parser filled them in, they would override the config file.
    const help = value && fallback !== undefined ? `${description} (default: ${fallback})` : description;
    const usage = value ? `${flag} <${value}>` : flag;
    if (repeats) command.option(usage, help, (item: string, items: string[] = []) => [...items, item]);
    else command.option(usage, help);
  }
  return command.option('--config <FILE>', 'A JSON file of options; flags override it');
}

export async function optionsFromFlags({ config, ...flags }: Options & { config?: string }): Promise<Options> {
  if (config === undefined) return flags;
  const bytes = await readFile(config).catch((error) => explainFileError(Object.assign(error, { path: config })));
  return { ...parseConfig(new TextDecoder().decode(bytes), config), ...flags };
}
