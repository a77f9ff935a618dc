import { groupIndices } from '../math/grouping.ts';
import { type CorpusLanguage, chooseLanguages } from '../text/language-choice.ts';
import { detectLanguages } from '../text/language-detection.ts';
import { findMinorLanguages } from '../text/minor-languages.ts';
import { countTexts, type Texts } from '../text/texts.ts';
import type { Options } from './options.ts';
import { passesOf } from './passes.ts';

/** With no count given, topics grow with the root of the sample's size, and the smallest have about this many texts. */
const SMALLEST_TOPIC = { documents: 10, ofRoot: 0.25, mostShare: 0.02 };
/** A language takes at least one of a given count, so it must fill a fair part of an average cluster. */
const WITH_COUNT = { documents: 3, ofCluster: 0.25, mostShare: 0.05 };

/** The languages that get their own themes, the commonest first, and a warning for each that is too rare for that. */
export async function settleLanguages(
  sample: Texts,
  options: Options,
): Promise<{ found: CorpusLanguage[]; warnings: string[] }> {
  if (options.language !== 'auto') return { found: [{ code: options.language }], warnings: [] };
  const major = await detectLanguages(sample);
  const groups = groupIndices(await chooseLanguages(sample, major), major.length);
  const counted = [
    ...major.map((language, index) => ({ language, size: groups[index].length })),
    ...(await findMinorLanguages(sample, major)),
  ];
  const least = leastDocuments(countTexts(sample), options);
  const found = counted.filter(({ size }, index) => index === 0 || size >= least).map(({ language }) => language);
  const warnings = counted
    .filter(({ language, size }) => size > 0 && !found.includes(language))
    .map(({ language: { code, script }, size }) => {
      const reader = found.find((language) => language.script === script) ?? found[0];
      return `The sample has ${size} of ${countTexts(sample)} documents in ${code === 'und' ? `the script ${script}` : code}, and a language needs ${least} for topics of its own. They are read as ${reader.code}.`;
    });
  return { found, warnings };
}

function leastDocuments(size: number, options: Options): number {
  const { documents, ofRoot, mostShare } = SMALLEST_TOPIC;
  const forTopic = Math.min(mostShare * size, Math.max(documents, ofRoot * Math.sqrt(size)));
  const forCounts = Object.values(passesOf(options)).map(({ count }) =>
    count === 'auto'
      ? 0
      : Math.max(WITH_COUNT.documents, size * Math.min(WITH_COUNT.mostShare, WITH_COUNT.ofCluster / count)),
  );
  return Math.ceil(Math.max(forTopic, ...forCounts));
}
