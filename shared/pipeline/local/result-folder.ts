// The folder that `--out` names may hold the user's own files, so a result cannot replace it whole. A run works in a
// hidden folder inside it. One rename of the finished result to `COMMITTED` decides the swap; the files then move into
// place, and if the process dies among those few renames, the next command does the rest. All of it is synchronous,
// so no signal handler runs in between.

import {
  existsSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
} from 'node:fs';
import { hostname } from 'node:os';
import { dirname, join } from 'node:path';
import { InputError } from '../../errors.ts';
import { filesOfResult, RUN_FILE } from '../../output/run-record.ts';
import { explainFileError } from './file-errors.ts';

const COMMITTED = '.rubricate-committed';
const SCRATCH_PREFIX = `.rubricate-${hostname()}-`;

export interface Scratch {
  readonly path: string;
  /** Removes it, and the result folder too if this run made it and left it empty. */
  remove(): void;
}

/** Readies a result folder for a run that will write the given files, and makes the run's scratch folder in it. */
export function openScratch(out: string, expectedFiles: readonly string[], mainFile?: string): Scratch {
  try {
    const created = mkdirSync(out, { recursive: true });
    finishCommit(out);
    removeAbandonedScratch(out);
    refuseToOverwrite(out, expectedFiles);
    if (mainFile) refuseOtherKind(out, mainFile);
    const path = mkdtempSync(join(out, `${SCRATCH_PREFIX}${process.pid}-`));
    return {
      path,
      remove() {
        rmSync(path, { recursive: true, force: true, maxRetries: 3 });
        if (created) removeEmptyFolders(out, dirname(created));
      },
    };
  } catch (error) {
    return explainFileError(error);
  }
}

export function commitResult(result: string, out: string): void {
  finishCommit(out);
  refuseToOverwrite(out, claimedFiles(result));
  renameSync(result, join(out, COMMITTED));
  finishCommit(out);
}

/** Completes a swap that was decided. Whatever reads a result folder calls this first. */
export function finishCommit(out: string): void {
  const committed = join(out, COMMITTED);
  if (!existsSync(committed)) return;
  const incoming = claimedFiles(committed);
  // `run.json` moves last, so until the swap is whole the old one still says which files to remove.
  if (incoming.length > 0) {
    for (const name of claimedFiles(out).filter((name) => !incoming.includes(name))) {
      if (isFile(join(out, name))) rmSync(join(out, name));
    }
  }
  for (const name of incoming.toSorted((a, b) => Number(a === RUN_FILE) - Number(b === RUN_FILE))) {
    if (!existsSync(join(committed, name))) continue;
    mkdirSync(dirname(join(out, name)), { recursive: true });
    renameSync(join(committed, name), join(out, name));
  }
  rmSync(committed, { recursive: true, force: true });
}

function isFile(path: string): boolean {
  return existsSync(path) && lstatSync(path).isFile();
}

function claimedFiles(folder: string): string[] {
  const runFile = join(folder, RUN_FILE);
  return isFile(runFile) ? filesOfResult(readFileSync(runFile)) : [];
}

function refuseToOverwrite(out: string, names: readonly string[]): void {
  const ours = claimedFiles(out);
  const isInTheWay = (name: string) => {
    const entry = lstatSync(join(out, name), { throwIfNoEntry: false });
    return entry !== undefined && (entry.isDirectory() || !ours.includes(name));
  };
  // A link to a folder will do for one.
  const isNoFolder = (name: string) =>
    lstatSync(join(out, name), { throwIfNoEntry: false }) &&
    !statSync(join(out, name), { throwIfNoEntry: false })?.isDirectory();
  const foreign = names.flatMap(foldersOf).find(isNoFolder) ?? names.find(isInTheWay);
  if (foreign === undefined) return;
  throw new InputError(
    `${join(out, foreign)} is not from an earlier run, and the result would replace it. Move it, or choose another --out.`,
  );
}

/** The folders on the way to a file, outermost first. */
function foldersOf(name: string): string[] {
  return dirname(name) === '.' ? [] : [...foldersOf(dirname(name)), dirname(name)];
}

/** A result replaces only one of its own kind, or a mistyped folder could cost a trained classifier or a model. */
function refuseOtherKind(out: string, mainFile: string): void {
  const ours = claimedFiles(out);
  if (ours.length === 0 || ours.includes(mainFile)) return;
  throw new InputError(`${out} holds the result of another command, which this would replace. Choose another --out.`);
}

function removeAbandonedScratch(out: string): void {
  for (const name of readdirSync(out).filter((name) => name.startsWith(SCRATCH_PREFIX))) {
    const owner = /^(\d+)-\w{6}$/.exec(name.slice(SCRATCH_PREFIX.length));
    if (owner && !isRunning(Number(owner[1]))) rmSync(join(out, name), { recursive: true, force: true });
  }
}

function isRunning(processId: number): boolean {
  try {
    return process.kill(processId, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code !== 'ESRCH';
  }
}

function removeEmptyFolders(innermost: string, kept: string): void {
  for (let folder = innermost; folder !== kept && readdirSync(folder).length === 0; folder = dirname(folder))
    rmdirSync(folder);
}
