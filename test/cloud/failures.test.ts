import { beforeAll, describe, expect, test } from 'vitest';
import { isOptional, STAGES, WORKFLOWS } from '../../shared/pipeline/workflows.ts';
import { runOnFiles } from '../support/running.ts';
import { idsOf, json, smallFile } from './corpora.ts';
import { deploy, refusal } from './rig/rig.ts';

const rig = deploy({ Topics: { documentItems: true, concurrency: 2 } });

/** With these options every stage has work but the optional ones and those for a huge corpus: the array must be unpacked. */
const OPTIONS = { themes: 2, topics: 4, shardBytes: 8000 };
/** What makes a run need an optional stage. */
const ASKING_FOR = {
  ...{ supersede: { latestBy: 'id' }, select: { latestBy: 'id' } },
  ...{ outline: { stories: true }, gather: { stories: true }, embed: { saveKernel: true } },
};
const asArray = (lines) => `[${lines.trim().split('\n').join()}]`;
const FILES = { 'a.jsonl': smallFile('a'), 'b.json': asArray(smallFile('b')) };
const UPLOAD = { ...FILES, 'rubricate.json': json(OPTIONS), _SUCCESS: '' };

describe('a passing fault changes nothing', () => {
  let local = {};
  beforeAll(async () => {
    local = await runOnFiles(FILES, OPTIONS);
  });

  async function expectRightResult(name) {
    const corpus = rig.corpus(name);
    expect(await corpus.run(UPLOAD)).toMatchObject({ status: 'succeeded' });
    const where = `WHERE corpus = '${name}'`;
    expect(await corpus.query(`SELECT name FROM topics ${where}`)).toEqual(local.topics.map(({ name }) => ({ name })));
    const rows = new Set(local.rows.map(({ id, topic }) => ({ id, topic })));
    expect(new Set(await corpus.query(`SELECT id, topic FROM documents ${where}`))).toEqual(rows);
    const items = await corpus.items();
    const documents = items.filter(({ sk }) => sk.startsWith('DOCUMENT#'));
    expect(new Set(documents.map(({ id, topic }) => ({ id, topic })))).toEqual(rows);
    expect(items.filter(({ sk }) => sk.startsWith('TOPIC#'))).toHaveLength(4);
    expect(await corpus.state()).not.toHaveProperty('holder');
  }

  test('every function killed once, just after a write', async () => {
    const killed = new Set();
    rig.gateway.around = async (call, serve) => {
      const answer = await serve();
      const isWork = call.action === 's3:PutObject' && !call.key.includes('/started/') && call.name !== 'publish';
      if ((isWork || call.action === 'dynamodb:UpdateItem') && !killed.has(call.name)) {
        killed.add(call.name);
        call.kill();
      }
      return answer;
    };
    await expectRightResult('killed');
    // The next test has a run that explores.
    const working = WORKFLOWS.run.filter(
      (stage) => !isOptional(stage) && !['group', 'explorer'].includes(STAGES[stage].per),
    );
    expect(killed).toEqual(new Set([...working, 'trigger', 'begin', 'finish']));
  });

  test('the search for themes killed once, in a run with no counts', async () => {
    let kills = 0;
    rig.gateway.around = async (call, serve) => {
      const answer = await serve();
      if (call.name === 'explore' && call.key?.includes('/members/') && kills++ === 0) call.kill();
      return answer;
    };
    const options = { ...OPTIONS, themes: 'auto', topics: 'auto' };
    const corpus = rig.corpus('exploring');
    expect(await corpus.run({ ...UPLOAD, 'rubricate.json': json(options) })).toMatchObject({ status: 'succeeded' });
    expect(kills).toBeGreaterThan(2);
    const { rows } = await runOnFiles(FILES, options);
    expect(new Set(await corpus.query("SELECT id, topic FROM documents WHERE corpus = 'exploring'"))).toEqual(
      new Set(rows.map(({ id, topic }) => ({ id, topic }))),
    );
  });

  test('throttling by Lambda, S3 and DynamoDB', async () => {
    let invocations = 0;
    rig.lambda.before = () => {
      if (++invocations % 7 !== 0) throw refusal('Lambda.TooManyRequestsException', 429);
    };
    const throttled = new Set();
    rig.gateway.around = ({ name, action }) => {
      const isS3 = action.startsWith('s3:');
      if (!['begin', 'assign', 'finish'].includes(name) || !/^(s3|dynamodb)/.test(action) || throttled.has(name + isS3))
        return;
      throttled.add(name + isS3);
      throw isS3 ? refusal('SlowDown', 503) : refusal('ProvisionedThroughputExceededException');
    };
    await expectRightResult('throttled');
    expect(throttled.size).toBe(6);
  });

  test('batches that DynamoDB writes only half of', async () => {
    let unprocessed = 0;
    rig.gateway.around = async ({ operation, input }, serve) => {
      if (operation !== 'BatchWriteItem') return undefined;
      const [[table, requests]] = Object.entries(input.RequestItems);
      const left = requests.splice(Math.ceil(requests.length / 2));
      unprocessed += left.length;
      await serve();
      return { json: { UnprocessedItems: left.length > 0 ? { [table]: left } : {} } };
    };
    await expectRightResult('halved');
    expect(unprocessed).toBeGreaterThan(0);
  });
});

