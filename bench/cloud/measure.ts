// Runs a corpus through the Lambda bundles in the rig, and shows what is read again with 1% more files. See docs/scale.md.
//
//   npx tsx bench/cloud/measure.ts CORPUS.jsonl [--rates]
//
// With --rates it also runs smaller parts of the corpus, and rewrites the rates of `rubricate estimate`.

import '../../scripts/offline-aws.ts';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { inputsTokenized, meterRun } from '../../test/cloud/rig/metering.ts';
import { createRig } from '../../test/cloud/rig/rig.ts';
import { renewRates } from './rates.ts';
import { cutIntoFiles } from './splitting.ts';
import { formatUsage } from './usage-view.ts';

const FILES = 100;

const { values, positionals } = parseArgs({ options: { rates: { type: 'boolean' } }, allowPositionals: true });
if (positionals.length !== 1) throw new Error('Name one file of JSON lines.');
const text = readFileSync(positionals[0]);
const entries = Object.entries(cutIntoFiles(text, FILES + 1));
const [added] = entries.splice(FILES / 2, 1);
const files = Object.fromEntries(entries);

const rig = createRig();
rig.lambda.takesTurns = true;
await rig.start();
try {
  const { run, usage } = await meterRun(rig, 'whole', files);
  console.log(`${text.length - added[1].length} bytes, ${run.counts.read} documents, ${FILES} files\n`);
  console.log(`${formatUsage(usage)}\n`);
  const tokens = rig.corpus('whole').objects('tokens/');

  await meterRun(rig, 'whole', Object.fromEntries([added]), { last: 'tokenize' });
  console.log(`With ${added[0]} added, tokenize reads ${[...inputsTokenized(rig)].join(', ')}.`);

  if (values.rates) await renewRates(rig, text, { files, usage, tokens });
} finally {
  await rig.close();
}
