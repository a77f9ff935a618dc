import { describe, expect, it } from 'vitest';
import { sum } from '../../shared/math/grouping.ts';
import { Random } from '../../shared/math/random.ts';
import { plantedCorpus, sameGroups } from '../support/corpus.ts';
import { runOn } from '../support/running.ts';

const column = (rows, name) => rows.map((row) => row[name]);

/** Documents of made-up words. Each subject has words of its own, and `noise` of a document's words are common to all. */
function madeUpCorpus(sizes, { noise = 0.5, length = () => 30, seed = 1 } = {}) {
  const random = new Random(seed);
  const word = (pool, size) => `${pool}x${Math.floor(size * random.next() ** 2)}`;
  return sizes.flatMap((size, subject) =>
    Array.from({ length: size }, () => {
      const words = Array.from({ length: length(random) }, () =>
        random.next() < noise ? word('all', 2000) : word(`s${subject}`, 150),
      );
      return { text: words.join(' '), subject };
    }),
  );
}

describe('with counts given', () => {
  it('finds planted topics under their planted themes', async () => {
    const records = plantedCorpus();
    const { rows, topics } = await runOn(records, { themes: 2, topics: 4 });
    expect(sameGroups(column(rows, 'theme'), column(records, 'theme'))).toBe(true);
    expect(sameGroups(column(rows, 'topic'), column(records, 'topic'))).toBe(true);
    for (const row of rows) expect(topics.find(({ id }) => id === row.topic).theme).toBe(row.theme);
  });

  it.each([
    [1, 1],
    [1, 7],
    [3, 3],
    [5, 13],
    ['auto', 2],
    ['auto', 70],
  ])('gives exactly %s themes and %s topics', async (themes, topics) => {
    const result = await runOn(plantedCorpus({ count: 300 }), { themes, topics });
    expect(new Set(column(result.rows, 'topic')).size).toBe(topics);
    if (themes !== 'auto') expect(new Set(column(result.rows, 'theme')).size).toBe(themes);
  });

  it('neither shreds a dominant subject nor swallows a small one', async () => {
    const records = madeUpCorpus([1500, 150, 100, 40]);
    expect(
      sameGroups(
        column((await runOn(records, { topics: 4, language: 'en' })).rows, 'topic'),
        column(records, 'subject'),
      ),
    ).toBe(true);
  });
});

describe('asked for two clusters', () => {
  /** A class of four subjects that share a fifth of their words, and another class of the given subjects. */
  function twoClasses(others) {
    const random = new Random(1);
    const word = (pool, size) => `${pool}x${Math.floor(size * random.next() ** 2)}`;
    return [[200, 200, 200, 200], others].flatMap((sizes, kind) =>
      sizes.flatMap((size, subject) =>
        Array.from({ length: size }, () => {
          const words = Array.from({ length: 30 }, (_, at) =>
            at < 15 ? word('all', 2000) : at < 21 ? word(`k${kind}`, 150) : word(`k${kind}s${subject}`, 150),
          );
          return { text: words.join(' '), kind };
        }),
      ),
    );
  }

  it.each([
    ['theme', [90]],
    ['topic', [90]],
    ['theme', [300, 300, 90]],
    ['topic', [300, 300, 90]],
  ])('makes a %s of each class, if the second has subjects of sizes %j', async (level, sizes) => {
    const records = twoClasses(sizes);
    const { rows } = await runOn(records, { [`${level}s`]: 2, language: 'en' });
    expect(sameGroups(column(rows, level), column(records, 'kind'))).toBe(true);
  });
});

