import { describe, expect, it } from 'vitest';
import { Random } from '../../shared/math/random.ts';
import { settleLanguages } from '../../shared/pipeline/corpus-languages.ts';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { loadLanguage } from '../../shared/text/language.ts';
import { chooseLanguages } from '../../shared/text/language-choice.ts';
import { detectLanguages } from '../../shared/text/language-detection.ts';
import { PROFILES } from '../../shared/text/languages/profiles.ts';
import { Tokenizer } from '../../shared/text/tokenizer.ts';
import { plantedCorpus } from '../support/corpus.ts';
import { tokenized } from '../support/labelling.ts';
import { runOn } from '../support/running.ts';

const SENTENCES = {
  en: 'The council said that it would build a new bridge over the river. Prices have risen again this year. We are waiting for the train.',
  de: 'Der Stadtrat will eine neue Brücke über den Fluss bauen. Die Preise sind in diesem Jahr wieder gestiegen. Wir warten auf den Zug.',
  fr: 'Le conseil veut construire un nouveau pont sur la rivière. Les prix ont encore augmenté cette année. Nous attendons le train dans la gare.',
  es: 'El ayuntamiento quiere construir un puente nuevo sobre el río. Los precios han vuelto a subir este año. Estamos esperando el tren en la estación.',
  ru: 'Городской совет решил построить новый мост через реку. Цены в этом году снова выросли. Мы ждём поезда на вокзале, но его всё нет.',
  uk: 'Міська рада вирішила збудувати новий міст через річку. Ціни цього року знову зросли, і це погано. Ми чекаємо на потяг, але його ще немає.',
  zh: '市政府决定在河上修建一座新桥. 今年的物价又上涨了. 我们正在车站等火车.',
  ja: '市議会は川に新しい橋を架けることを決めた. 今年も物価が上がった. 私たちは駅で電車を待っている.',
  el: 'Το συμβούλιο θα χτίσει μια νέα γέφυρα. Οι τιμές ανέβηκαν ξανά φέτος. Περιμένουμε το τρένο στον σταθμό.',
};

function corpusOf(counts) {
  const random = new Random(1);
  const codes = Object.entries(counts).flatMap(([code, count]) => new Array(count).fill(code));
  const order = Array.from(random.choose(codes.length, codes.length), (index) => codes[index]);
  const tokenizer = new Tokenizer();
  for (const code of order) {
    const sentences = SENTENCES[code].split('. ');
    tokenizer.add(Array.from(random.choose(2, 3), (index) => sentences[index]).join('. '));
  }
  return { codes: order, texts: tokenizer.finish() };
}

describe("a corpus's languages", () => {
  it.each([
    ...Object.keys(SENTENCES).map((code) => ({ [code]: 30 })),
    { en: 90, de: 10 },
    { ru: 50, en: 40, zh: 10 },
    { ru: 70, uk: 30 },
    { fr: 55, es: 45 },
  ])('are found in %j, and each document gets its own', async (counts) => {
    const { codes, texts } = corpusOf(counts);
    const found = await detectLanguages(texts);
    expect(found.map(({ code }) => code)).toEqual(Object.keys(counts));
    expect(Array.from(await chooseLanguages(texts, found), (index) => found[index].code)).toEqual(codes);
  });

  it('do not include that of a stray document', async () => {
    expect(await detectLanguages(corpusOf({ en: 200, de: 2, ru: 1 }).texts)).toEqual([{ code: 'en', script: 'Latn' }]);
  });
});

describe('a rare language', () => {
  const settle = (texts, options = {}) => settleLanguages(texts, resolveOptions(options));

  it.each([
    { en: 2000, de: 15 },
    { en: 2000, ru: 15 },
    { en: 2000, zh: 15 },
    { ru: 2000, en: 15 },
    { de: 2000, fr: 15 },
  ])('is found in %j, where it can fill a topic', async (counts) => {
    const { codes, texts } = corpusOf(counts);
    const { found, warnings } = await settle(texts);
    expect({ found: found.map(({ code }) => code), warnings }).toEqual({ found: Object.keys(counts), warnings: [] });
    expect(Array.from(await chooseLanguages(texts, found), (index) => found[index].code)).toEqual(codes);
  });

  it('is told from a close neighbour', async () => {
    const { found } = await settle(corpusOf({ ru: 2000, uk: 30 }).texts);
    expect(found.map(({ code }) => code)).toEqual(['ru', 'uk']);
  });

  it('takes no document for one chance stop word', async () => {
    const groups = [
      [2000, SENTENCES.en],
      [50, 'Syria war talks stall'],
      [15, SENTENCES.de],
    ];
    const texts = tokenized(groups.flatMap(([count, text]) => new Array(count).fill(text)));
    const { found } = await settle(texts);
    expect([...(await chooseLanguages(texts, found))]).toEqual([...new Array(2050).fill(0), ...new Array(15).fill(1)]);
  });

  it.each([
    [{ en: 2000, de: 7 }, {}, '7 of 2007 documents in de, and a language needs 12'],
    [{ en: 970, ru: 30 }, { topics: 5 }, '30 of 1000 documents in ru, and a language needs 50'],
    [{ en: 19, ru: 1 }, { themes: 2 }, '1 of 20 documents in ru, and a language needs 3'],
  ])('is only warned of in %j with %j', async (counts, options, warning) => {
    expect(await settle(corpusOf(counts).texts, options)).toEqual({
      found: [{ code: 'en', script: 'Latn' }],
      warnings: [`The sample has ${warning} for topics of its own. They are read as en.`],
    });
  });

  it('gets its own themes in a run, but not one of a small count', async () => {
    const records = [...plantedCorpus({ count: 1000 }), ...plantedCorpus({ count: 16, language: 'ru' })];
    expect((await runOn(records)).run.languages).toEqual({ en: 1000, ru: 16 });
    const { run, topics } = await runOn(records, { topics: 4 });
    expect(topics.map(({ language }) => language)).toEqual(['en', 'en', 'en', 'en']);
    expect(run.warnings).toEqual([expect.stringContaining('16 of 1016 documents in ru')]);
  });
});

it.each([
  ['en', 'generously running universities', 'generous run universiti'],
  ['ru', 'книгами красивого говорили', 'книг красив говор'],
  ['de', 'Häuser Kindern', 'haus kind'],
  ['fr', "l'économie continuellement", 'économ continuel'],
  ['es', 'canciones corriendo', 'cancion corr'],
  ['tr', 'kitapları', 'kitap'],
])('stems %s as Snowball does', async (code, words, stems) => {
  const language = await loadLanguage(code);
  expect(words.split(' ').map((word) => language.termOf(word))).toEqual(stems.split(' '));
});

it('has a stemmer and stop words for each of the 34 Snowball languages', async () => {
  const stemmed = Object.entries(PROFILES).filter(([, { stems }]) => stems);
  expect(stemmed).toHaveLength(34);
  const lists = await import('stopword');
  for (const [code, { stopWords = '', stopList }] of stemmed) {
    const language = await loadLanguage(code);
    const words = [...stopWords.split(/\s+/), ...(stopList ? lists[stopList] : [])];
    expect(words.filter((word) => language.isStopWord(word)).length, code).toBeGreaterThan(20);
    expect(language.termOf('rubricate'), code).toMatch(/^rubr/);
  }
});
