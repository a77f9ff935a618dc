import { topicality } from '../../cluster/topicality.ts';
import { InputError } from '../../errors.ts';
import { groupIndices } from '../../math/grouping.ts';
import { Random } from '../../math/random.ts';
import { distinctRows, selectRows, weighRows } from '../../math/sparse-matrix.ts';
import { type Boilerplate, findBoilerplate, stripBoilerplate } from '../../text/boilerplate.ts';
import { type CustomWords, loadLanguage } from '../../text/language.ts';
import { type CorpusLanguage, chooseLanguages } from '../../text/language-choice.ts';
import { countTexts } from '../../text/texts.ts';
import { fitVocabulary, type Vocabulary } from '../../text/vectorizer.ts';
import { customWordsOf } from '../../text/word-forms.ts';
import { settleLanguages } from '../corpus-languages.ts';
import { inArena } from '../in-arena.ts';
import { fittedDocuments } from '../sample-limits.ts';
import { workFiles } from '../work-files.ts';

/** What the sample shows of the corpus. */
export interface Corpus {
  readonly sampleSize: number;
  readonly boilerplate: Boilerplate;
  readonly languages: readonly SampledLanguage[];
  readonly warnings: readonly string[];
}

export interface SampledLanguage extends CorpusLanguage {
  readonly customWords: CustomWords;
  readonly vocabulary: Vocabulary;
  /** The sampled document behind each row of the language's matrix. The rows are distinct, and none is empty. */
  readonly documents: Uint32Array;
}

/** From the sample alone: the boilerplate, the languages, and for each a vocabulary and the matrix to fit on. */
export const vectorize = inArena(async (run, _task, store, arena) => {
  const files = workFiles(run, store);
  const raw = await files.rawSample.read(arena);
  const boilerplate = findBoilerplate(raw);
  const texts = stripBoilerplate(raw, boilerplate);
  const { found, warnings } = await settleLanguages(texts, run.options);

  const customWords = await customWordsOf(run.options);
  const languages: SampledLanguage[] = [];
  for (const [index, sampled] of groupIndices(await chooseLanguages(texts, found), found.length).entries()) {
    const language = await loadLanguage(found[index].code, customWords);
    const documents = fittedDocuments(texts, sampled, language, run.options);
    const { vocabulary, matrix } = fitVocabulary(texts, documents, language);
    const rows = distinctRows(matrix);
    if (rows.length === 0) continue;
    const distinct = selectRows(matrix, rows, matrix);
    const topical = topicality(distinct, new Random(run.options.seed, 'topicality'));
    await files.matrix(languages.length).write(weighRows(distinct, topical, distinct));
    const weights = vocabulary.weights.map((weight, column) => weight * topical[column]);
    languages.push({
      ...found[index],
      customWords,
      vocabulary: { ...vocabulary, weights },
      documents: Uint32Array.from(rows, (row) => documents[row]),
    });
  }
  if (languages.length === 0) {
    throw new InputError(
      'The documents have only numbers and stop words. If the text is in another field, name it with --text-field.',
    );
  }
  await Promise.all([
    files.sample.write(texts),
    files.corpus.write({ sampleSize: countTexts(texts), boilerplate, languages, warnings }),
  ]);
});
