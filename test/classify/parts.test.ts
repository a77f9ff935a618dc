import fc from 'fast-check';
import { Matrix, SingularValueDecomposition } from 'ml-matrix';
import { describe, expect, test } from 'vitest';
import { calibrate, chancesOf } from '../../shared/classify/calibration.ts';
import { parseCategories } from '../../shared/classify/category-values.ts';
import { Hierarchy } from '../../shared/classify/hierarchy.ts';
import { rarities, weighTerms } from '../../shared/classify/indexing.ts';
import { fitSemanticKernel } from '../../shared/classify/kernel-fitting.ts';
import { TERM_SELECTION_NAMES } from '../../shared/classify/names.ts';
import { stratifiedFolds, stratifiedSplit } from '../../shared/classify/splits.ts';
import { countAllTerms } from '../../shared/classify/term-counts.ts';
import { selectTerms } from '../../shared/classify/term-selection.ts';
import { splitLines } from '../../shared/classify/terms.ts';
import { trainAndTest } from '../../shared/classify/testing.ts';
import { repeatTitles } from '../../shared/classify/titles.ts';
import { rowOf } from '../../shared/math/dense-matrix.ts';
import { range, sum } from '../../shared/math/grouping.ts';
import { highest } from '../../shared/math/leaders.ts';
import { Random } from '../../shared/math/random.ts';
import { plantedCorpus } from '../support/corpus.ts';
import { examplesOf, labelled, settingsWith, sparse, textsOf } from './fixtures.ts';

const ENGLISH = { languages: [{ code: 'en' }], customWords: { stopWords: [], synonyms: [] } };
const closeTo = (values, digits = 5) => values.map((value) => expect.closeTo(value, digits));

test('the highest few are the head of a stable sort', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(6)), fc.integer({ min: 1, max: 8 }), (values, most) => {
      expect(highest(values, most)).toEqual(
        range(values.length)
          .sort((a, b) => values[b] - values[a])
          .slice(0, most),
      );
    }),
  );
});

describe('indexing', () => {
  test.each([
    ['binary', [1, 1]],
    ['frequency', [4, 1]],
    ['tf-idf', [2, 1 + Math.log(3 / 2)]],
  ])('%s weights', (name, expected) => {
    const roots = sparse([
      [2, 1],
      [1, 0],
    ]);
    const { values } = weighTerms(roots, name, rarities(roots));
    expect([...values]).toEqual(closeTo([...expected.map((value) => value / Math.hypot(...expected)), 1]));
  });

  test('counts a title several times, and synonyms as one term', async () => {
    const texts = repeatTitles(textsOf([{ title: 'Cars', text: 'An auto and a tanker' }, { text: 'tanker' }]), 3);
    const customWords = { stopWords: [], synonyms: [['car', 'auto']] };
    const { counts, termsOf } = await countAllTerms(texts, { ...ENGLISH, customWords });
    expect(termsOf([0, 1]).words).toBe('Cars\ntanker');
    expect([...counts.values].map((root) => root * root)).toEqual(closeTo([4, 1, 1]));
  });

  test('shows a term that only hyphenated words have as it is written there', async () => {
    const { features, termsOf } = await countAllTerms(textsOf([{ text: 'Colgate-Palmolive' }]), ENGLISH);
    expect(splitLines(termsOf(range(features.length)).words)).toEqual(['Colgate-Palmolive', 'Colgate', 'Palmolive']);
  });

  test.each(TERM_SELECTION_NAMES)('%s keeps a term for each category, even a small one', (measure) => {
    const labels = range(43).map((row) => (row < 40 ? row % 2 : 2));
    const rows = labels.map((label, row) => [
      1,
      Number(row % 3 === 0),
      ...[0, 1, 2].map((own) => Number(own === label)),
    ]);
    expect(selectTerms(examplesOf(rows, labels), measure, 3)).toEqual([2, 3, 4]);
  });
});

describe('splits', () => {
  const labellings = fc.array(fc.nat(4), { minLength: 2, maxLength: 80 });
  const truthOf = (labels) => ({ memberships: labels.map((label) => [label]), categoryCount: 5, isExclusive: true });
  const countOf = (label, documents, labels) => documents.filter((document) => labels[document] === label).length;

  test('folds hold out each document once, evenly by category, but never the only example of one', () => {
    fc.assert(
      fc.property(labellings, fc.integer({ min: 2, max: 6 }), (labels, count) => {
        const folds = stratifiedFolds(truthOf(labels), count, new Random(1));
        const all = range(labels.length);
        expect(folds.flatMap(({ held }) => held).sort((a, b) => a - b)).toEqual(
          all.filter((document) => countOf(labels[document], all, labels) > 1),
        );
        for (const { kept, held } of folds) {
          expect([...kept, ...held].sort((a, b) => a - b)).toEqual(all);
          for (const label of labels)
            expect(Math.abs(countOf(label, held, labels) - countOf(label, all, labels) / count)).toBeLessThan(1);
        }
      }),
    );
  });

  test('a test share leaves every category something to learn from', () => {
    fc.assert(
      fc.property(labellings, fc.double({ min: 0, max: 0.99, noNaN: true }), (labels, share) => {
        const { kept } = stratifiedSplit(truthOf(labels), share, new Random(1));
        expect(new Set(kept.map((document) => labels[document]))).toEqual(new Set(labels));
      }),
    );
  });

  test('nothing is fitted on test documents: changing them leaves the classifier as it was', async () => {
    const records = plantedCorpus({ count: 100 });
    const settings = settingsWith({ testShare: 0.2, selectTerms: 'chi-square', maxTerms: 30, language: 'auto' });
    const { held } = stratifiedSplit(labelled(records).truth, 0.2, new Random(0, 'test'));
    const changed = records.map((record, at) =>
      held.includes(at) ? { ...record, text: 'лес сосна oil tennis' } : record,
    );
    const [before, after] = [
      await trainAndTest(labelled(records), settings),
      await trainAndTest(labelled(changed), settings),
    ];
    expect(after.classifier).toEqual(before.classifier);
    expect([before.test.documents, before.test.accuracy, after.test.accuracy]).toEqual([20, 1, 0.25]);
  });
});

