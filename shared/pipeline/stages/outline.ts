import { InputError } from '../../errors.ts';
import { groupIndices, range } from '../../math/grouping.ts';
import type { SparseMatrix } from '../../math/sparse-matrix.ts';
import { openingTerms } from '../../similar/story-terms.ts';
import { stripBoilerplate } from '../../text/boilerplate.ts';
import { loadLanguage } from '../../text/language.ts';
import { chooseLanguages } from '../../text/language-choice.ts';
import { copiesIn } from '../copies.ts';
import { identifier } from '../identities.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** What stories need of one shard. */
export interface Outline {
  /** By document: the hash of its original, which may be itself; 0 if it has no word. */
  readonly hashes: Float64Array;
  /** By document; empty where it has none. */
  readonly dates: readonly string[];
  /** The originals in each of the corpus's languages, with a row of terms for each. */
  readonly languages: readonly { readonly documents: Uint32Array; readonly terms: SparseMatrix }[];
}

/** One task holds the outlines of them all. */
const MOST_ORIGINALS = 500_000;

/** Reduces each of a shard's documents to a date and a few terms. */
export const outline: StageFunction = async (run, task, store) => {
  const files = workFiles(run, store);
  const [shard, { distinct }] = await Promise.all([files.surveyedShards.read(task), files.survey.read()]);
  if (distinct > MOST_ORIGINALS) {
    throw new InputError(
      `--stories takes at most ${MOST_ORIGINALS} distinct documents, and there are ${distinct}. Select fewer with --window.`,
    );
  }
  const [corpus, rawTexts, records, index, originals] = await Promise.all([
    (run.adopted ? files.model : files.corpus).read(),
    files.texts(shard).read(),
    files.records(shard).read(),
    files.index(shard).read(),
    copiesIn(task, files),
  ]);
  const texts = stripBoilerplate(rawTexts, corpus.boilerplate);
  const spoken = groupIndices(await chooseLanguages(texts, corpus.languages), corpus.languages.length);
  const languages = corpus.languages.map(async ({ code, customWords }, language) => {
    const documents = spoken[language].filter((document) => index.hashes[document] > 0 && !originals.has(document));
    const terms = openingTerms(texts, documents, await loadLanguage(code, customWords));
    return { documents: Uint32Array.from(documents), terms };
  });
  const identify = identifier(records, index, shard.origins);
  await files.outline(task).write({
    hashes: index.hashes.map((hash, document) => originals.get(document)?.hash ?? hash),
    dates: range(index.hashes.length).map((document) => identify(document).date ?? ''),
    languages: await Promise.all(languages),
  });
};
