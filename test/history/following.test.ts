import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { assign } from '../../shared/index.ts';
import { pack } from '../../shared/pipeline/packing.ts';
import { plantedCorpus, sameGroups, toJsonLines } from '../support/corpus.ts';
import { folderWith } from '../support/folders.ts';
import { rubricate, runOn } from '../support/running.ts';

const ALL = ['football', 'tennis', 'oil', 'banks'];
/** Corpora of different seeds share no document. */
const corpus = (seed, subjects = ALL) =>
  plantedCorpus({ count: 240, seed }).filter(({ topic }) => subjects.includes(topic));

async function runOnSubjects(seed, subjects, options) {
  const records = corpus(seed, subjects);
  const result = await runOn(records, { topics: subjects.length, ...options });
  const ids = Object.fromEntries(records.map(({ topic }, index) => [topic, result.rows[index].topic]));
  const isRight = sameGroups(
    records.map(({ topic }) => topic),
    result.rows.map(({ topic }) => topic),
  );
  return { ...result, ids, isRight, kinds: result.changes?.topics.map(({ name, ...change }) => change) };
}

const first = await runOnSubjects(1, ALL, { themes: 2 });

describe('a rerun', () => {
  test.each([{}, { fresh: true }, { algorithm: 'k-means' }])(
    'keeps the ids of themes and topics with %o',
    async (options) => {
      const second = await runOnSubjects(2, ALL, { themes: 2, seed: 5, previous: first.out, ...options });
      expect(second.rows.map(({ theme, topic }) => [theme, topic])).toEqual(
        first.rows.map(({ theme, topic }) => [theme, topic]),
      );
      expect(second.changes).toEqual({ previous_run: first.run.id, continued: 4, topics: [] });
    },
  );

  test('ends a topic whose subject has gone, and never gives its id again', async () => {
    const last = ALL.find((subject) => first.ids[subject] === 'topic-4');
    const rest = ALL.filter((subject) => subject !== last);
    const second = await runOnSubjects(2, rest, { previous: first.out });
    const { name } = first.topics.find(({ id }) => id === 'topic-4');
    expect(second.changes.topics).toEqual([{ kind: 'ended', topic: 'topic-4', name }]);

    const third = await runOnSubjects(3, ALL, { previous: second.out });
    expect(third).toMatchObject({ isRight: true, ids: { ...first.ids, [last]: 'topic-5' } });
    expect(third.kinds).toEqual([{ kind: 'new', topic: 'topic-5' }]);
  });

  test('merges and splits to meet a count', async () => {
    const fewer = await runOnSubjects(2, ALL, { topics: 2, previous: first.out });
    expect(fewer.ids).toMatchObject({ football: fewer.ids.tennis, oil: fewer.ids.banks });
    expect(fewer.kinds.map(({ kind, other }) => `${kind} ${other}`).sort()).toEqual(
      fewer.topics.map(({ id }) => `merged ${id}`).sort(),
    );

    const more = await runOnSubjects(3, ALL, { previous: fewer.out });
    expect(more).toMatchObject({ isRight: true, changes: { continued: 2 } });
    expect(more.kinds).toMatchObject([
      { kind: 'split', topic: 'topic-5' },
      { kind: 'split', topic: 'topic-6' },
    ]);
  });

  test('takes up a new language', async () => {
    const { changes } = await runOn([...corpus(2), ...plantedCorpus({ count: 240, language: 'ru' })], {
      topics: 8,
      previous: first.out,
    });
    expect(changes).toMatchObject({ continued: 4, topics: new Array(4).fill({ kind: 'new' }) });
  });
});

