import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { InputError, related, run, wordClasses } from '../../shared/index.ts';
import { FileStore } from '../../shared/pipeline/local/file-store.ts';
import { runWorkflow } from '../../shared/pipeline/local/local-workflow.ts';
import { findClassifier } from '../../shared/pipeline/local/model-folders.ts';
import { runTask } from '../../shared/pipeline/tasks.ts';
import { plantedCorpus, SUBJECTS, shuffled, toJsonLines } from '../support/corpus.ts';
import { contentsOf, folderWith, readJsonLines } from '../support/folders.ts';
import { rubricate } from '../support/running.ts';
import { categoriesOf, classified, QUICK, trained } from './commands.ts';
import { withSeveralTopics } from './fixtures.ts';

const [old, fresh] = [plantedCorpus({ count: 200 }), plantedCorpus({ count: 40, seed: 2 })];

let model = {};
beforeAll(async () => {
  model = await trained(old);
});

test('the commands train, test and classify, and give every document a row', async () => {
  const odd = `${toJsonLines([
    { id: 'blank', text: '' },
    { id: 'strange', text: 'zebra' },
  ])}{broken\n`;
  const cwd = folderWith({ 'old.jsonl': toJsonLines(old), 'new.jsonl': toJsonLines(fresh) + odd });
  const training = await rubricate('train old.jsonl --category-field topic --out desk --folds 2'.split(' '), { cwd });
  expect(training.stdout).toContain('On 200 test documents: accuracy 1.000');
  expect(training.stdout).toMatch(/\. +50 +\. +\. +2 football/);
  expect(readFileSync(join(cwd, 'desk/model.txt'), 'utf8')).toMatch(/^tennis: .*racket/m);

  const flags = '--model desk --out sorted --explain --top-categories 2 --keep-fields topic --output-format csv';
  const sorting = await rubricate(`classify new.jsonl ${flags}`.split(' '), { cwd });
  expect(sorting.stdout).toBe('10  banks\n10  football\n10  oil\n10  tennis\n');
  const rows = readJsonLines(join(cwd, 'sorted/documents.jsonl'));
  expect(rows.slice(0, 40).map(({ category, topic }) => [category, topic])).toEqual(
    fresh.map(({ topic }) => [topic, topic]),
  );
  expect(rows[0].categories.map(({ name }) => name)).toEqual(['football', 'tennis']);
  expect(SUBJECTS.en.sport.football).toContain(rows[0].evidence[0]);
  expect(rows.slice(40).map(({ category, reason }) => [category, reason.split(':')[0]])).toEqual(
    ['empty', 'no_known_words', 'unreadable'].map((reason) => [null, reason]),
  );
  expect(readFileSync(join(cwd, 'sorted/documents.csv'), 'utf8')).toContain('"[{""name"":""football""');

  const misplaced = await rubricate('classify new.jsonl --model desk --out sorted --topics 3'.split(' '), { cwd });
  expect([misplaced.code, misplaced.stderr]).toEqual([2, expect.stringContaining("unknown option '--topics'")]);
});

test('neither the order of the input, nor its shards, nor copies change a model or its answers', async () => {
  const mixed = shuffled([...old, ...old.slice(0, 30)]);
  const files = folderWith({ 'a.jsonl': toJsonLines(mixed.slice(0, 90)), 'b.jsonl': toJsonLines(mixed.slice(90)) });
  const other = await trained(files, { shardBytes: 5000 });
  expect(contentsOf(join(other.out, 'model'))).toEqual(contentsOf(join(model.out, 'model')));
  const sampled = await Promise.all([
    trained(old, { sampleSize: 30 }),
    trained(files, { sampleSize: 30, shardBytes: 5000 }),
  ]);
  expect(contentsOf(join(sampled[0].out, 'model'))).toEqual(contentsOf(join(sampled[1].out, 'model')));

  const [whole, cut] = [await classified(fresh, model), await classified(shuffled(fresh), model, { shardBytes: 2000 })];
  expect(cut.categories).toEqual(whole.categories);
  expect(new Set(cut.documents)).toEqual(new Set(whole.documents));
  const ranked = whole.categories.find(({ name }) => name === 'oil').documents.map(({ id }) => id);
  expect(ranked.sort()).toEqual(fresh.flatMap(({ id, topic }) => (topic === 'oil' ? id : [])).sort());
});

