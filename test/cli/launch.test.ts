import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { plantedCorpus, toJsonLines } from '../support/corpus.ts';
import { folderWith, resultIn } from '../support/folders.ts';
import { COMMAND, startNode } from '../support/running.ts';

const corpus = join(folderWith({ 'a.jsonl': toJsonLines(plantedCorpus()) }), 'a.jsonl');

async function topicsBy(command, ...nodeFlags) {
  const out = folderWith();
  const flags = ['--out', out, '--topics', '4', '--workers', '2', '--shard-bytes', '20000'];
  const { code, stderr } = await startNode([...nodeFlags, command, 'run', corpus, ...flags]).ended;
  expect(code, stderr).toBe(0);
  return resultIn(out).topics;
}

it('starts from bytecode that V8 accepts', async () => {
  const check = `
    import './cli/launch/compiler-settings.ts';
    import { compilePart } from './cli/launch/parts.ts';
    console.log(compilePart('dist/cli/program.js').cachedDataRejected);`;
  const { stdout } = await startNode(['--import', 'tsx', '--input-type=module', '--eval', check]).ended;
  expect(stdout.trim()).toBe('false');
});

it('gives the same result under flags that void the bytecode, and with none for this version of Node', async () => {
  const expected = await topicsBy(COMMAND);
  expect(await topicsBy(COMMAND, '--max-old-space-size=500')).toEqual(expected);

  const copy = folderWith({ 'package.json': '{ "type": "module" }' });
  for (const name of ['cli.js', 'cli']) cpSync(join('dist', name), join(copy, name), { recursive: true });
  for (const name of readdirSync(copy, { recursive: true })) if (name.endsWith('.bin')) rmSync(join(copy, name));
  expect(await topicsBy(join(copy, 'cli.js'))).toEqual(expected);
});
