import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { classify, connect, train } from '../../shared/index.ts';
import { plantedCorpus, toJsonLines } from '../support/corpus.ts';
import { eventCorpus } from '../support/events.ts';
import { contentsOf, folderWith, readJsonLines, resultIn } from '../support/folders.ts';
import { rubricate, runOnFiles } from '../support/running.ts';
import { chineseFile, idsOf, json, newsFile, smallFile } from './corpora.ts';
import { deploy } from './rig/rig.ts';

const rig = deploy({ Topics: {}, Other: { documentItems: true, options: { themes: 1, topics: 2 } } });

describe('real text in several files', () => {
  const files = { 'a.jsonl': newsFile(0, 200), 'b.jsonl': newsFile(1, 200), 'old/c.jsonl': newsFile(2, 200) };
  const options = {
    themes: 2,
    topics: 6,
    shardBytes: 200_000,
    outputFormat: 'jsonl,csv,parquet',
    keepFields: 'title,desk',
  };
  const news = rig.corpus('news');
  let local = {};
  let run = {};

  test('makes one execution, which logs no text and announces its end', async () => {
    local = await runOnFiles(files, options);
    run = await news.run({ ...files, 'rubricate.json': json(options) });

    expect(run).toMatchObject({ status: 'succeeded', format_version: 1, counts: local.run.counts });
    expect(rig.stepFunctions.executions.map(({ status }) => status)).toEqual(['SUCCEEDED']);
    expect(rig.iam.denials).toEqual([]);
    expect(rig.events.all.filter(({ source }) => source === 'rubricate')).toMatchObject([
      { resources: [news.deployment.stateMachine], detail: { corpus: 'news', id: run.id, status: 'succeeded' } },
    ]);
    const fields = new Set(rig.lambda.logs.flatMap(Object.keys));
    expect([...fields].sort()).toEqual(['cause', 'corpus', 'ms', 'outcome', 'run', 'step']);
    expect(rig.usage.functions.tokenize.invocations).toBeGreaterThan(2);
    for (const { peakMb, memoryMb } of Object.values(rig.usage.functions)) expect(peakMb).toBeLessThan(memoryMb / 2);
  });

  test("gives the Glue tables a local run's documents, topics and labels", async () => {
    const columns = ['id', 'theme', 'topic', 'score', 'language', 'reason'];
    const cells = (row) => columns.map((name) => row[name] ?? null);
    expect((await news.query('FROM documents')).map(cells).sort()).toEqual(local.rows.map(cells).sort());
    expect(await news.query('FROM topics')).toEqual(
      local.topics.map(({ id, name, language, size, theme }) => ({ id, name, language, size, theme, corpus: 'news' })),
    );
    expect(await news.query('SELECT name, run FROM themes_by_run')).toEqual(
      local.themes.map(({ name }) => ({ name, run: run.id })),
    );
    const [{ id, phrases }] = local.topics;
    expect(
      await news.query(`SELECT text, score FROM labels WHERE topic = '${id}' AND list = 'phrases' ORDER BY rank`),
    ).toEqual(phrases.map(({ text, score }) => ({ text, score })));
  });

  test("answers the documentation's queries", async () => {
    const queries = [...readFileSync('docs/aws.md', 'utf8').matchAll(/```sql\n(.*?)```/gs)];
    expect(queries.length).toBeGreaterThan(1);
    for (const [, sql] of queries) expect(await news.query(sql)).not.toEqual([]);
  });

  test("gives DynamoDB the latest run and a local run's themes and topics, but no documents", async () => {
    const items = await news.items();
    const under = (prefix) =>
      items
        .filter(({ pk, sk }) => pk === `news#${run.id}` && sk.startsWith(prefix))
        .map(({ pk, sk, format_version, ...cluster }) => cluster);
    expect(await news.state()).toMatchObject({ latest_run: run.id });
    expect(new Set(under('THEME#'))).toEqual(new Set(local.themes));
    expect(new Set(under('TOPIC#'))).toEqual(new Set(local.topics));
    expect(items).toHaveLength(2 + local.themes.length + local.topics.length);
    expect(JSON.parse(news.objects('results/news/')['current.json'])).toMatchObject({
      run: run.id,
      result: run.result,
    });
  });

  test('is fetched as the folder that a local run writes', async () => {
    const out = join(folderWith(), 'out');
    const { code, stdout } = await news.cloud('fetch', '--out', out);
    expect(code).toBe(0);
    expect(stdout).toContain(local.topics[0].name);
    // The number of Parquet parts follows the shards, which depend on where the inputs lie.
    const compared = (folder) =>
      Object.entries(contentsOf(folder)).filter(([name]) => !/^run\.json|parquet|html$/.test(name));
    expect(compared(out)).toEqual(compared(local.out));
    expect(resultIn(out).run.files).toEqual(Object.keys(contentsOf(out)));
    expect(existsSync(join(out, 'documents.parquet/part-00000.parquet'))).toBe(true);
  });
});