describe('a lasting fault leaves the last good result', () => {
  const corpus = rig.corpus('steady');
  let good = {};
  let seed = 0;
  const filesOf = (run) =>
    Object.entries({ ...corpus.objects('results/'), ...corpus.objects('lake/') })
      .filter(([key]) => key.includes(run))
      .map(String);
  const visible = async () => ({
    latest: (await corpus.state()).latest_run,
    runs: await corpus.query("SELECT DISTINCT run FROM documents_by_run WHERE corpus = 'steady'"),
    topics: await corpus.query("FROM topics WHERE corpus = 'steady'"),
    files: filesOf((await corpus.state()).latest_run),
    pointer: String(corpus.objects('results/steady/')['current.json']),
  });
  const change = (files) => ({ 'rubricate.json': json({ ...OPTIONS, seed: ++seed }), ...files, _SUCCESS: '' });

  beforeAll(async () => {
    await rig.reset();
    await corpus.run(UPLOAD);
    good = await visible();
  });

  async function expectCleanFailure(files, expected) {
    expect(await corpus.run(change(files))).toMatchObject(expected);
    expect(await visible()).toEqual(good);
    expect(await corpus.state()).not.toHaveProperty('holder');
    expect(rig.events.all.findLast(({ source }) => source === 'rubricate').detail).toMatchObject(expected);
  }

  test.each(['begin', ...WORKFLOWS.run])('%s dies every time', async (stage) => {
    let deaths = 0;
    rig.lambda.before = ({ name }) => {
      if (name !== stage) return;
      deaths++;
      throw refusal('Sandbox.Timedout');
    };
    const asking = { 'rubricate.json': json({ ...OPTIONS, ...ASKING_FOR[stage], seed: ++seed }) };
    await expectCleanFailure(asking, { status: 'failed', failure: { kind: 'system', stage } });
    expect(deaths).toBe(4);
    const { id } = (await corpus.runs()).at(-1);
    expect([...filesOf(id), ...(await corpus.items()).filter(({ pk }) => pk.includes(id))]).toEqual([]);
    expect(rig.stepFunctions.executions.map(({ status }) => status)).toEqual(['FAILED']);
  });

  test("one of a Map's tasks is killed every time", async () => {
    rig.gateway.around = (call) => {
      if (call.action === 's3:PutObject' && call.key.endsWith('/tallies/1')) call.kill();
    };
    await expectCleanFailure({}, { status: 'failed', failure: { kind: 'system', stage: 'assign' } });
  });

  test.each([
    ['a corrupt file', { 'bad.json': `${FILES['b.json'].slice(0, -1)},{"text": secret}` }, 'bad.json'],
    ['a file of another format', { 'bad.jsonl': `{"text": "one"}\n${'secret words\n'.repeat(50)}` }, 'bad.jsonl'],
    ['wrong options', { 'rubricate.json': '{"topics": "secret"}' }, 'rubricate.json: --topics must be'],
  ])('%s is not retried, and its reason reaches the status and no log', async (_, files, reason) => {
    await expectCleanFailure(files, { status: 'failed', failure: { kind: 'input' } });
    expect(rig.lambda.logs.filter(({ outcome }) => outcome === 'InputError')).toHaveLength(1);
    expect(json(rig.lambda.logs)).not.toContain('secret');
    expect((await corpus.cloud('status')).stdout.split('\n')[2]).toContain(reason);
    expect(await corpus.cloud('submit')).toMatchObject({ code: 2, stdout: expect.stringContaining(reason) });

    rig.events.held = [];
    for (const name of Object.keys(files)) corpus.remove(name);
  });

  test('an execution is stopped', async () => {
    rig.lambda.before = ({ name }) => (name === 'label' ? rig.stepFunctions.abort() : undefined);
    await expectCleanFailure({}, { status: 'aborted' });
  });

  test('a function outlives its stopped execution, and cannot commit', async () => {
    rig.gateway.around = async ({ name, action }) => {
      if (name !== 'publish' || action !== 'dynamodb:UpdateItem') return;
      rig.stepFunctions.abort();
      await rig.until(async () => !(await corpus.state()).holder);
    };
    await expectCleanFailure({}, { status: 'aborted' });
    expect(json(rig.lambda.logs)).toContain('cannot commit');
  });

  test.each([
    ['tokenize', 's3:PutObject'],
    ['plan', 's3:GetObject'],
    ['assign', 'dynamodb:BatchWriteItem'],
    ['publish', 'dynamodb:UpdateItem'],
  ])('%s loses its grant of %s', async (stage, action) => {
    rig.iam.revoked = [{ role: `*${stage}Role*`, action }];
    await expectCleanFailure({}, { status: 'failed', failure: { kind: 'system', stage } });
    expect(rig.iam.denials[0].action).toBe(action);
    // A Map does not pass on its children's errors.
    if (STAGES[stage].per === 'run') expect((await corpus.runs()).at(-1).failure.reason).toContain(action);
  });
});