describe('curation', () => {
  test('holds over reruns, and when assigning', async () => {
    const { football, tennis, oil, banks } = first.ids;
    const curation = { rename: { [tennis]: 'Games' }, merge: [[tennis, football]], hide: [oil] };
    const second = await runOnSubjects(2, ALL, { topics: 3, curation, previous: first.out });
    const third = await runOnSubjects(3, ALL, { topics: 3, curation, previous: second.out });
    expect([second.kinds, third.kinds]).toEqual([[{ kind: 'merged', topic: football, other: tennis }], []]);
    expect(third.ids).toEqual({ football: tennis, tennis, oil: null, banks });
    expect(third.topics).toMatchObject([{ id: tennis, name: 'Games', size: 120 }, { id: banks }]);
    expect(third.run).toMatchObject({ counts: { skipped: { hidden: 60 } }, warnings: [] });
    expect((await assign(corpus(3), { model: third.out, workers: 1 })).documents).toEqual(third.rows);
  });

  test('seeds a topic, which keeps its id', async () => {
    const curation = { seed: { Lending: ['mortgages', 'Loans', 'overdraft'], Space: ['rocket'] } };
    const seeded = await runOnSubjects(1, ALL, { topics: 2, curation });
    const again = await runOnSubjects(2, ALL, { topics: 2, curation, previous: seeded.out });
    for (const { topics, run } of [seeded, again]) {
      expect(topics.find(({ name }) => name === 'Lending').id).toBe(seeded.ids.banks);
      expect(run.warnings).toEqual([expect.stringContaining('"Space"')]);
    }
  });

  test.each([
    [{ hide: ['topic-1'] }, /Add --previous/],
    [{ hide: ['sport'] }, /^curation must be like/],
  ])('refuses %j', (curation, message) => expect(runOn(corpus(1), { curation })).rejects.toThrow(message));
});

describe('assigning', () => {
  test("reproduces a run's rows, in a batch or one at a time", async () => {
    const batch = await assign(corpus(1), { model: first.out, workers: 1 });
    expect(batch).toMatchObject({ documents: first.rows, topics: first.topics, run: { warnings: [] } });
    for (const [index, record] of corpus(1).slice(0, 4).entries()) {
      const { documents } = await assign([record], { model: join(first.out, 'model'), workers: 1 });
      expect(documents).toEqual([first.rows[index]]);
    }
  });

  test('lists a topic that no document has, and keeps its name for the next batch', async () => {
    const out = folderWith();
    const { topics, run } = await assign(corpus(1).slice(0, 1), { model: first.out, out, workers: 1 });
    const names = (list) => Object.fromEntries(list.map(({ id, name }) => [id, name]));
    expect(names(topics)).toEqual(names(first.topics));
    expect(topics.map(({ size }) => size)).toEqual(first.topics.map((_, rank) => Number(rank === 0)));
    expect(run.counts).toMatchObject({ themes: 1, topics: 1 });
    expect((await assign(corpus(1), { model: out, workers: 1 })).topics).toEqual(first.topics);
  });

  test('warns of a subject that the model lacks, but not of more of one that it has', async () => {
    const { out } = await runOnSubjects(1, ['football', 'tennis', 'oil']);
    const runOf = async (subjects) => (await assign(corpus(2, subjects), { model: out, workers: 1 })).run;
    expect(await runOf(ALL)).toMatchObject({ adoption: { bad_fit: 0.25 }, warnings: [expect.stringMatching(/^25% /)] });
    expect(await runOf(['oil'])).toMatchObject({ adoption: { bad_fit: 0 }, warnings: [] });
  });

  test('works as a command, even where no word is known', async () => {
    const folder = folderWith({ 'a.jsonl': toJsonLines([{ text: 'Zebras yawn.' }]) });
    const { code, stderr } = await rubricate([
      'assign',
      join(folder, 'a.jsonl'),
      '--model',
      first.out,
      '--out',
      join(folder, 'out'),
    ]);
    expect({ code, stderr }).toMatchObject({ code: 0, stderr: expect.stringContaining('100% of the documents fit') });
  });

  test('refuses what is not a model that it can read', async () => {
    const model = folderWith({ 'model/model.bin': 'junk' });
    await expect(assign(corpus(1), { model })).rejects.toThrow(/is damaged/);
    writeFileSync(join(model, 'model/model.bin'), Buffer.concat(pack({ formatVersion: 99 })));
    await expect(assign(corpus(1), { model })).rejects.toThrow(/has format 99/);
    await expect(runOn(corpus(1), { previous: folderWith() })).rejects.toThrow(/is not a result/);
    await expect(assign(corpus(1), { model: first.out, out: first.out })).rejects.toThrow(/would replace/);
  });
});
