import { categoryKey, parseCategories } from '../../classify/category-values.ts';
import { countOccurrences, INSIDE, NEITHER, type Occurrences, OUTSIDE } from '../../collostruction/occurrences.ts';
import type { PhraseQuery } from '../../collostruction/query.ts';
import { loadWordKeys } from '../../collostruction/word-keys.ts';
import { stripBoilerplate } from '../../text/boilerplate.ts';
import { loadLanguage } from '../../text/language.ts';
import { chooseLanguages } from '../../text/language-choice.ts';
import { copiesIn } from '../copies.ts';
import { selectedTexts } from '../selected-texts.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** One shard's contribution to a collostructional analysis. */
export interface Collocations extends Occurrences {
  /** The first few values of the field that makes the groups, and those that were asked for. */
  readonly values: readonly string[];
}

const VALUES_NOTED = 10;

/** Counts what a query asks for in a shard's distinct documents of the corpus's main language. */
export const collocate: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const query = run.query as PhraseQuery;
  const [{ shards }, { boilerplate, languages }] = await Promise.all([files.manifest.read(), files.corpus.read()]);
  const texts = stripBoilerplate(await selectedTexts(run, shards[task], files), boilerplate);
  const sides = (await chooseLanguages(texts, languages)).map((language) => (language === 0 ? INSIDE : NEITHER));
  for (const copy of (await copiesIn(task, files)).keys()) sides[copy] = NEITHER;

  const values = new Set<string>();
  if (query.groups) {
    const wanted = query.groups.map(categoryKey);
    for (const [document, kept] of (await files.records(shards[task]).read()).kept.entries()) {
      const names = parseCategories(kept[0]);
      const keys = names.map(categoryKey);
      for (const [at, name] of names.entries()) {
        if (values.size < VALUES_NOTED || wanted.includes(keys[at])) values.add(name);
      }
      const [isInFirst, isInSecond = !isInFirst] = wanted.map((group) => keys.includes(group));
      if (isInFirst === isInSecond) sides[document] = NEITHER;
      else if (isInSecond && sides[document] === INSIDE) sides[document] = OUTSIDE;
    }
  }
  const keys = await loadWordKeys(query, await loadLanguage(languages[0].code, languages[0].customWords));
  await files.collocations(task).write({ ...countOccurrences(texts, sides, query, keys), values: [...values] });
};
