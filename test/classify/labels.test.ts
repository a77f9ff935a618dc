import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { Random } from '../../shared/math/random.ts';
import { plantedCorpus } from '../support/corpus.ts';
import { trained, warningsOf } from './commands.ts';

const old = plantedCorpus({ count: 200 });
const namesOf = ({ categories }) => categories.map(({ name }) => name);
const relabelled = (label) => old.map(({ text, topic }, at) => ({ text, topic: label(topic, at) }));

describe('values as people keep them', () => {
  test.each([', ', '，', '、', ' | ', '\n'])(
    'a list with %j is refused, even if no part occurs alone',
    async (separator) => {
      const lists = relabelled((topic, at) => (at % 8 < 4 ? [topic, 'news'] : ['news', topic]).join(separator));
      const [, advised] = /--category-separator "(.+?)"/.exec((await trained(lists).catch((error) => error)).message);
      const model = await trained(lists, { categorySeparator: advised });
      expect(namesOf(model)).toEqual(['banks', 'football', 'news', 'oil', 'tennis']);
    },
  );

  test('a name may have a comma or a line break in it', async () => {
    const model = await trained(relabelled((topic) => (topic === 'oil' ? 'oil\nand gas' : `news, ${topic}`)));
    expect(namesOf(model)).toEqual(['news, banks', 'news, football', 'news, tennis', 'oil and gas']);
  });

  test('a row for each tag gives a document all its tags', async () => {
    const model = await trained(
      old.flatMap(({ text, topic, theme }) => [topic, theme].map((tag) => ({ text, topic: tag }))),
    );
    expect(model.multi_label).toBe(true);
    expect(model.categories.map(({ size }) => size).sort((a, b) => a - b)).toEqual([50, 50, 50, 50, 100, 100]);
  });

  test('where two people agree on most texts, no category loses every tie', async () => {
    const second = relabelled((topic, at) => (at < 80 ? `${topic} news` : topic));
    const model = await trained([...relabelled((topic) => topic), ...second]);
    expect([model.multi_label, model.categories.length]).toEqual([false, 8]);
  });

  test('names that look alike are pointed out', async () => {
    const model = await trained(relabelled((topic, at) => (at < 20 && topic === 'banks' ? 'Bank' : topic)));
    expect(warningsOf(model)).toContain('look alike: "Bank" and "banks"');
  });

  test.each(['subject', 'summary', 'text'])('a category field named %s is not also read as text', async (field) => {
    const random = new Random(1);
    const records = old.map(({ text }) => ({ [field]: random.next() < 0.5 ? 'heads' : 'tails', description: text }));
    const model = await trained(records, { categoryField: field, testShare: 0.5 });
    expect(model.test.accuracy).toBeLessThan(0.65);
    expect(warningsOf(model)).toContain('no better than guessing');
  });
});

describe('an update', () => {
  test('reads 3.0 as the category 3, and announces new ones', async () => {
    const numbered = (suffix) => relabelled((topic) => `${topic.length}${suffix}`);
    const { out } = await trained(numbered(''), { method: 'rocchio' });
    const updated = await trained([...numbered('.0'), { text: 'violin', topic: '1.0' }], { update: out });
    expect(namesOf(updated)).toEqual(['3', '5', '6', '8', '1.0']);
    expect(warningsOf(updated)).toContain('New categories: "1.0".');
  });

  test('keeps the separator, through any number of updates', async () => {
    const tagged = (tag) => relabelled((topic) => `${topic};${tag}`);
    const { out } = await trained(tagged('a'), { method: 'naive-bayes', categorySeparator: ';' });
    await trained(tagged('b'), { update: out, out });
    expect(namesOf(await trained(tagged('c'), { update: out })).slice(5)).toEqual(['b', 'c']);
  });

  test('refuses settings that differ from those of the model, and dropping --redact', async () => {
    const settings = { method: 'rocchio', titleWeight: 3, redact: 'racket' };
    const { out } = await trained(old, settings);
    await expect(trained(old, { update: out })).rejects.toThrow('hid text with --redact');
    await expect(trained(old, { ...settings, update: out, method: 'svm' })).rejects.toThrow("the model's --method");
    await trained(old, { ...settings, update: out, out });
    expect(readFileSync(join(out, 'model/classifier.bin'), 'latin1')).not.toContain('racket');
  });
});

test('full-width letters name the same category', async () => {
  const [first, ...rest] = relabelled((topic) => topic);
  const wide = [...first.topic].map((letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0)).join('');
  const training = await trained([{ ...first, topic: wide }, ...rest]);
  expect(namesOf(training)).toHaveLength(4);
  expect(warningsOf(training)).toContain(`Read "${wide}" as "${first.topic}".`);
});
