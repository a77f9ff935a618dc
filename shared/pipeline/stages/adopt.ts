import { inherit } from '../../history/inheritance.ts';
import { countMisfits } from '../../history/misfits.ts';
import { groupIndices, range } from '../../math/grouping.ts';
import { Random } from '../../math/random.ts';
import type { Model } from '../../model/model.ts';
import { stripBoilerplate } from '../../text/boilerplate.ts';
import { loadLanguage } from '../../text/language.ts';
import { chooseLanguages } from '../../text/language-choice.ts';
import { countTexts, selectTexts, type Texts } from '../../text/texts.ts';
import { fitVocabulary } from '../../text/vectorizer.ts';
import { placeSample, readStoredRun, type StoredRun } from '../stored-run.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** What a run that only assigns takes over from the run that made its model. */
export interface Adoption extends Omit<StoredRun, 'model'> {
  /** The share of the sample that fits the model badly. */
  readonly badFit: number;
}

const DOCUMENTS_JUDGED = 3000;

/** Takes the place of fitting: makes a saved model this run's own, and judges how well the sample fits it. */
export const adopt: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const [{ model, ...stored }, sample] = await Promise.all([
    readStoredRun(run.adopted as string, store),
    files.rawSample.read(),
  ]);
  const judged = selectTexts(sample, range(Math.min(DOCUMENTS_JUDGED, countTexts(sample))));
  await Promise.all([
    files.model.write(model),
    files.adoption.write({ ...stored, badFit: await badFitOf(judged, model, new Random(run.options.seed, 'adopt')) }),
  ]);
};

async function badFitOf(raw: Texts, model: Model, random: Random): Promise<number> {
  const topics = await placeSample(raw, model);
  const texts = stripBoilerplate(raw, model.boilerplate);
  const byLanguage = groupIndices(await chooseLanguages(texts, model.languages), model.languages.length);
  let misfits = 0;
  for (const [index, documents] of byLanguage.entries()) {
    if (documents.length === 0) continue;
    const { code, customWords } = model.languages[index];
    const { vocabulary, matrix: weights } = fitVocabulary(texts, documents, await loadLanguage(code, customWords));
    const inheritance = inherit({ code, vocabulary, weights, documents }, model, topics, {});
    misfits += countMisfits(weights, inheritance, random);
  }
  return misfits / Math.max(1, countTexts(raw));
}