test('Russian and Chinese need nothing but the bundle', async () => {
  for (let folder = rig.template.outdir; folder !== dirname(folder); folder = dirname(folder)) {
    expect(existsSync(join(dirname(folder), 'node_modules'))).toBe(false);
  }
  const russian = plantedCorpus({ language: 'ru', count: 120 }).map(({ id, text }) => ({ id, text }));
  const files = { 'ru.jsonl': toJsonLines(russian), 'zh.jsonl': chineseFile() };
  const local = await runOnFiles(files);
  const mixed = rig.corpus('mixed');
  expect(await mixed.run(files)).toMatchObject({ status: 'succeeded' });

  const { themes, topics } = await (await connect({ pipeline: 'Topics' })).fetch('mixed', { out: folderWith() });
  expect(new Set(topics.map(({ language }) => language))).toEqual(new Set(['ru', 'zh']));
  expect({ themes, topics }).toEqual({ themes: local.themes, topics: local.topics });
});

describe('the client', () => {
  test('submits, follows and reports, and a second pipeline keeps to its own props and storage', async () => {
    const tickets = rig.corpus('tickets', 'Other');
    const twice = toJsonLines([
      { id: 'a-0', text: 'oil barrel' },
      { id: 'я'.repeat(1500), text: 'bank loan' },
    ]);
    const folder = folderWith({
      'a.jsonl': smallFile('a'),
      'deep/b.jsonl': twice,
      'rubricate.json': json({ topics: 3 }),
    });
    const { code, stdout } = await tickets.cloud('submit', folder, '--seed', 3);
    expect(code).toBe(0);
    expect(stdout).toMatch(/succeeded {2}1 theme and 3 topics in 42 documents/);
    await rig.settle();

    expect(Object.keys(tickets.objects('input/tickets/'))).toEqual(['a.jsonl', 'deep/b.jsonl', 'rubricate.json']);
    const { latest_run } = await tickets.state();
    expect((await tickets.cloud('status')).stdout).toContain(`The current result of tickets is from run ${latest_run}`);
    const documents = (await tickets.items()).filter(({ sk }) => sk.startsWith('DOCUMENT#'));
    expect(documents).toHaveLength(42);
    expect(documents.filter(({ pk }) => pk === `tickets#${latest_run}#a-0`)).toHaveLength(2);
    expect(await rig.corpus('tickets', 'Topics').items()).toEqual([]);
    expect(rig.iam.denials).toEqual([]);
  });

  test('does the same from the library, with a file that is uploaded in parts, and fetches earlier runs', async () => {
    const client = await connect({ pipeline: 'Topics' });
    const padded = smallFile('a').replace('\n', `${' '.repeat(9_000_000)}\n`);
    const first = await client.submit('library', [folderWith({ 'a.jsonl': padded })]);
    const stages = new Set();
    const following = client.follow(first, { onProgress: ({ stage }) => stages.add(stage) });
    rig.lambda.before = ({ name }) => (name === 'publish' ? rig.until(() => stages.has('label')) : undefined);
    await rig.settle();
    expect(await following).toMatchObject({ status: 'succeeded' });

    const second = await client.submit('library', [`${folderWith({ 'b.jsonl': smallFile('b') })}/*.jsonl`]);
    await rig.settle();
    expect(await client.status('library')).toMatchObject({ current: second.id });
    const out = folderWith();
    await client.fetch('library', { out, run: first.id });
    expect(
      resultIn(out)
        .rows.map(({ id }) => id)
        .sort(),
    ).toEqual(idsOf('a'));
  });

  test("keeps a corpus's stored redact, omitExcerpts and where when other options replace the rest", async () => {
    const client = await connect({ pipeline: 'Topics' });
    const guarded = rig.corpus('guarded');
    const stored = () => JSON.parse(guarded.objects('input/guarded/')['rubricate.json']);
    const guards = { redact: ['ACC-[0-9]+'], omitExcerpts: true, where: ['status=open'] };
    // The corpus has no documents, so each of its runs ends at once.
    guarded.upload({ 'rubricate.json': json({ ...guards, omitExcerpts: undefined, omit_excerpts: true, topics: 3 }) });
    await guarded.cloud('submit', '--seed', 3, '--no-wait');
    expect(stored()).toEqual({ ...guards, seed: '3' });

    await client.submit('guarded', [], { where: 'status=closed', omitExcerpts: false });
    expect(stored()).toEqual({ redact: guards.redact, omitExcerpts: false, where: 'status=closed' });
    await client.submit('guarded', [], { redact: undefined, topics: 2 });
    expect(stored()).toMatchObject({ redact: guards.redact, topics: 2 });
  });

  test.each([
    [['status', '--corpus', 'news'], 'with --pipeline: Topics, Other'],
    [['status', '--corpus', 'news', '--stack', 'Nope'], 'Cannot read the stack Nope'],
    [['status', '--corpus', 'my news', '--pipeline', 'Topics'], 'Latin letters'],
    [['submit', 'LICENSE', '--corpus', 'news', '--pipeline', 'Topics'], 'does not tell its format'],
    [['fetch', '--corpus', 'nothing', '--pipeline', 'Topics', '--out', folderWith()], 'has no result yet'],
  ])('refuses %j', async (args, message) => {
    expect(await rubricate(['cloud', ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  });
});

test('classifies the uploads of a corpus whose options name a model, as a local command does', async () => {
  const desk = rig.corpus('desk', 'Other');
  const [model, local, fetched] = [folderWith(), folderWith(), folderWith()];
  await train(plantedCorpus({ count: 80 }), { categoryField: 'topic', out: model, workers: 1 });
  const inputs = folderWith({ 'a.jsonl': smallFile('a') });
  const flags = ['--model', model, '--top-categories', 2, '--explain', '--shard-bytes', 6000];
  expect((await desk.cloud('submit', inputs, ...flags)).stdout).toMatch(/succeeded {2}4 categories in 40 documents/);
  await rig.settle();
  expect(await desk.run({ 'b.jsonl': smallFile('b') })).toMatchObject({
    status: 'succeeded',
    counts: { assigned: 80 },
  });

  const both = folderWith({ 'a.jsonl': smallFile('a'), 'b.jsonl': smallFile('b') });
  await classify(both, { model, topCategories: 2, explain: true, out: local, workers: 1 });
  await desk.cloud('fetch', '--out', fetched);
  const rowsIn = (folder) => readJsonLines(join(folder, 'documents.jsonl'));
  expect(rowsIn(fetched)).toEqual(rowsIn(local));
  expect(contentsOf(fetched)['categories.json']).toBe(contentsOf(local)['categories.json']);
  const oil = await desk.query("SELECT id FROM classified WHERE corpus = 'desk' AND category = 'oil'");
  expect(oil).toHaveLength(20);
  expect((await desk.items()).filter(({ category }) => category === 'oil')).toHaveLength(10 + 20);
  expect(rig.iam.denials).toEqual([]);

  expect((await desk.run({ 'rubricate.json': json({ model: 'absent' }) })).failure).toMatchObject({
    kind: 'input',
    reason: expect.stringContaining('models/absent/model/classifier.bin does not exist'),
  });
});

test('classic algorithms give the topics, memberships and merge trees of a local run', async () => {
  const files = { 'a.jsonl': newsFile(0, 200) };
  const options = { themeAlgorithm: 'ward', algorithm: 'fuzzy-c-means', themes: 2, topics: 4, shardBytes: 100_000 };
  const local = await runOnFiles(files, options);
  await rig.corpus('classic').run({ ...files, 'rubricate.json': json(options) });
  const out = join(folderWith(), 'out');
  await (await connect({ pipeline: 'Topics' })).fetch('classic', { out });
  for (const name of ['topics.json', 'memberships.jsonl', 'merge-trees.json']) {
    expect(contentsOf(out)[name]).toBe(readFileSync(join(local.out, name), 'latin1'));
  }
});

test("gives the lake and DynamoDB a local run's stories and duplicates", async () => {
  const reports = eventCorpus([12, 6], 40);
  const copy = { ...reports[0], id: 'wire copy', text: `By Ada Brook. ${reports[0].text}` };
  const files = { 'a.jsonl': toJsonLines(reports), 'b.jsonl': toJsonLines([copy]) };
  const options = { stories: true, themes: 1, topics: 2, language: 'en' };
  const local = await runOnFiles(files, options);
  expect(local.stories.map(({ size }) => size)).toEqual([13, 6]);
  expect(local.rows.at(-1).duplicate_of).toBe(reports[0].id);

  const wire = rig.corpus('wire');
  expect(await wire.run({ ...files, 'rubricate.json': json(options) })).toMatchObject({ status: 'succeeded' });
  expect(rig.iam.denials).toEqual([]);
  const cells = ({ id, story, duplicate_of }) => [id, story ?? null, duplicate_of ?? null];
  expect((await wire.query("FROM documents WHERE corpus = 'wire'")).map(cells).sort()).toEqual(
    local.rows.map(cells).sort(),
  );
  expect(await wire.query('FROM stories')).toMatchObject(local.stories);
  const items = (await wire.items()).filter(({ sk }) => sk.startsWith('STORY#'));
  expect(items.sort((a, b) => b.size - a.size)).toMatchObject(local.stories);
});