describe('calibration', () => {
  test('recovers the slope that made the labels', () => {
    const random = new Random(1);
    const margins = range(1000).map(() => 2 * random.next() - 1);
    const memberships = margins.map((margin) => [Number(random.next() < 1 / (1 + Math.exp(-3 * margin)))]);
    const scores = {
      rowCount: 1000,
      columnCount: 2,
      values: Float32Array.from(margins.flatMap((margin) => [0, margin])),
    };
    const calibration = calibrate(scores, { memberships, categoryCount: 2, isExclusive: true });
    expect(calibration.slope).toBeCloseTo(3, 0);
    expect(sum(rowOf(chancesOf(scores, calibration), 0))).toBeCloseTo(1);
  });

  test('gives each category the threshold with the best F1', () => {
    const scores = {
      rowCount: 20,
      columnCount: 2,
      values: Float32Array.from(range(20).flatMap((row) => [row, 100 - row])),
    };
    const memberships = range(20).map((row) => [...(row >= 8 ? [0] : []), ...(row < 10 ? [1] : [])]);
    expect([...calibrate(scores, { memberships, categoryCount: 2, isExclusive: false }).thresholds]).toEqual([
      7.5, 90.5,
    ]);
  });
});

test.each([
  [' sport ', undefined, ['sport']],
  ['["a, b","c"]', undefined, ['a, b', 'c']],
  [`['oil', "men's"]`, undefined, ['oil', "men's"]],
  ['["\\u0441\\"x"]', undefined, ['с"x']],
  ['[1, 20]', undefined, ['1', '20']],
  ['[urgent]', undefined, ['[urgent]']],
  ['[2024] budget [draft]', undefined, ['[2024] budget [draft]']],
  ['[]', undefined, []],
  ['a; b;', ';', ['a', 'b']],
  ['政治，国际', ',', ['政治', '国际']],
  ['{a,b}', ',', ['a', 'b']],
  ['[a, b]', ',', ['a', 'b']],
  ['a \r\nb c', '\\n', ['a', 'b c']],
  ...['#N/A', '#DIV/0!', 'NaN', 'null', '\\N', '-'].map((mark) => [mark, '/', []]),
  ...['None', 'NA', '#1'].map((name) => [name, undefined, [name]]),
])('reads %s as its categories', (value, separator, expected) => {
  expect(parseCategories(value, separator)).toEqual(expected);
});

test('a hierarchy falls back to the narrowest heading that is likely enough', () => {
  const hierarchy = new Hierarchy(['Sci/Tech', 'sport/ball/football', 'sport/ball/tennis', 'sport/chess'], true);
  const settled = (least) =>
    hierarchy
      .settle([1], Float32Array.of(0.1, 0.4, 0.3, 0.2), least)
      .map(({ branch }) => hierarchy.branches[branch].name);
  const ranked = hierarchy.settle([1, 2, 3], Float32Array.of(0, 0.8, 0.1, 0.1), 0.7);
  expect(ranked.map(({ branch }) => hierarchy.branches[branch].name)).toEqual(['sport/ball/football']);
  expect([0.3, 0.6, 0.8, 0.95].map(settled)).toEqual([['sport/ball/football'], ['sport/ball'], ['sport'], []]);
  expect(hierarchy.branches.map(({ name }) => name)).not.toContain('Sci');
});

test("the raw kernel's inner products are those of the Gram matrix's truncated SVD", async () => {
  const records = plantedCorpus({ count: 60 });
  const kernel = await fitSemanticKernel(textsOf(records), ENGLISH, { weights: 'raw', dimensions: 4 }, new Random(1));
  const words = splitLines(kernel.terms.words);
  const counts = new Matrix(
    records.map(({ text }) => words.map((word) => text.split(/\W+/).filter((each) => each === word).length)),
  );
  const { leftSingularVectors, diagonal } = new SingularValueDecomposition(counts.transpose().mmul(counts));
  const leading = leftSingularVectors.subMatrix(0, words.length - 1, 0, 3);
  const expected = leading.mmul(Matrix.diag(diagonal.slice(0, 4))).mmul(leading.transpose());
  const vectors = new Matrix(words.map((_, term) => [...rowOf(kernel.vectors, term)]));
  expect(vectors.mmul(vectors.transpose()).sub(expected).norm() / expected.norm()).toBeLessThan(1e-3);
});
