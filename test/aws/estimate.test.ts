import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { estimate } from '../../shared/index.ts';
import { plantedCorpus, toJsonLines } from '../support/corpus.ts';
import { contentsOf, folderWith } from '../support/folders.ts';
import { rubricate, startNode } from '../support/running.ts';

const text = toJsonLines(plantedCorpus({ count: 200 }));
const tasksOf = ({ steps }) => Object.fromEntries(steps.map(({ name, tasks }) => [name, tasks]));

test('the cost is the usage at the stated prices', async () => {
  const { usage, cost, steps } = await estimate({ bytes: '50GB' });
  const byHand =
    usage.lambda_gb_seconds * 0.0000133334 +
    (usage.lambda_calls * 0.2 + usage.dynamodb_writes * 0.625) / 1e6 +
    (usage.transitions * 0.025 + usage.s3_writes * 0.005 + usage.s3_reads * 0.0004) / 1000;
  expect(cost.total).toBeCloseTo(byHand, 9);
  expect(steps.reduce((total, step) => total + step.cost, 0)).toBeCloseTo(byHand, 3);
});

test.each([
  ['50GB', 50e9],
  [' 1.5 tib', 1.5 * 2 ** 40],
  ['200m', 200e6],
  [4096, 4096],
])('reads the size %j', async (bytes, expected) => {
  expect((await estimate({ bytes })).corpus).toEqual({
    bytes: expected,
    files: 1,
    shards: Math.ceil(expected / 2 ** 24),
  });
});

test('more text costs more, about in proportion once it is large, and more functions take less time', async () => {
  const totals = [];
  for (const bytes of [1, 1e6, 1e8, 1e9, 1e10, 1e11]) totals.push((await estimate({ bytes })).cost.total);
  expect(totals).toEqual(totals.toSorted((a, b) => a - b));
  expect(totals[5] / totals[4]).toBeGreaterThan(7);
  expect(totals[5] / totals[4]).toBeLessThan(12);
  const [few, many] = [await estimate({ bytes: 2e10 }), await estimate({ bytes: 2e10 }, { concurrency: 100 })];
  expect(many.seconds).toBeLessThan(few.seconds);
});

test('says what would pass a limit, and what it leaves out', async () => {
  expect((await estimate({ bytes: '1GB' })).warnings).toEqual([]);
  expect((await estimate({ bytes: '10TB' })).warnings.join()).toContain('Lambda stops it at 15');
  expect((await estimate({ bytes: '1GB' }, { stories: true })).warnings.join()).toContain('outline, gather');
});

test("cuts inputs as the pipeline would, by their folder's own options, and leaves them alone", async () => {
  const shardBytes = Math.ceil(text.length / 4);
  const packed = gzipSync(text.repeat(3));
  const files = {
    'a.jsonl': text,
    'b.jsonl.gz': packed,
    'c.bin': 'x',
    'rubricate.json': JSON.stringify({ shardBytes }),
  };
  const folder = folderWith(files);
  const estimated = await estimate(folder);
  const shards = 4 + Math.ceil((3 * packed.length) / shardBytes);
  expect(estimated.corpus).toEqual({ bytes: text.length + 3 * packed.length, files: 2, shards });
  expect(tasksOf(estimated)).toMatchObject({ unpack: 1, tokenize: shards, assign: shards, label: 1 });
  expect(estimated.warnings.join()).toContain('c.bin');
  expect(Object.keys(contentsOf(folder))).toEqual(Object.keys(files));
});

test('the command prints the same, and says that it is an estimate from a local rig', async () => {
  const flags = ['estimate', '--bytes', '50GB', '--concurrency', 40];
  const [plain, json] = await Promise.all([rubricate(flags), rubricate([...flags, '--json'])]);
  const expected = await estimate({ bytes: 50e9 }, { concurrency: 40 });
  expect(JSON.parse(json.stdout)).toEqual(expected);
  for (const part of ['50 GB of text', 'estimate made on a local rig', 'us-east-1, 2027-01']) {
    expect(plain.stdout).toContain(part);
  }
});

test.each([
  [[], 'Either name the files'],
  [['LICENSE', '--bytes', '1GB'], 'Either name the files'],
  [['--bytes', '1,5GB'], '--bytes must be a size'],
  [['--bytes', '0'], '--bytes must be a size'],
  [['--bytes', '11TB'], 'up to 10TB'],
  [['--bytes', '1GB', '--concurrency', '0'], '--concurrency must be'],
  [['nowhere'], 'There is no file'],
])('refuses %j', async (args, message) => {
  expect(await rubricate(['estimate', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test('loads no AWS SDK', async () => {
  const script = `
    import { createRequire } from 'node:module';
    const { estimate } = await import('./dist/index.js');
    const { corpus } = await estimate(${JSON.stringify(folderWith({ 'a.jsonl': text }))});
    console.log(corpus.files, Object.keys(createRequire(import.meta.url).cache).some((path) => /aws-sdk/.test(path)));`;
  expect((await startNode(['--input-type=module', '-e', script]).ended).stdout).toBe('1 false\n');
});
