import { createReadStream, statSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { basename, join, sep } from 'node:path';
import { addAbortSignal, type Readable } from 'node:stream';
import { InputError } from '../../errors.ts';
import { isPassedOver, OPTIONS_FILE } from '../../input/format-names.ts';
import { parseConfig } from '../option-parsing.ts';
import type { GivenOptions } from '../options.ts';
import { type Documents, streamOfJsonLines } from './documents-in-memory.ts';
import { explainFileError, isMissing } from './file-errors.ts';
import { FileStore, keyOf } from './file-store.ts';

/** Paths of files and folders, patterns, and `-` for standard input; or the documents themselves. */
export type Inputs = string | readonly string[] | Documents;

const STANDARD_INPUT = '-';
/** What ids and messages call documents that came from memory. */
const DOCUMENTS_NAME = 'input.jsonl';

function statIfThere(path: string) {
  try {
    return statSync(path);
  } catch (error) {
    return isMissing(error as NodeJS.ErrnoException) ? undefined : explainFileError(error);
  }
}

function pathsOf(inputs: Inputs): readonly string[] | undefined {
  if (typeof inputs === 'string') return [inputs];
  return Array.isArray(inputs) && inputs.every((input) => typeof input === 'string') ? inputs : undefined;
}

/** Turns inputs into keys of files and folders: expands patterns, and saves streams and documents under `work`. */
export async function resolveInputs(inputs: Inputs, work: string, signal?: AbortSignal): Promise<string[]> {
  const save = async (name: string, stream: Readable) => {
    const key = `${work}/streams/${name}`;
    // A stream may fail before the store begins to read it, and then throws when read.
    stream.on('error', () => {});
    await new FileStore().write(key, signal ? addAbortSignal(signal, stream) : stream).catch((error) => {
      throw signal?.aborted ? signal.reason : error;
    });
    return [key];
  };
  const paths = pathsOf(inputs);
  if (!paths) return save(DOCUMENTS_NAME, streamOfJsonLines(inputs as Documents));
  if (paths.length === 0 || paths.includes('')) throw new InputError('Name the files or folders to read.');

  const keys: string[][] = [];
  for (const input of new Set(paths)) {
    const stats = input === STANDARD_INPUT ? undefined : statIfThere(input);
    if (input === STANDARD_INPUT || input === '/dev/stdin') keys.push(await save('stdin', process.stdin));
    else if (stats?.isFIFO() || stats?.isSocket()) keys.push(await save(basename(input), createReadStream(input)));
    else keys.push(!stats && /[*?[{]/.test(input) ? await expand(input) : [keyOf(input)]);
  }
  return keys.flat();
}

async function expand(pattern: string): Promise<string[]> {
  const { glob } = await import('tinyglobby');
  const matches = await glob(pattern.replaceAll(sep, '/'), { absolute: true, expandDirectories: false });
  const keys = matches.filter((key) => !isPassedOver(basename(key)));
  if (keys.length === 0) throw new InputError(`No file matches ${pattern}. Check the pattern.`);
  return keys.map(keyOf);
}

/** The options that input folders carry with them. A later folder's override an earlier one's. */
export async function optionsBeside(inputs: Inputs): Promise<GivenOptions> {
  const options: GivenOptions = {};
  const places = pathsOf(inputs)?.map((input) => join(input, OPTIONS_FILE)) ?? [];
  for (const path of places.filter((path) => statIfThere(path)?.isFile())) {
    Object.assign(options, parseConfig(new TextDecoder().decode(await readFile(path).catch(explainFileError)), path));
  }
  return options;
}