test.each([
  ['train', 'save'],
  ['classify', 'rank'],
])('repeating the last stage of %s is harmless', async (workflow, stage) => {
  const classifier = workflow === 'classify' ? await findClassifier(model.out) : undefined;
  const options = { ...QUICK, categoryField: 'topic', keepFields: 'topic', outputFormat: 'parquet' };
  const collect = async (done) => {
    const published = () => Object.entries(contentsOf(done.destination)).filter(([name]) => !name.startsWith('.'));
    const before = published();
    await runTask(stage, done, 0, new FileStore());
    expect(published()).toEqual(before);
  };
  await runWorkflow(fresh, options, { workflow, prepare: (plain) => ({ ...plain, classifier }), collect });
});

test('gives several categories, whether they came as lists or with a separator', async () => {
  const [training, testing] = [old, fresh].map(withSeveralTopics);
  const listed = await trained(training, { categoryField: 'topics' });
  const { documents } = await classified(testing, listed);
  expect(documents.map(({ categories }) => categories.map(({ name }) => name).sort())).toEqual(
    testing.map(({ topics }) => topics),
  );

  const joined = training.map(({ text, topics }) => ({ text, topic: topics.join('; ') }));
  await expect(trained(joined)).rejects.toThrow('add --category-separator ";"');
  const separated = await trained(joined, { categorySeparator: ';' });
  expect(contentsOf(join(separated.out, 'model'))).toEqual(contentsOf(join(listed.out, 'model')));
});

test('falls back to a heading where it cannot tell the categories under it apart', async () => {
  const paths = old.map(({ text, theme, topic }) => ({ text, topic: `${theme}/${topic}` }));
  const tree = await trained(paths, { testShare: 0.2, method: 'rocchio' });
  expect(tree.test.top_level.categories.map(({ name }) => name)).toEqual(['economy', 'sport']);
  const result = await classified(
    [fresh[0], { text: 'team coach season champion league stadium fans victory' }],
    tree,
    { minScore: 0.9 },
  );
  expect(categoriesOf(result)).toEqual(['sport/football', 'sport']);
  expect(result.categories.slice(3)).toMatchObject([
    { name: 'sport', size: 2 },
    { name: 'sport/football', parent: 'sport', size: 1 },
    { name: 'sport/tennis', parent: 'sport', size: 0 },
  ]);
});

test('one model serves a corpus in two languages', async () => {
  const russian = (seed, count) => plantedCorpus({ language: 'ru', count, seed });
  const both = await trained([...old, ...russian(1, 120)], { language: 'auto' });
  const testing = shuffled([...fresh, ...russian(2, 40)]);
  const { documents } = await classified(testing, both);
  expect(documents.map(({ category, language }) => [category, language])).toEqual(
    testing.map(({ topic, id }) => [topic, id.slice(0, 2)]),
  );
});

test('updates a model in place with one example of a new category', async () => {
  const { out } = await trained(old, { method: 'rocchio' });
  await trained([{ text: 'violin orchestra symphony', topic: 'music' }], { update: out, out });
  expect(categoriesOf(await classified([{ text: 'an orchestra' }, fresh[0]], { out }))).toEqual(['music', 'football']);
});

