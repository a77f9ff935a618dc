import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll } from 'vitest';

const root = mkdtempSync(join(tmpdir(), 'rubricate-test-'));
const remove = () => rmSync(root, { recursive: true, force: true });
// A bench uses the rig without the test runner.
if (process.env.VITEST) afterAll(remove);
else process.on('exit', remove);

/** A new folder with the given files, removed after the test file has run. */
export function folderWith(files = {}) {
  const folder = mkdtempSync(join(root, 'case-'));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** Every file under a folder, hidden ones too, with its content. */
export function contentsOf(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return Object.fromEntries(names.sort().map((name) => [name, readFileSync(join(folder, name), 'latin1')]));
}

export function readJsonLines(path) {
  return readFileSync(path, 'utf8')
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

export function resultIn(out) {
  const readJson = (name) => JSON.parse(readFileSync(join(out, name), 'utf8'));
  return { ...readJson('topics.json'), run: readJson('run.json'), rows: readJsonLines(join(out, 'documents.jsonl')) };
}
