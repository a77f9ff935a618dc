import { expect, test } from 'vitest';
import { dateOfPartition, partitionOf } from '../../shared/input/partitions.ts';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { pruningFor } from '../../shared/pipeline/pruning.ts';
import { plantedCorpus, toJsonLines } from '../support/corpus.ts';
import { runOnFiles } from '../support/running.ts';

const texts = plantedCorpus({ count: 40 }).map(({ text }) => text);
const file = (name, more = {}) => toJsonLines(texts.map((text, at) => ({ id: `${name}-${at}`, text, ...more })));

test.each([
  ['a/dt=2024-04-30/hour=3', '2024-04-30'],
  ['load_date=20240430', '2024-04-30'],
  ['Year=2024/Month=4/Day=3', '2024-04-03'],
  ['year=2024/month=12', '2024-12'],
  ['year=2024/month=April/day=3', '2024'],
  ['month=4/day=3', ''],
  ['dt=__HIVE_DEFAULT_PARTITION__', ''],
  ['batch=20240430', ''],
])('%s tells the date "%s"', (folder, date) => {
  expect(dateOfPartition(partitionOf(folder))).toBe(date);
});

test.each([
  [{}, ['dt=2023-12-31', 'dt=2024-01-01', 'year=2023', 'year=2024/month=1', 'desk=a']],
  [
    { timeZone: 'Asia/Tokyo' },
    ['dt=2023-12-30', 'dt=2023-12-31', 'dt=2024-01-01', 'dt=2024-01-02', 'year=2023', 'year=2024/month=1', 'desk=a'],
  ],
])('a window over the new year with %j enters %j', (options, entered) => {
  const days = ['2023-12-29', '2023-12-30', '2023-12-31', '2024-01-01', '2024-01-02'].map((day) => `dt=${day}`);
  const others = ['year=2022', 'year=2023', 'year=2023/month=11', 'year=2024/month=1', 'year=2024/month=2', 'desk=a'];
  const enters = pruningFor(resolveOptions({ window: '2d', asOf: '2024-01-01', ...options }));
  expect([...days, ...others].filter(enters)).toEqual(entered);
});

test('folders give fields and dates, and those outside the window are not read', async () => {
  const { rows } = await runOnFiles(
    {
      'id=7/desk=a%2Fb/dt=2024-04-01/part.jsonl': file('a'),
      'id=7/desk=c/dt=2024-04-02/part.jsonl': file('b', { desk: 'own', date: '2024-04-02T10:00:00Z', added: 1 }),
      'id=7/desk=c/dt=2024-04-02/_temporary/part.jsonl': file('unfinished'),
      'id=7/desk=c/dt=2024-04-03/part.parquet': 'damaged',
    },
    { window: '2024-04-01..2024-04-02', keepFields: ['desk'], topics: 2 },
  );
  expect(rows).toHaveLength(80);
  expect([rows[0], rows[40]]).toMatchObject([
    { id: 'a-0', desk: 'a/b', date: '2024-04-01' },
    { id: 'b-0', desk: 'own', date: '2024-04-02T10:00:00Z' },
  ]);
});

test.each([
  ['Delta Lake', 'news/_delta_log/00000000000000000000.json'],
  ['Iceberg', 'news/metadata/v3.metadata.json'],
  ['Iceberg', 'data/dt=2024-04-01/00000-4-0b1d6f0e-6f55-4c0b-9a47-2f1c1c0e8a11-00001.parquet'],
  ['Hudi', 'dt=2024-04-01/0b1d6f0e-6f55-4c0b-9a47-2f1c1c0e8a11-0_0-21-28_20240401120000123.parquet'],
])('refuses a table in the %s format, by %s', async (format, name) => {
  await expect(runOnFiles({ 'a.jsonl': file('a'), [name]: '{}' })).rejects.toThrow(`the ${format} format`);
});
