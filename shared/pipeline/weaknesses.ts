// What a user should know before trusting a classifier's answers.

import type { Analysis } from '../classify/term-counts.ts';
import { range } from '../math/grouping.ts';
import type { TrainingSummary } from '../output/classification.ts';
import { detectLanguages } from '../text/language-detection.ts';
import { countTexts, selectTexts, type Texts } from '../text/texts.ts';
import { someNames } from './survey-findings.ts';

const LEAST_JUDGED = { documents: 30, ofCategory: 10 };
const LEAST_RECALL = 0.2;
const DETECTED = { documents: 100, leastTokens: 200 };

/** From its figures on documents that it did not learn from. */
export function weaknessesOf({ test, validation, multi_label }: TrainingSummary): string[] {
  const figures = test ?? validation;
  if (!figures || figures.documents < LEAST_JUDGED.documents) return [];
  const present = figures.categories.filter(({ documents }) => documents > 0);
  // Any guess that ignores the text has a mean recall of one over the number of categories.
  const chance = 1 / present.length;
  const recall = present.reduce((total, category) => total + category.recall, 0) / present.length;
  if (!multi_label && recall < chance + Math.sqrt((chance * (1 - chance)) / figures.documents)) {
    return ['The model does no better than guessing. The words of these texts may not tell their categories.'];
  }
  const missed = present.filter(
    ({ documents, recall }) => documents >= LEAST_JUDGED.ofCategory && recall < LEAST_RECALL,
  );
  return missed.length > 0
    ? [`Seldom recognized, and in need of more examples: ${someNames(missed.map(({ name }) => `"${name}"`))}.`]
    : [];
}

/** A few words in common, such as names, are enough for a document in any language to get a category. */
export async function foreignLanguageWarnings(texts: Texts, { languages }: Analysis): Promise<string[]> {
  const first = selectTexts(texts, range(Math.min(DETECTED.documents, countTexts(texts))));
  // A language without a script was named by the user, and need not be the one that is detected.
  if (first.tokens.length < DETECTED.leastTokens || !languages[0].script) return [];
  const [{ code }] = await detectLanguages(first);
  const known = languages.map((language) => language.code);
  if (code === 'und' || known.includes(code)) return [];
  return [
    `The documents seem to be in ${code}, but the model learnt from ${known.join(', ')}. Their categories may be wrong.`,
  ];
}
