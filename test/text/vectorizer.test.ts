import { expect, it } from 'vitest';
import { range, sum } from '../../shared/math/grouping.ts';
import { loadLanguage } from '../../shared/text/language.ts';
import { Tokenizer } from '../../shared/text/tokenizer.ts';
import { columnsOf, fitVocabulary, vectorize } from '../../shared/text/vectorizer.ts';
import { plantedCorpus } from '../support/corpus.ts';
import { rowsOf } from '../support/matrices.ts';

function tokenized(texts) {
  const tokenizer = new Tokenizer();
  for (const text of texts) tokenizer.add(text);
  return tokenizer.finish();
}

async function fit(sample, code = 'en') {
  const language = await loadLanguage(code);
  const { vocabulary, matrix } = fitVocabulary(tokenized(sample), range(sample.length), language);
  const rowsFor = (texts) => rowsOf(vectorize(tokenized(texts), range(texts.length), language, vocabulary));
  const named = (row) =>
    Object.fromEntries(
      [...columnsOf(vocabulary)]
        .filter(([, column]) => row[column] > 0)
        .map(([feature, column]) => [feature, row[column]]),
    );
  return { matrix, rowsFor, cellsOf: (text) => named(rowsFor([text])[0]) };
}

it('weighs a stem by the root of its count and the fourth root of its rarity', async () => {
  const { cellsOf } = await fit(['printers jam', 'the printer', 'toner']);
  const [printer, toner] = [Math.sqrt(4) * Math.log(4 / 2) ** 0.25, Math.log(4 / 1) ** 0.25];
  expect(cellsOf("Printer, printers, the printer's PRINTER and 42 toners, unknown")).toEqual({
    printer: expect.closeTo(printer / (printer + toner), 6),
    toner: expect.closeTo(toner / (printer + toner), 6),
  });
});

it('counts the parts of a hyphenated word, and the characters of a Chinese one', async () => {
  expect(Object.keys((await fit(['oil-rich state', 'oil'])).cellsOf('oil-rich')).sort()).toEqual([
    'oil',
    'oil-rich',
    'rich',
  ]);
  expect(Object.keys((await fit(['足球比赛', '篮球'], 'zh')).cellsOf('排球'))).toEqual(['#球']);
});

it('gives the sample the rows that it was fitted with, each summing to 1', async () => {
  const sample = plantedCorpus({ count: 250 }).map(({ text }, index) => `${text} rare${index} well-known`);
  const { matrix, rowsFor } = await fit(sample);
  expect(rowsFor(sample.toReversed()).reverse()).toEqual(rowsOf(matrix));
  for (const row of rowsOf(matrix)) expect(sum(row)).toBeCloseTo(1, 5);
});

it('reads an inflection that a large sample never had as its stem', async () => {
  const { cellsOf } = await fit(plantedCorpus({ count: 1100, sentences: 100 }).map(({ text }) => text));
  expect(cellsOf('GOALKEEPERS and Refineries, zzzzzz')).toEqual(cellsOf('goalkeeper refinery'));
  expect(Object.keys(cellsOf('goalkeeper refinery'))).toHaveLength(2);
});

it("spares a large sample's lone forms in long documents only", async () => {
  const sample = plantedCorpus({ count: 1100, sentences: 100 }).map(({ text }) => text);
  const [long, short] = [' goal'.repeat(100), ' goal'];
  const { cellsOf } = await fit([...sample, `zebra${long}`, `zebras${long}`, `walrus${short}`, `walruses${short}`]);
  expect(Object.keys(cellsOf('zebra walrus'))).toEqual(['walrus']);
});

it('spares no form of a language that is a small part of a large sample', async () => {
  const others = plantedCorpus({ language: 'ru', count: 1100, sentences: 100 }).map(({ text }) => text);
  const own = ['zebra', 'zebras'].map((word) => word + ' goal'.repeat(100));
  const language = await loadLanguage('en');
  const { vocabulary } = fitVocabulary(tokenized([...own, ...others]), [0, 1], language);
  const { columns } = vectorize(tokenized([`ZEBRAS${' the'.repeat(100)}`]), [0], language, vocabulary);
  expect([...columns]).toEqual([columnsOf(vocabulary).get('zebra')]);
});
