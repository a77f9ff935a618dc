import { describe, expect, test } from 'vitest';
import { range } from '../../shared/math/grouping.ts';
import { Random } from '../../shared/math/random.ts';
import { plantedCorpus } from '../support/corpus.ts';
import { categoriesOf, classified, trained, warningsOf } from './commands.ts';

const old = plantedCorpus({ count: 200 });

describe('minor terms', () => {
  test.each([
    ['en', ['It is very good', 'It is very bad', 'It is not very good', 'It is not very bad']],
    ['ru', ['Он очень хороший', 'Он очень плохой', 'Он не очень хороший', 'Он не очень плохой']],
    ['zh', ['顾客表扬', '顾客投诉', '顾客没有表扬', '顾客没有投诉']],
  ])('a negation turns the sense of a word in %s', async (language, phrases) => {
    const verdicts = ['yes', 'no', 'no', 'yes'];
    const reviews = range(80).map((at) => ({ text: `${at}. ${phrases[at % 4]}`, topic: verdicts[at % 4] }));
    const testing = phrases.map((text) => ({ text }));
    expect(categoriesOf(await classified(testing, await trained(reviews, { language })))).toEqual(verdicts);
  });

  const tickets = range(60).map((at) => ({ text: `${old[at].text} error ${403 + (at % 3)}`, topic: `team ${at % 3}` }));

  test('a number that marks a category counts, and is shown as evidence', async () => {
    const { documents } = await classified([{ text: 'error 404' }], await trained(tickets), { explain: true });
    expect([documents[0].category, documents[0].evidence[0]]).toEqual(['team 1', '404']);
  });

  test('one that the user made a stop word does not, nor does one that marks nothing', async () => {
    const model = await trained(tickets, { stopWords: ['404'] });
    const testing = ['404', 'the', '403'].map((text) => ({ text }));
    expect(categoriesOf(await classified(testing, model))).toEqual([null, null, 'team 0']);
  });
});

test('finds a small category that its words mark only weakly', async () => {
  const random = new Random(1);
  const wordOf = (topic) => `w${random.below(topic === 'rare' && random.next() < 0.4 ? 50 : 1000)}x`;
  const draw = (count, topic) =>
    range(count).map(() => ({
      text: range(12)
        .map(() => wordOf(topic))
        .join(' '),
      topic,
    }));
  const model = await trained([...draw(1000, 'common'), ...draw(40, 'rare')], { method: 'svm' });
  const recall = async (topic) =>
    categoriesOf(await classified(draw(200, topic), model)).filter((name) => name === topic).length / 200;
  expect(await recall('rare')).toBeGreaterThan(0.5);
  expect(await recall('common')).toBeGreaterThan(0.9);
});

test('warns of documents in a language that the model has not learnt', async () => {
  const model = await trained(old, { language: 'auto' });
  expect(warningsOf(await classified(plantedCorpus({ language: 'ru' }), model))).toContain('seem to be in ru');
  expect(warningsOf(await classified(old, model))).toBe('');
});

test('gives a lone automatic reply its row', async () => {
  const reply = { title: 'Automatic reply: your ticket', text: 'I am out of the office until Monday.' };
  const { documents } = await classified([reply], await trained(old));
  expect(documents).toMatchObject([{ category: null, reason: 'auto_reply' }]);
});
