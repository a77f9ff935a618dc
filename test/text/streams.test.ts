// The kernels over tokens, each against a plain reading of the same documents.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { Concordance } from '../../shared/label/concordance.ts';
import { countCandidates } from '../../shared/label/counting.ts';
import { withArena } from '../../shared/math/arena.ts';
import { range } from '../../shared/math/grouping.ts';
import { FeatureCounter } from '../../shared/text/feature-counter.ts';
import { formOf } from '../../shared/text/forms.ts';
import { loadLanguage } from '../../shared/text/language.ts';
import { listPassages } from '../../shared/text/passages.ts';
import { joinTexts, selectTexts } from '../../shared/text/texts.ts';
import { tokenized } from '../support/labelling.ts';
import { rowsOf } from '../support/matrices.ts';

const WORDS = ['cat', 'dog', 'owl', 'yak', 'elk'];
const piece = fc.constantFrom(...WORDS, 'cat-owl', 'dog-dog-elk', '12', '7.5', 'owl.', 'yak,');
const corpora = fc.array(
  fc.array(piece, { maxLength: 40, size: 'max' }).map((pieces) => pieces.join(' ')),
  { minLength: 1, maxLength: 8 },
);
const spelled = ({ forms, tokens }, start, end) =>
  Array.from(tokens.subarray(start, end), (token) => formOf(forms, token));
const documentsOf = (texts) =>
  range(texts.offsets.length - 1).map((at) => spelled(texts, ...texts.offsets.subarray(at)));
// No stems and no stop words.
const plain = await loadLanguage('und');

it('joins and selects texts as if they had been tokenized together', () => {
  fc.assert(
    fc.property(fc.array(corpora, { minLength: 1, maxLength: 4 }), (parts) => {
      const order = range(parts.flat().length).reverse();
      const joined = withArena((arena) => selectTexts(joinTexts(parts.map(tokenized), arena), order));
      expect(joined).toEqual(tokenized(parts.flat().reverse()));
    }),
  );
});

it('counts features as a Map would', () => {
  fc.assert(
    fc.property(corpora, (documents) => {
      const texts = tokenized(documents);
      const features = [];
      const columnOf = (feature) =>
        features.includes(feature) ? features.indexOf(feature) : features.push(feature) - 1;
      const rows = rowsOf(new FeatureCounter(texts, plain, columnOf).count(range(documents.length)));
      const expected = documentsOf(texts).map((forms) => {
        const words = forms.filter((form) => /[a-z]/.test(form));
        const all = [...words, ...words.flatMap((word) => (word.includes('-') ? word.split('-') : []))];
        expect(features).toEqual(expect.arrayContaining(all));
        return features.map((feature) => Math.fround(Math.sqrt(all.filter((other) => other === feature).length)));
      });
      expect(rows).toEqual(expected);
    }),
  );
});

it('lists every sentence, with one key for those that differ only in numerals', () => {
  fc.assert(
    fc.property(corpora, (documents) => {
      const texts = tokenized(documents);
      const { starts, ends, keys } = listPassages(texts);
      const passages = Array.from(starts, (start, at) => spelled(texts, start, ends[at]).join(' '));
      const sentences = documentsOf(texts).flatMap((forms) =>
        forms.length > 0 ? forms.join(' ').split(/(?<= \.) /) : [],
      );
      expect(passages.filter((passage) => passage.endsWith(' .'))).toEqual(sentences);
      const firstAlike = (names) => names.map((name) => names.indexOf(name));
      expect(firstAlike(passages.map((_, at) => `${keys.subarray(2 * at, 2 * at + 2)}`))).toEqual(
        firstAlike(passages.map((passage) => passage.replace(/12|7\.5/g, '#'))),
      );
    }),
  );
});

it('counts the documents that have each candidate as a search would', () => {
  const paths = ['cat', 'cat dog', 'cat dog owl', 'yak', 'yak yak'];
  const candidates = {
    forms: { fingerprints: new Uint32Array(), values: new Int32Array() },
    keys: ['', ...WORDS],
    links: Uint32Array.of(0, 1, 1, 2, 2, 3, 0, 4, 4, 4),
    themes: [[]],
    topics: [[]],
  };
  fc.assert(
    fc.property(corpora, (documents) => {
      const texts = tokenized(documents);
      const clustered = { texts, language: plain, topics: new Int32Array(documents.length), themeOfTopic: [0] };
      const { corpus } = countCandidates(clustered, candidates, { keywordTest: 'log-likelihood' });
      const lines = documentsOf(texts).map((forms) => ` ${forms.join(' ')} `);
      expect(paths.map((_, path) => corpus[2 * (path + 1) + 1])).toEqual(
        paths.map((path) => lines.filter((line) => line.includes(` ${path} `)).length),
      );
    }),
  );
});

it("finds an item's places and documents as a search would", () => {
  const items = fc.array(fc.integer({ min: -1, max: 5 }), { maxLength: 20 });
  fc.assert(
    fc.property(fc.array(items, { minLength: 1 }), fc.integer({ min: 1, max: 5 }), (documents, item) => {
      const all = documents.flat();
      const offsets = Uint32Array.from([[], ...documents], (_, count) => documents.slice(0, count).flat().length);
      withArena((arena) => {
        const concordance = new Concordance(Int32Array.from(all), 6, offsets, arena);
        const everywhere = { first: 0, end: documents.length };
        const holding = (wanted) => [...documents.keys()].filter((at) => documents[at].includes(wanted));
        expect(concordance.placesOf(item, everywhere, 1000)).toEqual([...all.keys()].filter((at) => all[at] === item));
        expect([...concordance.holdersOf(item)]).toEqual(holding(item));
        const [commonest] = concordance.marksOf(everywhere, 1);
        expect(holding(commonest).length).toBe(Math.max(...[1, 2, 3, 4, 5].map((other) => holding(other).length)));
      });
    }),
  );
});
