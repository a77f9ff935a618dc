import { expect, test } from 'vitest';
import { TOKEN_DAYS } from '../../shared/aws/layout.ts';
import { estimate } from '../../shared/index.ts';
import { range } from '../../shared/math/grouping.ts';
import { HANDS_FOLDER } from '../../shared/pipeline/work-files.ts';
import { plantedCorpus, shuffled } from '../support/corpus.ts';
import { folderWith } from '../support/folders.ts';
import { idsOf, json, smallFile } from './corpora.ts';
import { inputsTokenized, meterRun } from './rig/metering.ts';
import { deploy } from './rig/rig.ts';

const schedule = { expression: 'cron(0 3 * * ? *)', timeZone: 'Europe/Berlin' };
const rig = deploy({
  Topics: { corpora: { nightly: { schedule, runOnUpload: false }, tickets: { replaceOnUpload: true } } },
});

const statusesOf = async (corpus) => (await corpus.runs()).map(({ status }) => status);

/** Does something once, when a function is first called. */
function onReaching(stage, act) {
  rig.lambda.before = async ({ name }) => {
    if (name !== stage) return;
    rig.lambda.before = undefined;
    await act();
  };
}

test('more than a thousand files make one run, and after 1% more only those are tokenized', async () => {
  const corpus = rig.corpus('many');
  const documents = plantedCorpus({ count: 1005 });
  const run = await corpus.run(Object.fromEntries(documents.map(({ id, text }) => [`${id}.txt`, text])));
  expect(run).toMatchObject({ status: 'succeeded', counts: { read: 1005, assigned: 1005 } });
  expect(rig.stepFunctions.executions).toHaveLength(1);

  rig.gateway.calls.length = 0;
  const added = Object.fromEntries(range(10).map((at) => [`${documents[100 * at].id}-more.txt`, documents[at].text]));
  expect(await corpus.run(added)).toMatchObject({ counts: { read: 1015, duplicates: run.counts.duplicates + 10 } });
  expect(inputsTokenized(rig)).toEqual(new Set(Object.keys(added)));
});

test('the estimate foretells the calls, transitions and requests of a run', async () => {
  const files = { 'a.jsonl': smallFile('a', 300), 'b.jsonl': smallFile('b', 300) };
  const shardBytes = Math.ceil(files['a.jsonl'].length / 20);
  const uploads = { ...files, 'rubricate.json': json({ shardBytes }) };
  const { usage, steps } = await estimate(folderWith(uploads));
  const { usage: counted } = await meterRun(rig, 'foretold', uploads);
  const billed = counted.billed();
  expect(counted.functions.tokenize.tasks).toBeGreaterThan(32);

  // No listing tells how many themes there will be, so that stage's Map is left out on both sides.
  const ranges = ({ tasks }) => (tasks > 1 ? tasks : 0);
  const [real, foretold] = [counted.functions.subcluster, steps.find(({ name }) => name === 'subcluster')].map(ranges);
  const ofMap = (count) => 2 * count + Math.sign(count);
  expect(usage.transitions - ofMap(foretold)).toBe(billed.transitions - ofMap(real));
  // The upload of the options is a call too.
  expect(usage.lambda_calls - foretold + 1).toBe(billed.lambda_calls - real);
  for (const item of ['s3_reads', 's3_writes'])
    expect(Math.abs(usage[item] / billed[item] - 1), item).toBeLessThan(0.2);
  for (const stage of ['supersede', 'select', 'outline', 'gather', 'follow', 'embed']) {
    expect(counted.functions).not.toHaveProperty(stage);
  }
});

test('a run that ends leaves none of the hands that were dealt', async () => {
  const corpus = rig.corpus('dealt');
  rig.lambda.before = ({ name, event }) => {
    if (name === 'match') rig.s3.put(corpus.deployment.bucket, `work/dealt/${event.id}/${HANDS_FOLDER}/0/0`, 'hand');
  };
  await corpus.run({ 'a.jsonl': smallFile('a'), _SUCCESS: '' });
  const deleted = rig.gateway.calls.filter(({ action }) => action === 's3:DeleteObject');
  expect(deleted.map(({ key }) => key.split('/').slice(3).join('/'))).toEqual(['hands/0/0']);
  expect(rig.stepFunctions.executions).toMatchObject([{ status: 'SUCCEEDED' }]);
});

test('a run waits until a minute after the last upload', async () => {
  const corpus = rig.corpus('slow');
  let lastUpload = 0;
  const names = ['b', 'c'];
  let looks = 0;
  rig.lambda.before = async ({ name }) => {
    // Every ninth look is 45 seconds.
    if (name !== 'begin' || ++looks % 9 !== 0 || names.length === 0) return;
    const file = names.shift();
    lastUpload = rig.now();
    corpus.upload({ [`${file}.jsonl`]: smallFile(file) });
  };
  const run = await corpus.run({ 'a.jsonl': smallFile('a') });
  expect(Date.parse(run.started_at)).toBeGreaterThanOrEqual(lastUpload + 60_000);
  expect(await statusesOf(corpus)).toEqual(['succeeded']);
  expect(await corpus.documentIds()).toEqual(idsOf('a', 'b', 'c'));
});

test('a marker ends the wait', async () => {
  const corpus = rig.corpus('marked');
  const offset = rig.clockOffset;
  expect(await corpus.run({ 'a.jsonl': smallFile('a'), _SUCCESS: '' })).toMatchObject({ status: 'succeeded' });
  expect(rig.clockOffset - offset).toBeLessThanOrEqual(5000);
});

