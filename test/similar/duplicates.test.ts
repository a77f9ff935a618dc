import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import { FileStore } from '../../shared/pipeline/local/file-store.ts';
import { Families } from '../../shared/similar/families.ts';
import { BANDS, SKETCH_BYTES } from '../../shared/similar/signature-layout.ts';
import { signTexts } from '../../shared/similar/signatures.ts';
import { Tokenizer } from '../../shared/text/tokenizer.ts';
import { shuffled, toJsonLines } from '../support/corpus.ts';
import { writer } from '../support/events.ts';
import { runOn, runOnFiles } from '../support/running.ts';

const options = { topics: 1, language: 'en' };
const marks = ({ rows }) =>
  Object.fromEntries(rows.filter((row) => row.duplicate_of).map((row) => [row.id, row.duplicate_of]));
const numbered = (texts) => texts.map((text, id) => ({ id, text }));
const { random, words, text, coin } = writer();
const background = Array.from({ length: 30 }, (_, index) => ({ id: `other-${index}`, text: text(40) }));
const marksAmong = async (records) => marks(await runOn([...records, ...background], options));

describe('planted near duplicates', () => {
  const originals = numbered(Array.from({ length: 400 }, () => text(30 + random.below(250))));
  const edit = (original) => {
    const edited = original.split(' ');
    for (const place of random.choose(edited.length, Math.round(edited.length / 20))) edited[place] = words(1)[0];
    return edited.join(' ');
  };
  const copies = originals.slice(0, 300).map(({ id, text }) => ({
    id: `${id}-copy`,
    text: id % 2 ? edit(text) : `By Ada Brook, Staff Writer\n${text}`,
  }));
  const records = [...originals, ...copies];

  it('are found, count once in fitting and fully in sizes, and follow neither order nor shards', async () => {
    const result = await runOn(records, options);
    const found = Object.entries(marks(result));
    expect(found.filter(([id, original]) => id !== `${original}-copy`)).toEqual([]);
    expect(found.length).toBeGreaterThan(0.97 * copies.length);
    const distinct = records.length - found.length;
    expect(result.run.counts).toMatchObject({ assigned: 700, duplicates: found.length, distinct, sampled: distinct });
    expect(result.topics.flatMap((topic) => topic.representatives).filter((id) => id in marks(result))).toEqual([]);

    const scattered = await runOn(shuffled(records), { ...options, shardBytes: 20_000 });
    expect(marks(scattered)).toEqual(marks(result));
    expect(scattered.topics).toEqual(result.topics);
  });

  it('are the same in a corpus of so many shards that it is dealt, where no stage reads a file for each bucket', async () => {
    const dated = [...records, ...records.slice(0, 20), { id: 'blank', text: '' }, { id: 'blank', text: '' }].map(
      (record) => ({ ...record, date: `2024-03-1${record.text.length % 7}` }),
    );
    const whole = await runOn(dated, { ...options, topics: 3 });
    const reads = vi.spyOn(FileStore.prototype, 'read');
    const tasks = {};
    const onProgress = ({ stage, taskCount }) => Object.assign(tasks, { [stage]: taskCount });
    const dealt = await runOn(dated, { ...options, topics: 3, shardBytes: 1400, onProgress });
    expect([tasks.deal, tasks.match, tasks.collect, tasks.subtotal].every((count) => count >= 16)).toBe(true);
    for (const part of ['rows', 'topics', 'trends']) expect(dealt[part]).toEqual(whole[part]);
    expect(dealt.run).toMatchObject({ counts: whole.run.counts, warnings: whole.run.warnings });
    expect(whole.run.warnings.join()).toContain("21 documents repeat another one's id");

    for (const kind of ['.keys', '.sketches', '/copies/', '/tallies/']) {
      expect(reads.mock.calls.filter(([key]) => key.includes(kind))).toHaveLength(tasks.tokenize);
    }
    reads.mockRestore();
  });
});

describe('the original', () => {
  const body = text(60);

  it('is the earliest, whatever the offsets, and comes before the undated', async () => {
    const found = await marksAmong([
      { id: 'a', text: body },
      { id: 'b', text: body, date: '2024-03-01T09:00:00Z' },
      { id: 'c', text: `${body} Additional reporting by Ada Brook.`, date: '2024-03-01T11:00:00+03:00' },
    ]);
    expect(found).toEqual({ a: 'c', b: 'c' });
  });

  it('has the first id among equals', async () => {
    expect(await marksAmong([10, 9, 11].map((id) => ({ id, text: body })))).toEqual({ 10: '9', 11: '9' });
  });

  it('is named by its place if it has no id, and 500 equal tickets keep their rows', async () => {
    const tickets = [...background.map(({ text }) => ({ text })), ...Array(500).fill({ text: 'The site is down' })];
    const result = await runOnFiles({ 'in.jsonl': toJsonLines(tickets) }, { ...options, shardBytes: 4000 });
    expect(Object.values(marks(result))).toEqual(Array(499).fill('in.jsonl:31'));
    expect(result.run.counts).toMatchObject({ read: 530, distinct: 31 });
  });
});

describe('texts that differ in what matters are no duplicates', () => {
  const form = text(70);
  const disclaimer = text(150);
  it.each([
    [
      'headlines a word apart',
      ['rises', 'falls'].map((verb) => `Price of crude oil in London trading on Monday ${verb}`),
    ],
    ['one form with other figures', [`${form} Net 12 vs 15, sales 340.`, `${form} Net 71 vs 64, sales 902.`]],
    [
      'one notice of other companies',
      ['Acme Tools', 'Zenith Foods'].map(
        (name) =>
          `${name} said its board declared a regular quarterly dividend of ten cents a share, payable in the spring to holders of record.`,
      ),
    ],
    ['a reply that quotes a message', [form, `${form} ${text(50)}`]],
    ['short messages over a long disclaimer', Array.from({ length: 150 }, () => `${text(12)} ${disclaimer}`)],
    ['empty texts', ['', ' ']],
  ])('%s', async (_, texts) => {
    expect(await marksAmong(numbered(texts))).toEqual({});
  });
});

it('finds every copy of a wire report that many papers ran under their own bylines', async () => {
  const report = text(300);
  const copies = Array.from({ length: 25 }, () => `${coin()} ${coin()} reports. ${report}`);
  expect(Object.values(await marksAmong(numbered([report, ...copies])))).toEqual(Array(25).fill('0'));
});

it('signs a text alike after any other texts', () => {
  const lastSignature = (texts) => {
    const tokenizer = new Tokenizer();
    for (const each of texts) tokenizer.add(each);
    const { keys, sketches } = signTexts(tokenizer.finish());
    return [keys.slice(-BANDS), sketches.slice(-SKETCH_BYTES)];
  };
  fc.assert(
    fc.property(fc.array(fc.lorem({ maxCount: 60, mode: 'sentences' }), { minLength: 1, maxLength: 4 }), (texts) => {
      expect(lastSignature(texts)).toEqual(lastSignature(texts.slice(-1)));
    }),
    { seed: 1, numRuns: 40 },
  );
});

it('knows a family by its lowest member, however it was joined', () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(fc.nat(15), fc.nat(15))), (pairs) => {
      const families = new Families(16);
      let lowest = Array.from({ length: 16 }, (_, member) => member);
      for (const [a, b] of pairs) {
        families.join(a, b);
        const joined = [lowest[a], lowest[b]];
        lowest = lowest.map((family) => (joined.includes(family) ? Math.min(...joined) : family));
      }
      expect(lowest.map((_, member) => families.of(member))).toEqual(lowest);
    }),
    { seed: 1 },
  );
});