describe('the lock', () => {
  test('is freed by the next upload when the event of a stop is lost', async () => {
    const corpus = rig.corpus('lost');
    await corpus.run({ 'a.jsonl': FILES['a.jsonl'], _SUCCESS: '' });
    rig.lambda.before = ({ name }) => {
      if (name !== 'label') return;
      rig.events.held = [];
      rig.stepFunctions.abort();
    };
    await corpus.run(UPLOAD);
    expect(await corpus.state()).toHaveProperty('holder');
    expect((await corpus.cloud('status')).stdout).toContain('aborted');

    rig.lambda.before = rig.events.held = undefined;
    await corpus.run({ 'c.jsonl': smallFile('c') });
    expect(await corpus.runs()).toMatchObject(['succeeded', 'aborted', 'succeeded'].map((status) => ({ status })));
    expect(await corpus.documentIds()).toEqual(idsOf('a', 'b', 'c'));
  });

  test('is freed by the next request after Glue was out of reach, and the committed result is then shown', async () => {
    const corpus = rig.corpus('unglued');
    rig.iam.revoked = [{ role: '*', action: 'glue:*' }];
    await corpus.run(UPLOAD);
    expect(rig.stepFunctions.executions).toMatchObject([{ status: 'FAILED' }]);
    expect(await corpus.documentIds()).toEqual([]);

    rig.iam.revoked = [];
    await corpus.run({ _SUCCESS: '' });
    expect(await corpus.runs()).toMatchObject([{ status: 'succeeded' }, { status: 'unchanged' }]);
    expect(await corpus.documentIds()).toEqual(idsOf('a', 'b'));
  });

  test('is freed, and the result shown, when an execution is stopped just after it commits', async () => {
    const corpus = rig.corpus('late');
    rig.gateway.around = async ({ name, action }, serve) => {
      const answer = await serve();
      if (name === 'publish' && action === 'dynamodb:UpdateItem') rig.stepFunctions.abort();
      return answer;
    };
    expect(await corpus.run(UPLOAD)).toMatchObject({ status: 'succeeded' });
    expect(await corpus.documentIds()).toEqual(idsOf('a', 'b'));
    expect(await corpus.state()).not.toHaveProperty('holder');
  });
});

test('a plan of 10,000 shards keeps every state under 256 KiB', async () => {
  const corpus = rig.corpus('x'.repeat(48));
  const line = `${json({ text: 'oil '.repeat(22) })}\n`;
  const tasks = { tokenize: [], assign: [] };
  // The plan, the cut and the opening of the Maps are real. Their tasks would take minutes.
  rig.lambda.before = ({ name, event }) => {
    if (event.tasks) tasks[name]?.push(event.tasks);
    const isReal = ['trigger', 'begin', 'plan', 'cut', 'finish', ...Object.keys(tasks)].includes(name) && !event.tasks;
    return isReal ? undefined : {};
  };
  await corpus.run({
    'a.jsonl': line.repeat(10_000),
    'rubricate.json': json({ shardBytes: line.length }),
    _SUCCESS: '',
  });

  for (const ranges of Object.values(tasks)) {
    expect(ranges.toSorted(([a], [b]) => a - b)).toEqual(Array.from({ length: 1000 }, (_, i) => [10 * i, 10 * i + 10]));
  }
  expect(rig.usage.largestPayload).toBeGreaterThan(10_000);
  expect(rig.usage.largestPayload).toBeLessThan(32 * 1024);
});