describe('with no counts given', () => {
  it.each([[[300, 300, 300]], [[200, 200, 200, 200, 200, 200, 200]], [[1500, 150, 100, 40]]])(
    'makes a theme of each subject of sizes %j',
    async (sizes) => {
      const records = madeUpCorpus(sizes);
      const { rows, run } = await runOn(records, { language: 'en' });
      expect(sameGroups(column(rows, 'theme'), column(records, 'subject'))).toBe(true);
      expect(run.warnings).toEqual([]);
    },
  );

  it('does not let length decide a theme', async () => {
    const records = madeUpCorpus([300, 300, 300], { length: (random) => (random.next() < 0.5 ? 20 : 600), noise: 0.4 });
    expect(
      sameGroups(column((await runOn(records, { language: 'en' })).rows, 'theme'), column(records, 'subject')),
    ).toBe(true);
  });

  it('finds more topics when asked for finer detail', async () => {
    const records = madeUpCorpus(new Array(40).fill(30));
    const counts = [];
    for (const detail of ['coarse', 'normal', 'fine'])
      counts.push((await runOn(records, { detail, language: 'en' })).topics.length);
    expect(counts[0]).toBeLessThan(counts[1]);
    expect(counts[1]).toBeLessThan(counts[2]);
  });

  it.each([
    [400, 30],
    [2000, 10],
    [2000, 200],
  ])('warns when %i documents are %i words at random', async (size, words) => {
    const { run } = await runOn(madeUpCorpus([size], { noise: 1, length: () => words }), { language: 'en' });
    expect(run.warnings).toEqual([expect.stringContaining('no clear groups')]);
  });

  it('gives each language of a 90/10 mix the topics that it gets alone', async () => {
    const records = [...plantedCorpus({ count: 900 }), ...plantedCorpus({ count: 100, language: 'ru' })];
    const { rows } = await runOn(records);
    expect(column(rows, 'language')).toEqual(records.map(({ id }) => id.slice(0, 2)));
    for (const [start, end] of [
      [0, 900],
      [900, 1000],
    ]) {
      const alone = await runOn(records.slice(start, end));
      expect(sameGroups(column(rows.slice(start, end), 'topic'), column(alone.rows, 'topic'))).toBe(true);
    }
  });
});

describe('scores', () => {
  const records = madeUpCorpus([700, 700, 700], { noise: 0.72, length: () => 12 });
  const options = { topics: 3, language: 'en', sampleSize: 1200 };

  it('rise with how often the topic is right, never overstate it, and name the runners-up', async () => {
    const { rows, run } = await runOn(records, options);
    expect(sum(column(rows, 'score')) / rows.length).toBeCloseTo(run.quality[0].stability, 1);
    const topicOf = [0, 1, 2].map(
      (subject) => rows.find((row, index) => records[index].subject === subject && row.score > 0.9).topic,
    );
    const judged = rows.map((row, index) => ({ ...row, isRight: row.topic === topicOf[records[index].subject] }));
    const bands = [
      [0.01, 0.6],
      [0.6, 0.9],
      [0.9, 1.01],
    ].map(([least, most]) => {
      const band = judged.filter(({ score }) => score >= least && score < most);
      return { score: sum(column(band, 'score')) / band.length, right: sum(column(band, 'isRight')) / band.length };
    });
    for (const [index, { score, right }] of bands.entries()) {
      expect(score).toBeLessThan(right + 0.05);
      expect(right).toBeGreaterThan(bands[index - 1]?.right ?? 0);
    }
    for (const row of rows.filter(({ score }) => score && score < 0.9)) {
      expect(row.second_topic).not.toBe(row.topic);
      expect(row.second_score).toBeLessThanOrEqual(row.score);
      expect(row.score + row.second_score + (row.third_score ?? 0)).toBeCloseTo(1, 1);
    }
  });

  it('mark outliers below a least score, and change no other row', async () => {
    const [all, strict] = [await runOn(records, options), await runOn(records, { ...options, minScore: 0.7 })];
    const expected = all.rows.map((row) =>
      row.score && row.score < 0.7
        ? { id: row.id, topic: null, reason: 'outlier', score: row.score, second_topic: row.topic }
        : row,
    );
    expect(strict.rows).toMatchObject(expected);
    expect(strict.run.counts.skipped.outlier).toBeGreaterThan(0);
  });
});