describe('a semantic kernel', () => {
  const kernel = folderWith();
  const { football, tennis } = SUBJECTS.en.sport;
  beforeAll(() => run(old, { ...QUICK, themes: 2, topics: 4, saveKernel: true, kernelDimensions: 3, out: kernel }));

  test('lists related words, and groups them', async () => {
    const words = (await related('Strikers', { model: kernel, top: 9 })).map(({ word }) => word);
    expect(words.sort()).toEqual(football.filter((word) => word !== 'striker').sort());
    const classes = await wordClasses({ model: kernel, classes: 7 });
    expect(classes.find((words) => words.includes('racket'))).toEqual(expect.arrayContaining(tennis));
    expect(classes.find((words) => words.includes('racket'))).not.toContain('oil');
    expect((await rubricate(['related', 'racket', '--model', kernel])).stdout).toMatch(/^(?:0\.9|1\.0)\d\d {2}\w+$/m);
    await expect(related('oil', {})).rejects.toThrow('with --model');
    await expect(related('zebra', { model: kernel })).rejects.toThrow('lacks "zebra"');
  });

  test('classifies by words that no labelled document had', async () => {
    const examples = Object.entries({ football, tennis }).flatMap(([topic, words]) =>
      words.slice(0, 4).map((text) => ({ text, topic })),
    );
    const testing = [{ text: football[9] }, { text: tennis[9] }];
    expect(categoriesOf(await classified(testing, await trained(examples)))).toEqual([null, null]);
    const helped = await trained(examples, { semanticKernel: kernel });
    expect(categoriesOf(await classified(testing, helped))).toEqual(['football', 'tennis']);
  });

  test('is refused where it cannot help, and is never replaced by a model', async () => {
    await expect(trained(old, { semanticKernel: kernel, method: 'tree' })).rejects.toThrow(
      'cannot use a semantic kernel',
    );
    await expect(trained(plantedCorpus({ language: 'ru' }), { semanticKernel: kernel })).rejects.toThrow(
      'only 0 of the 400',
    );
    await expect(trained(old, { semanticKernel: kernel, out: kernel })).rejects.toThrow('Choose another --out');
    await expect(related('oil', { model: model.out })).rejects.toThrow('run --save-kernel');
  });
});

describe('flawed labels', () => {
  test('are reported, and the rest is learnt', async () => {
    const flawed = [
      { text: 'no label' },
      { text: 'blank label', topic: ' ' },
      { text: 'crude tanker', topic: 'Oil ' },
      { text: 'violin', topic: 'music' },
      old[0],
      { ...old[0], topic: 'oil' },
    ];
    const { run: record, categories } = await trained([...old, ...flawed].map(({ text, topic }) => ({ text, topic })));
    expect(Object.fromEntries(categories.map(({ name, size }) => [name, size]))).toEqual({
      banks: 50,
      football: 50,
      music: 1,
      oil: 51,
      tennis: 50,
    });
    expect(record.warnings).toEqual(
      ['no "topic": 2', 'disagree on "topic": 1', '"Oil" as "oil"', 'cannot be tested: "music"'].map((part) =>
        expect.stringContaining(part),
      ),
    );
  });

  test.each([
    [old, { categoryField: undefined }, 'with --category-field'],
    [old, { categoryField: 'desk' }, 'No record has the field "desk", which --category-field names'],
    [old, { categoryField: 'id' }, 'No two documents share a value of "id"'],
    [old.map(({ text }) => ({ text, topic: '' })), {}, 'No document has both words and a value'],
    [old.filter(({ topic }) => topic === 'oil'), {}, 'Every labelled document has the category "oil"'],
    [old.map(({ topic }, at) => ({ text: `the ${at}`, topic })), {}, 'only numbers and stop words'],
    [old, { testShare: 0.001 }, 'holds out none'],
    [old, { testShare: 0.2, folds: 3 }, 'not both'],
  ])('are refused, case %#', async (records, options, message) => {
    const failure = await trained(records, options).catch((error) => error);
    expect(failure).toBeInstanceOf(InputError);
    expect(failure.message).toContain(message);
  });
});

test('refuses a model that is missing, damaged, not updatable or about to be replaced', async () => {
  await expect(classified(fresh, { out: folderWith() })).rejects.toThrow('holds no classifier');
  await expect(classified(fresh, model, { out: model.out })).rejects.toThrow('Choose another --out');
  await expect(trained(fresh, { update: model.out })).rejects.toThrow('cannot take new examples');
  const { out } = await trained(fresh);
  const file = join(out, 'model/classifier.bin');
  const bytes = readFileSync(file);
  writeFileSync(file, bytes.subarray(0, bytes.length - 40));
  await expect(classified(fresh, { out })).rejects.toThrow('is damaged');
  writeFileSync(file, bytes.toString('latin1').replace('"formatVersion":1', '"formatVersion":9'), 'latin1');
  await expect(classified(fresh, { out })).rejects.toThrow('has format 9');
});
