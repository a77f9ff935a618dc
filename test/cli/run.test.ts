import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { readResult, run, train } from '../../shared/index.ts';
import { plantedCorpus, toJsonLines } from '../support/corpus.ts';
import { contentsOf, folderWith, resultIn } from '../support/folders.ts';
import { COMMAND, rubricate, runOn, startNode } from '../support/running.ts';

const corpus = toJsonLines(plantedCorpus({ count: 200 }));
const RUN = ['run', 'news.jsonl', '--out', 'out'];

describe('rubricate run', () => {
  it('prints the tree as its result, and what it chose beside it', async () => {
    const cwd = folderWith({ 'news.jsonl': corpus });
    const { code, stdout, stderr } = await rubricate([...RUN, '--themes', 2, '--topics', 4], { cwd });
    expect(code).toBe(0);
    for (const { name, size } of resultIn(join(cwd, 'out')).topics)
      expect(stdout).toMatch(new RegExp(`${size}  [├└]─ ${name}\n`));
    expect(stderr).toMatch(/news\.jsonl.*text from "text"/);
    expect(stderr).toContain('Language: en (200)');
  });

  it('lists and names the topics that --min-score empties, and does not print them', async () => {
    const cwd = folderWith({ 'news.jsonl': corpus });
    const { stdout } = await rubricate([...RUN, '--topics', 12, '--min-score', 0.99], { cwd });
    const { rows, themes, topics, run } = resultIn(join(cwd, 'out'));
    const empty = topics.filter(({ size }) => size === 0);
    expect(rows.map((row) => row.second_topic)).toContain(empty[0].id);
    expect(topics).toHaveLength(12);
    expect(themes.map(({ id }) => id)).toEqual(expect.arrayContaining(topics.map(({ theme }) => theme)));
    for (const { name } of empty) expect(name).toMatch(/^\w+(?:, \w+){2,}$/);
    expect(stdout).not.toMatch(/^ *0 /m);
    expect(run).toMatchObject({ counts: { topics: 12 - empty.length }, warnings: [] });
  });

  it('warns of too few documents, however well they separate', async () => {
    const warningsOf = async (count) => (await runOn(plantedCorpus({ count }))).run.warnings;
    expect(await warningsOf(29)).toEqual([
      'There are too few distinct documents in en to tell topics from chance: 29, where it takes at least 30.',
    ]);
    expect(await warningsOf(30)).toEqual([]);
  });

  it('prints only JSON with --json, and lets flags override a config file', async () => {
    const cwd = folderWith({ 'news.jsonl': corpus, 'config.json': '\ufeff{"topics": 9, "sample_size": 150}' });
    const { stdout } = await rubricate([...RUN, '--json', '--config', 'config.json', '--topics', 3], { cwd });
    expect(JSON.parse(stdout).run.counts).toMatchObject({ topics: 3, sampled: 150 });
  });

  it.each([
    [['run', 'news.jsonl'], /--out/],
    [[...RUN, '--topix', 3], /--topix/],
    [[...RUN, '--topics', 'many'], /--topics must be "auto" or a whole number from 1 to 1000, not "many"/],
    [[...RUN, '--topics', 0], /--topics must be a whole number from 1 to 1000/],
    [[...RUN, '--themes', 5, '--topics', 3], /--topics is the total/],
    [[...RUN, '--language', 'klingon'], /--language must be .* such as en/],
    [[...RUN, '--config', 'bad.json'], /bad\.json: There is no option "topic"/],
    [[...RUN, '--config', 'none.json'], /none\.json does not exist/],
    [[...RUN, '--text-field', 'story'], /"story".*--text-field/],
    [['run', 'nowhere.jsonl', '--out', 'out/deep'], /nowhere\.jsonl/],
    [['run', 'news.jsonl', '--out', 'bad.json'], /bad\.json is a file/],
  ])('refuses %j with one clear message, and leaves nothing behind', async (args, message) => {
    const cwd = folderWith({ 'news.jsonl': corpus, 'bad.json': '{"topic": 3}' });
    const { code, stdout, stderr } = await rubricate(args, { cwd });
    expect({ code, stdout, files: readdirSync(cwd) }).toEqual({
      code: 2,
      stdout: '',
      files: ['bad.json', 'news.jsonl'],
    });
    expect(stderr).toMatch(message);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe('the result folder', () => {
  it("keeps the user's files, and is not read back when it lies in the input", async () => {
    const own = { 'news.jsonl': corpus, 'model/notes.pdf': 'mine', '.hidden': 'mine' };
    const folder = folderWith(own);
    for (const topics of [2, 3])
      expect((await run([folder], { out: folder, topics, workers: 1 })).run.counts).toMatchObject({
        read: 200,
        topics,
      });
    expect(contentsOf(folder)).toMatchObject(own);
  });

  it.each(['documents.jsonl', 'run.json', 'model/model.bin'])("refuses to replace the user's own %s", async (name) => {
    const out = folderWith({ [name]: corpus });
    await expect(run([folderWith({ 'news.jsonl': corpus })], { out, workers: 1 })).rejects.toThrow(
      `${name} is not from an earlier run`,
    );
    expect(contentsOf(out)).toEqual({ [name]: corpus });
  });

  it.each([
    ['model', 'model', {}],
    ['model/model.bin/mine', 'model/model.bin', {}],
    ['documents.parquet', 'documents.parquet', { outputFormat: 'parquet' }],
    ['documents.csv/mine', 'documents.csv', { outputFormat: 'csv' }],
    ['topic-terms.csv/mine', 'topic-terms.csv', { outputFormat: 'comprehend' }],
  ])('refuses before any work where %s is in the way', async (file, obstacle, options) => {
    const out = folderWith({ [file]: 'mine' });
    const onProgress = () => expect.unreachable();
    await expect(run([folderWith({ 'news.jsonl': corpus })], { ...options, out, onProgress })).rejects.toMatchObject({
      name: 'InputError',
      message: expect.stringContaining(`${join(out, obstacle)} is not from an earlier run`),
    });
    expect(contentsOf(out)).toEqual({ [file]: 'mine' });
  });

  it('neither replaces nor removes a folder that has taken the place of an earlier file', async () => {
    const { out } = await runOn(plantedCorpus({ count: 40 }), { outputFormat: 'csv' });
    rmSync(join(out, 'documents.csv'));
    renameSync(folderWith({ mine: 'mine' }), join(out, 'documents.csv'));
    const input = folderWith({ 'news.jsonl': corpus });
    await expect(run([input], { out, outputFormat: 'csv' })).rejects.toThrow(
      'documents.csv is not from an earlier run',
    );
    expect((await run([input], { out, workers: 1 })).run.counts.read).toBe(200);
    expect(contentsOf(out)['documents.csv/mine']).toBe('mine');
  });

  it('refuses to replace a result of another kind', async () => {
    const [input, out] = [folderWith({ 'news.jsonl': corpus }), folderWith()];
    await train([input], { out, categoryField: 'topic', method: 'rocchio', workers: 1 });
    const before = contentsOf(out);
    await expect(run([input], { out, workers: 1 })).rejects.toThrow('the result of another command');
    expect(contentsOf(out)).toEqual(before);
  });

  it('stays whole when a run fails, or is stopped at any stage before the last', async () => {
    const { out, run: first } = await runOn(plantedCorpus({ count: 40 }));
    const before = contentsOf(out);
    await expect(run([folderWith({ 'empty.jsonl': '{"text": "!"}' })], { out })).rejects.toThrow('any words');
    const input = folderWith({ 'news.jsonl': corpus });
    for (const stopAt of ['plan', 'tokenize', 'refine', 'assign', 'label']) {
      expect(first.stage_seconds).toHaveProperty(stopAt);
      const controller = new AbortController();
      const onProgress = ({ stage }) => stage === stopAt && controller.abort(new Error('stopped'));
      await expect(run([input], { out, onProgress, signal: controller.signal, workers: 1 })).rejects.toThrow('stopped');
    }
    expect(contentsOf(out)).toEqual(before);
  });

  it.each(['SIGINT', 'SIGKILL'])('stays whole after %s, and is tidy after the next run', async (signal) => {
    const { out } = await runOn(plantedCorpus({ count: 40 }));
    const before = contentsOf(out);
    const input = folderWith({ 'large.jsonl': toJsonLines(plantedCorpus({ count: 20_000 })) });
    const { child, ended } = startNode([COMMAND, 'run', input, '--out', out]);
    await expect
      .poll(() => readdirSync(out).some((name) => name.startsWith('.')), { timeout: 60_000, interval: 5 })
      .toBe(true);
    child.kill(signal);
    expect((await ended).code).not.toBe(0);
    expect(contentsOf(out)).toMatchObject(before);
    await run([folderWith({ 'news.jsonl': corpus })], { out, workers: 1 });
    expect(Object.keys(contentsOf(out))).toEqual(Object.keys(before));
  });

  it('completes a swap that a dying process had begun', async () => {
    const [{ out }, next] = [
      await runOn(plantedCorpus({ count: 40 }), { outputFormat: 'csv' }),
      await runOn(plantedCorpus({ count: 60 })),
    ];
    const expected = contentsOf(next.out);
    mkdirSync(join(out, '.rubricate-committed'));
    renameSync(next.out, join(out, '.rubricate-committed'));
    renameSync(join(out, '.rubricate-committed/topics.json'), join(out, 'topics.json'));
    expect((await readResult(out)).run.counts.read).toBe(60);
    expect(contentsOf(out)).toEqual(expected);
  });
});
