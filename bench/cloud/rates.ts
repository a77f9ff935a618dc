import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { gzipSync } from 'node:zlib';
import { useFrom } from '../../shared/aws/estimate/prices.ts';
import { sum } from '../../shared/math/grouping.ts';
import { NODE } from '../../test/cloud/rig/lambda.ts';
import { meterRun } from '../../test/cloud/rig/metering.ts';
import { cutIntoFiles, headOf } from './splitting.ts';

const TARGET = 'shared/aws/estimate/rates.json';
/** One shard with a small sample; and three, the first size at which the sample is full. */
const SMALLER_BYTES = [100_000, 45_000_000];
const SMALL_FILES = 400;

const bytesOf = (files) => sum(Object.values(files).map(({ length }) => length));
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** Measures what `Rates` describes, given the run of the whole corpus. */
export async function renewRates(rig, text, whole) {
  if (text.length < 4 * SMALLER_BYTES[1]) throw new Error('Rates need a corpus of 200 MB or more.');
  const runs = [];
  for (const bytes of SMALLER_BYTES) {
    const files = { 'all.jsonl': headOf(text, bytes) };
    rig.lambda.close();
    runs.push({ files, ...(await meterRun(rig, `first-${bytes}`, files)) });
  }
  const perFile = await measureFiles(rig, headOf(text, 10 * SMALLER_BYTES[0]));
  const rates = {
    measured: {
      on: new Date().toISOString().slice(0, 10),
      machine: cpus()[0].model.trim(),
      node: execFileSync(NODE, ['--version'], { encoding: 'utf8' }).trim(),
    },
    samples: [...runs, whole].map((run) => sampleOf(run, perFile)),
    perFile,
    perUnpackedByte: await measureUnpacking(rig, headOf(text, SMALLER_BYTES[1])),
    tokenShare: bytesOf(whole.tokens) / bytesOf(whole.files),
  };
  const shorten = (_, value) => (typeof value === 'number' ? Number(value.toPrecision(4)) : value);
  // With each function's figures on one line.
  const json = JSON.stringify(rates, shorten, 2).replace(/\{[^{}]*\}/g, (use) => use.replace(/\s+/g, ' '));
  writeFileSync(TARGET, `${json}\n`);
  execFileSync('npx', ['biome', 'format', '--write', TARGET]);
  console.log(`\nWrote ${TARGET}. Build again to use it.`);
}

function sampleOf({ files, usage: { functions } }, perFile) {
  const count = Object.keys(files).length;
  return {
    bytes: bytesOf(files),
    shards: functions.tokenize.tasks,
    functions: mapValues(functions, (use, name) => ({
      tasks: use.tasks,
      ...useFrom((figure) => Math.max(0, use[figure] - count * (perFile[name]?.[figure] ?? 0))),
    })),
  };
}

/** The difference that it makes to have one text in many files, for the functions that handle each file. */
async function measureFiles(rig, text) {
  const one = await meterRun(rig, 'one-file', { 'all.jsonl': text }, { last: 'tokenize' });
  const files = cutIntoFiles(text, SMALL_FILES);
  const many = await meterRun(rig, 'many-files', files, { last: 'tokenize' });
  const added = (name, figure) =>
    Math.max(0, many.usage.functions[name][figure] - one.usage.functions[name][figure]) /
    (Object.keys(files).length - 1);
  const names = Object.keys(many.usage.functions).filter(
    (name) => added(name, 'reads') + added(name, 'invocations') > 0.5,
  );
  return Object.fromEntries(names.map((name) => [name, useFrom((figure) => added(name, figure))]));
}

async function measureUnpacking(rig, text) {
  const files = { 'all.jsonl.gz': gzipSync(text, { level: 1 }) };
  const { usage } = await meterRun(rig, 'compressed', files, { last: 'unpack' });
  return useFrom((figure) => usage.functions.unpack[figure] / text.length);
}
