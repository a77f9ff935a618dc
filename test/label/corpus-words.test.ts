import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { resolveOptions } from '../../shared/pipeline/option-parsing.ts';
import { unpack } from '../../shared/pipeline/packing.ts';
import { findBoilerplate, stripBoilerplate } from '../../shared/text/boilerplate.ts';
import { plantedCorpus, sameGroups } from '../support/corpus.ts';
import { everyText, tokenized } from '../support/labelling.ts';
import { runOn } from '../support/running.ts';

const corpus = plantedCorpus({ count: 240 });
const isFromOutlet = (index) => index % 3 === 0;

async function expectPlantedTopics(documents, options, unwanted) {
  const result = await runOn(documents, { themes: 2, topics: 4, ...options });
  const read = (name) => readFileSync(join(result.out, name), 'utf8');
  const rows = read('documents.jsonl').trim().split('\n');
  const found = rows.map((row) => JSON.parse(row).topic);
  expect(
    sameGroups(
      found,
      documents.map(({ topic }) => topic),
    ),
  ).toBe(true);
  const { themes, topics } = JSON.parse(read('topics.json'));
  expect([...themes, ...topics].flatMap(everyText).join()).not.toMatch(unwanted);
  return result;
}

describe('boilerplate', () => {
  it("lets one outlet's byline and disclaimer neither form a topic nor label one", async () => {
    const signed = corpus.map((document, index) => {
      if (!isFromOutlet(index)) return document;
      const notice = `Copyright ${1990 + index} Daily Courier, whose editors accept no liability whatsoever for errors.`;
      return { ...document, text: `LONDON (Daily Courier) - ${document.text} ${notice}` };
    });
    await expectPlantedTopics(signed, {}, /london|courier|daily|copyright|liability|editors/i);
  });

  it('keeps a stock complaint, and an opening word that the corpus also uses elsewhere', () => {
    const complaints = corpus.map((_, index) => `The printer does not work. Desk ${index}.`);
    const openings = corpus.map(({ text }, index) => `${isFromOutlet(index) ? 'Football: ' : ''}${text}`);
    for (const texts of [complaints, openings].map(tokenized)) {
      expect(stripBoilerplate(texts, findBoilerplate(texts)).tokens).toEqual(texts.tokens);
    }
  });
});

describe("users' words", () => {
  it('act on clustering, and travel in the model', async () => {
    const noisy = corpus.map((document, index) =>
      isFromOutlet(index) ? { ...document, text: `Tickets ticket acme ${document.text}` } : document,
    );
    const { out } = await expectPlantedTopics(
      noisy,
      { stopWords: 'ticket,Acme', synonyms: 'oil=petrol' },
      /ticket|acme|(?:^|,)petrol(?:,|$)/i,
    );
    const [{ customWords, vocabulary }] = unpack(readFileSync(join(out, 'model/model.bin'))).languages;
    expect(customWords).toEqual({ stopWords: ['ticket', 'Acme'], synonyms: [['oil', 'petrol']] });
    expect(vocabulary.features.split('\n').filter((term) => /^(ticket|acm|petrol|oil)/.test(term))).toEqual(['oil']);
  });

  it.each([
    [{ stopWords: 'new york' }, /--stop-words must be a list of single words/],
    [{ synonyms: 'car' }, /--synonyms must be groups of two or more/],
    [{ synonyms: [['EU', 'European Union']] }, /--synonyms must be groups of two or more single words/],
    [{ keywordTest: 'anova' }, /--keyword-test must be one of log-likelihood/],
  ])('are refused with the rule: %j', (options, message) => {
    expect(() => resolveOptions(options)).toThrow(message);
  });
});
