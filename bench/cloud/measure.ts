// Runs a corpus through the Lambda bundles in the rig, and shows what is read again with 1% more files. See docs/scale.md.
//
//   npx tsx bench/cloud/measure.ts CORPUS.jsonl [--renew]
//
// With --renew it also runs smaller parts of the corpus, and rewrites the estimate's rates and that page's figures.

import '../../scripts/offline-aws.ts';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { withSeparators } from '../../cli/terminal.ts';
import { inputsTokenized, meterRun } from '../../test/cloud/rig/metering.ts';
import { createRig } from '../../test/cloud/rig/rig.ts';
import { renewPage } from './page.ts';
import { renewRates } from './rates.ts';
import { cutIntoFiles } from './splitting.ts';
import { formatUsage } from './usage-view.ts';

const FILES = 100;

const { values, positionals } = parseArgs({ options: { renew: { type: 'boolean' } }, allowPositionals: true });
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
  const bytes = text.length - added[1].length;
  const tokens = rig.corpus('whole').objects('tokens/');
  await meterRun(rig, 'whole', Object.fromEntries([added]), { last: 'tokenize' });
  const report = [
    `${withSeparators(bytes)} bytes, ${withSeparators(run.counts.read)} documents, ${entries.length} files`,
    formatUsage(usage),
    `With ${added[0]} added, tokenize reads ${[...inputsTokenized(rig)].join(', ')}.`,
  ].join('\n\n');
  console.log(report);

  if (values.renew) {
    await renewRates(rig, text, { files, usage, tokens });
    await renewPage(report, bytes / run.counts.read);
  }
} finally {
  await rig.close();
}