test('repeated, reordered and late events give one result', async () => {
  const corpus = rig.corpus('echo');
  const events = [];
  rig.events.held = events;
  corpus.upload({
    'a.jsonl': smallFile('a'),
    'b.jsonl': smallFile('b'),
    'gone.jsonl': smallFile('gone'),
    _SUCCESS: '',
  });
  corpus.remove('gone.jsonl');
  rig.events.held = undefined;
  const deliver = (seed) => {
    for (const event of shuffled([...events, ...events], seed)) rig.events.deliver(event);
  };
  onReaching('split', () => deliver(2));
  deliver(1);
  await rig.settle();
  deliver(3);
  await rig.settle();

  expect((await statusesOf(corpus)).filter((status) => status !== 'unchanged')).toEqual(['succeeded']);
  expect(rig.usage.functions.plan.invocations).toBe(1);
  expect(await corpus.documentIds()).toEqual(idsOf('a', 'b'));
});

test('keys may have spaces, plus signs, percent signs and Cyrillic', async () => {
  const corpus = rig.corpus('keys');
  const names = ['a b.jsonl', 'a+b.jsonl', 'a%20b.jsonl', 'новости за май/день 1.jsonl', 'q&a #1?.jsonl'];
  const files = Object.fromEntries(names.map((name, index) => [name, smallFile(`f${index}`)]));
  await corpus.run({ ...files, 'a folder/': '' });
  expect(await corpus.documentIds()).toEqual(idsOf(...range(names.length).map((index) => `f${index}`)));
});

test('what arrives or is deleted during a run gets one following run, and never two at once', async () => {
  const corpus = rig.corpus('busy');
  onReaching('split', () => {
    corpus.upload({ 'c.jsonl': smallFile('c'), _SUCCESS: '' });
    corpus.remove('a.jsonl');
  });
  await corpus.run({ 'a.jsonl': smallFile('a'), 'b.jsonl': smallFile('b') });

  const [first, second, ...others] = await corpus.runs();
  expect([first.status, second.status, others]).toEqual(['succeeded', 'succeeded', []]);
  expect(second.started_at >= first.ended_at).toBe(true);
  expect(await corpus.documentIds()).toEqual(idsOf('b', 'c'));
  const earlier = await corpus.query(`SELECT id FROM documents_by_run WHERE run = '${first.id}' ORDER BY id`);
  expect(earlier.map(({ id }) => id)).toEqual(idsOf('a', 'b'));
});

test('an input overwritten before it is read fails its run, and the following run reads the new one', async () => {
  const corpus = rig.corpus('overwritten');
  onReaching('tokenize', () => corpus.upload({ 'a.jsonl': smallFile('new') }));
  await corpus.run({ 'a.jsonl': smallFile('old') });
  expect(await corpus.runs()).toMatchObject([
    { status: 'failed', failure: { kind: 'input', reason: expect.stringContaining('a.jsonl changed') } },
    { status: 'succeeded' },
  ]);
  expect(await corpus.documentIds()).toEqual(idsOf('new'));
});

test('a schedule works only when the input or the options have changed', async () => {
  const corpus = rig.corpus('nightly');
  const night = () => {
    rig.events.fireSchedules();
    return rig.settle();
  };
  expect(await corpus.run({ 'a.jsonl': smallFile('a') })).toBeUndefined();
  await night();
  await night();
  expect(rig.usage.functions.plan.invocations).toBe(1);
  corpus.upload({ 'rubricate.json': json({ seed: 1 }) });
  await night();
  expect(await statusesOf(corpus)).toEqual(['succeeded', 'unchanged', 'succeeded']);
});

test('files are tokenized once, until their shards are about to expire', async () => {
  const corpus = rig.corpus('growing');
  const add = async (name) => {
    rig.gateway.calls.length = 0;
    await corpus.run({
      [`${name}.jsonl`]: smallFile(name),
      'rubricate.json': json({ shardBytes: 8000 }),
      _SUCCESS: '',
    });
    return inputsTokenized(rig);
  };
  await add('a');
  expect(await add('b')).toEqual(new Set(['b.jsonl']));
  rig.clockOffset += (TOKEN_DAYS - 1) * 86_400_000;
  expect(await add('c')).toEqual(new Set(['a.jsonl', 'b.jsonl', 'c.jsonl']));
  rig.clockOffset = 0;
  expect(await corpus.documentIds()).toEqual(idsOf('a', 'b', 'c'));
});

test('an upload can replace the last, unless it is much smaller', async () => {
  const corpus = rig.corpus('tickets');
  // S3 tells the time of an upload to the second, and the name settles a tie.
  await corpus.run({ 'week-1.jsonl': smallFile('a') });
  await corpus.run({ 'week-2/1.jsonl': smallFile('b'), 'week-2/2.jsonl': smallFile('c') });
  expect(await corpus.run({ 'week-3.jsonl': smallFile('d') })).toMatchObject({
    failure: { reason: expect.stringContaining('has 40 documents, and the current result 80') },
  });
  expect(await corpus.documentIds()).toEqual(idsOf('b', 'c'));
});

test('a file that belongs to no corpus starts nothing, and is not passed over in silence', async () => {
  const { bucket } = rig.corpus('any').deployment;
  for (const key of ['input/loose.jsonl', 'input/my news/a.jsonl', 'input/', 'elsewhere/a.jsonl'])
    rig.s3.put(bucket, key, '');
  await rig.settle();
  expect(rig.stepFunctions.executions).toEqual([]);
  expect(rig.events.dropped).toHaveLength(2);
});
