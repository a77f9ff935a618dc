import { describe, expect, test } from 'vitest';
import { decide } from '../../shared/classify/calibration.ts';
import { classifyTexts } from '../../shared/classify/classifier.ts';
import { METHODS } from '../../shared/classify/methods.ts';
import { METHOD_NAMES } from '../../shared/classify/names.ts';
import { trainClassifier } from '../../shared/classify/training.ts';
import { updateClassifier } from '../../shared/classify/updating.ts';
import { scoreClassification } from '../../shared/evaluate/classification.ts';
import { rowOf } from '../../shared/math/dense-matrix.ts';
import { range } from '../../shared/math/grouping.ts';
import { Random } from '../../shared/math/random.ts';
import { pack, unpack } from '../../shared/pipeline/packing.ts';
import { plantedCorpus, SUBJECTS } from '../support/corpus.ts';
import { examplesOf, labelled, settingsWith, sparse, textsOf, withSeveralTopics } from './fixtures.ts';
import values from './scikit-learn-values.json' with { type: 'json' };

const [old, fresh] = [plantedCorpus({ count: 240 }), plantedCorpus({ count: 80, seed: 2 })];

async function f1On(test, classifier) {
  const { chances } = await classifyTexts(test.texts, classifier);
  const given = range(chances.rowCount).map((row) => decide(rowOf(chances, row), test.truth.isExclusive));
  return scoreClassification(test.truth.memberships, given, test.categories).micro.f1;
}

describe.each(METHOD_NAMES)('%s', (method) => {
  test('learns one category a document, and answers alike when saved and loaded', async () => {
    const { classifier } = await trainClassifier(labelled(old), settingsWith({ method }));
    expect(await f1On(labelled(fresh), classifier)).toBeGreaterThan(0.9);
    const [before, after] = await Promise.all(
      [classifier, unpack(Buffer.concat(pack(classifier)))].map((model) => classifyTexts(textsOf(fresh), model)),
    );
    expect(after.chances).toEqual(before.chances);
    const football = classifier.categories.indexOf('football');
    if (METHODS[method].explain)
      expect(after.explain(0, football).some((word) => SUBJECTS.en.sport.football.includes(word))).toBe(true);
  });

  test('learns several categories a document', async () => {
    const [training, testing] = [old, fresh].map((part) => labelled(withSeveralTopics(part), ({ topics }) => topics));
    const { classifier } = await trainClassifier(training, settingsWith({ method }));
    expect(await f1On(testing, classifier)).toBeGreaterThan(0.9);
  });

  test('gives finite chances from three examples, even to a document with no words', async () => {
    const { classifier } = await trainClassifier(labelled([old[0], old[1], old[4]]), settingsWith({ method }));
    const { chances } = await classifyTexts(textsOf([{ text: '' }, fresh[0]]), classifier);
    expect(chances.values.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  });
});

// Descent stops early, so the first three are near the optimum and not at it.
test.each([
  ['svm', 0.5, 0.005],
  ['least-squares', 1, 0.005],
  ['maximum-entropy', 3, 0.005],
  ['naive-bayes', 0.1, 1e-3],
  ['bernoulli-bayes', 0.5, 1e-3],
  ['neighbours', 5, 1e-3],
])("%s gives scikit-learn's scores", (name, setting, tolerance) => {
  const rows = values.methods.counts.map((row) => row.map((count) => count / Math.hypot(...row)));
  const examples = examplesOf(
    rows,
    range(30).map((row) => row % 3),
  );
  const scores = METHODS[name].score(METHODS[name].fit(examples, setting, new Random(1)), examples.rows).values;
  const expected = values.methods.scores[name];
  // Only differences within a row decide anything.
  const gap = (all, at) => all[at] - all[at - (at % 3)];
  expect(Math.max(...range(90).map((at) => Math.abs(gap(scores, at) - gap(expected, at))))).toBeLessThan(tolerance);
});

test('Rocchio scores the cosine to a centre, less the repulsion of the rest', () => {
  const { rocchio } = METHODS;
  const learnt = rocchio.fit(
    examplesOf(
      [
        [3, 0],
        [0, 4],
        [0, 1],
      ],
      [0, 0, 1],
    ),
    0.25,
    new Random(1),
  );
  const { values: scores } = rocchio.score(learnt, sparse([[0, 1]]));
  expect([...scores]).toEqual([expect.closeTo(0.8 - 0.25), expect.closeTo(1 - 0.25 * 0.8)]);
});

describe('where a category is "oil and price, or barrel"', () => {
  const random = new Random(1);
  const rows = range(600).map(() => [0.4, 0.5, 0.15, 0.5, 0.3].map((rate) => Number(random.next() < rate)));
  const labels = rows.map(([oil, price, barrel]) => (oil && price) || barrel);
  const legend = { words: ['oil', 'price', 'barrel', 'said', 'week'], categories: ['other', 'energy'] };
  const description = (name, setting, given = labels) =>
    METHODS[name].describe(METHODS[name].fit(examplesOf(rows, given), setting, new Random(1)), legend);
  const plain = (lines) => lines.map((line) => line.replace(/ \(.*/, ''));

  test('a tree prints that, and pruning removes what it grew to fit mistaken labels', () => {
    const expected = ['if "barrel": energy', 'else if "oil":', '  if "price": energy', '  else: other', 'else: other'];
    expect(plain(description('tree', 0.69))).toEqual(expected);
    expect(
      plain(
        description(
          'tree',
          0.69,
          labels.map((label, at) => (at % 20 === 0 ? 1 - label : label)),
        ),
      ),
    ).toEqual(expected);
  });

  test('rules print that', () => {
    const lines = plain(description('rules', 0.5));
    const conjunctions = lines.slice(lines.indexOf('energy if') + 1).map((line) => line.slice(5).split(' and ').sort());
    expect(conjunctions.sort()).toEqual([['"barrel"'], ['"oil"', '"price"']]);
  });
});

test.each(['rocchio', 'naive-bayes', 'bernoulli-bayes'])(
  '%s takes new examples, terms and categories as if it had been trained on all',
  async (method) => {
    const settings = settingsWith({ method, termWeights: 'frequency' });
    const first = old.filter(({ topic }) => topic !== 'banks');
    const { classifier } = await trainClassifier(labelled(first), settings);
    const updated = await updateClassifier(classifier, labelled(fresh, undefined, classifier.categories));
    const whole = (await trainClassifier(labelled([...first, ...fresh], undefined, updated.categories), settings))
      .classifier;
    expect(updated.categories).toEqual(['football', 'oil', 'tennis', 'banks']);
    expect(updated.sizes).toEqual([80, 80, 80, 20]);

    const calibration = { ...whole.calibration, slope: 0.05 };
    const [a, b] = await Promise.all(
      [updated, whole].map((model) => classifyTexts(textsOf(old), { ...model, calibration })),
    );
    expect([...a.chances.values]).toEqual([...b.chances.values].map((chance) => expect.closeTo(chance, 4)));
  },
);
