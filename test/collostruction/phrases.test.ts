import { describe, expect, it } from 'vitest';
import { rankCollexemes } from '../../shared/collostruction/collexemes.ts';
import { findPhrases } from '../../shared/index.ts';
import { shuffled, toJsonLines } from '../support/corpus.ts';
import { folderWith } from '../support/folders.ts';
import { rubricate } from '../support/running.ts';

/** Numbers keep the documents distinct, and are not counted. */
function documents(...groups) {
  return groups
    .flatMap(([count, text, desk = 'news']) => Array.from({ length: count }, () => ({ text, desk })))
    .map(({ text, desk }, index) => ({ text: `${text}, ${index}`, desk }));
}

const NEWS = documents(
  [6, 'The war in Syria ended'],
  [2, 'Wars in Yemen'],
  [5, 'A war on drugs'],
  [4, 'Yemen won the cup', 'sport'],
  [3, 'Teams win the cup. War. In Spain', 'sport'],
);
const folderOf = (records) => folderWith({ 'corpus.jsonl': toJsonLines(records) });
const ask = (query, records = NEWS) => findPhrases([folderOf(records)], { language: 'en', workers: 1, ...query });
const counts = (rows) => rows.map(({ text, inside, outside }) => [text, inside, outside]);

describe('findPhrases', () => {
  it("ranks a slot's words by Fisher's exact test, and stops at punctuation", async () => {
    const { analysis, attracted } = await ask({ pattern: 'war in *' });
    expect(analysis).toBe('collexemes');
    expect(counts(attracted)).toEqual([
      ['Syria', 6, 0],
      ['Yemen', 2, 4],
    ]);
    // Of 59 words, 8 are in the slot, and all six of Syria's are among them: p = C(8, 6) / C(59, 6).
    expect(attracted[0]).toMatchObject({ inside_total: 8, outside_total: 51 });
    expect(attracted[0].association).toBeCloseTo(-Math.log10(28 / 45_057_474), 3);
  });

  it('finds the words near a word', async () => {
    expect(counts((await ask({ word: 'cup' })).attracted).map(([text]) => text)).toContain('Teams');
    expect(counts((await ask({ word: 'drugs' })).attracted)).toEqual([['war', 5, 11]]);
  });

  it('finds the verbs that take the past tense, irregular ones too', async () => {
    expect(counts((await ask({ feature: 'past' })).attracted)).toEqual([
      ['ended', 6, 0],
      ['win', 4, 3],
    ]);
    const russian = documents([4, 'Министр подписал указ'], [4, 'Министр знает ответ'], [1, 'Он знал и подпишет']);
    const { attracted, repelled } = await ask({ feature: 'past', language: 'ru' }, russian);
    expect([counts(attracted), counts(repelled)]).toEqual([[['подписать', 4, 1]], [['знать', 1, 4]]]);
  });

  it('tells two patterns apart', async () => {
    const { attracted, repelled } = await ask({ pattern: 'war in *', against: 'war on *', top: 1 });
    expect([counts(attracted), counts(repelled)]).toEqual([[['Syria', 6, 0]], [['drugs', 0, 5]]]);
  });

  it('tells two groups of documents apart', async () => {
    const { attracted, repelled } = await ask({ by: 'desk', groups: 'sport,news', top: 1 });
    expect(counts(attracted)).toEqual([['cup', 7, 0]]);
    expect(counts(repelled)).toEqual([['war', 3, 13]]);
  });

  it('takes groups from lists, in any case, and leaves out a document that is in both', async () => {
    const listed = [
      ...NEWS.map(({ text, desk }) => ({ text, desk: [desk, 'daily'] })),
      ...documents([2, 'cup war', ['sport', 'news']]),
    ];
    const { attracted, repelled } = await ask({ by: 'desk', groups: 'Sport,NEWS', top: 1 }, listed);
    expect([counts(attracted), counts(repelled)]).toEqual([[['cup', 7, 0]], [['war', 3, 13]]]);
  });

  it('finds the pairs that fill two slots together', async () => {
    const records = documents([5, 'a cup of tea'], [1, 'a cup of wine'], [4, 'a glass of wine']);
    const { analysis, attracted } = await ask({ pattern: '* of *' }, records);
    expect(analysis).toBe('covarying');
    expect(attracted).toMatchObject([
      { text: 'cup of tea', inside: 5, inside_total: 6, outside: 0, outside_total: 4 },
      { text: 'glass of wine', inside: 4, inside_total: 4, outside: 1, outside_total: 6 },
    ]);
  });

  it('gives the same answer whatever the order, the shards and the copies', async () => {
    expect(await ask({ shardBytes: 200 }, shuffled([...NEWS, ...NEWS]))).toEqual(await ask({}));
  });

  it.each([
    [{ pattern: 'war in' }, /must have one or two slots/],
    [{ word: 'war', feature: 'past' }, /only one of/],
    [{ against: 'war on *' }, /--against needs --pattern/],
    [{ feature: 'dual' }, /no --feature "dual".*past/],
    [{ by: 'desk', groups: 'arts' }, /No document has "arts".*news, sport/],
    [{ by: 'dsek', groups: 'news' }, /"dsek", which --by names/],
    [{ word: '?' }, /no word to look for/],
  ])('refuses %j', async (query, message) => {
    await expect(ask(query)).rejects.toThrow(message);
  });
});

it('ranks alike in one pass and in several', async () => {
  const entries = Array.from({ length: 50 }, (_, index) => `word${index}`);
  async function* readShards() {
    for (const step of [3, 7]) {
      const [inside, outside] = [step, 11].map((factor) => Uint32Array.from(entries, (_, i) => (i * factor) % 13));
      yield { entries, inside, outside };
    }
  }
  const ranking = { query: { top: 8, minCount: 1 }, association: 'fisher', keyOf: String, show: ([[form]]) => form };
  const whole = await rankCollexemes(readShards, ranking);
  expect(whole.attracted).toHaveLength(8);
  expect(await rankCollexemes(readShards, { ...ranking, mostEntries: 15 })).toEqual(whole);
});

it('prints a table from the command line', async () => {
  const { code, stdout } = await rubricate(['phrases', folderOf(NEWS), '--pattern', 'war in *', '--language', 'en']);
  expect(code).toBe(0);
  expect(stdout).toMatch(/6\.21 +6 +0\.8 +0 +Syria/);
});

it.each([
  [['--word', 'cup'], '14 words near "cup"'],
  [['--pattern', 'war in *'], '8 words in "war in *"'],
  [['--pattern', '* in *'], '8 pairs in "* in *"'],
  [['--feature', 'past', '--by', 'desk', '--groups', 'sport'], '4 words with the feature past in sport'],
])('says what it counted for %j', async (flags, line) => {
  const { stdout } = await rubricate(['phrases', folderOf(NEWS), ...flags, '--language', 'en']);
  expect(stdout.split('\n')[0]).toBe(`${line}, read as en`);
});

it.each([
  ['phrases', '--association', ['--detail', '--omit-excerpts']],
  ['compare', '--detail', ['--fresh', '--omit-excerpts']],
  ['cloud submit', '--detail', ['--workers']],
])('%s offers %s, but none of %j, which it would ignore', async (command, heeded, ignored) => {
  const { stdout } = await rubricate([...command.split(' '), '--help']);
  expect([heeded, ...ignored].filter((flag) => stdout.includes(flag))).toEqual([heeded]);
});
