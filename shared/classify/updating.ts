import { InputError } from '../errors.ts';
import { indicesWhere, sum } from '../math/grouping.ts';
import { selectColumns } from '../math/sparse-matrix.ts';
import { type Classifier, withPlaces } from './classifier.ts';
import { membersOf } from './examples.ts';
import { rarities, roomForTerms, weighTerms } from './indexing.ts';
import { METHODS } from './methods.ts';
import { idleColumns, isMinor } from './minor-terms.ts';
import { projectTexts } from './semantic-kernel.ts';
import { countAllTerms } from './term-counts.ts';
import { splitLines } from './terms.ts';
import { repeatTitles } from './titles.ts';
import type { LabelledTexts } from './training.ts';

/** Adds examples to a classifier without its earlier ones. Its categories must come first among the new examples'. */
export async function updateClassifier(earlier: Classifier, labelled: LabelledTexts): Promise<Classifier> {
  const { analysis, kernel, calibration } = earlier;
  const { update } = METHODS[earlier.method];
  if (!update) {
    const able = Object.entries(METHODS).flatMap(([name, method]) => (method.update ? name : []));
    throw new InputError(
      `A ${earlier.method} model cannot take new examples. Train with --method ${able.join(' or ')}.`,
    );
  }
  if (calibration.isExclusive && !labelled.truth.isExclusive) {
    throw new InputError('The model gives each document one category, and some new examples have several. Train anew.');
  }
  const truth = { ...labelled.truth, isExclusive: calibration.isExclusive };
  const texts = repeatTitles(labelled.texts, earlier.titleWeight);
  const all = await countAllTerms(texts, analysis, earlier.terms);
  const known = earlier.rarity.length;
  // A kernel's dimensions follow the terms, which leaves no place for more.
  const room = earlier.hasChosenTerms || kernel ? known : Math.max(known, roomForTerms(truth.categoryCount));
  const minor = indicesWhere(all.features.length, (column) => column >= known && isMinor(all.features[column]));
  const idle = idleColumns({ ...truth, rows: all.counts }, minor);
  const columns = indicesWhere(all.features.length, (column) => !idle.has(column)).slice(0, room);
  const counts = selectColumns(all.counts, columns);

  // The sums were made with the known terms' rarities, so those stay.
  const documents = earlier.documents + counts.rowCount;
  const rarity = rarities(counts, documents);
  rarity.set(earlier.rarity);
  const rows = withPlaces(
    weighTerms(counts, earlier.termWeights, rarity),
    kernel && (await projectTexts(texts, kernel)),
  );
  const terms = all.termsOf(columns);
  const thresholds = new Float32Array(truth.categoryCount).fill(
    sum(calibration.thresholds) / earlier.categories.length,
  );
  thresholds.set(calibration.thresholds);
  return {
    ...earlier,
    categories: labelled.categories,
    documents,
    sizes: membersOf(truth).map(({ length }, category) => length + (earlier.sizes.at(category) ?? 0)),
    terms: {
      ...terms,
      words: [...splitLines(earlier.terms.words), ...splitLines(terms.words).slice(known)].join('\n'),
    },
    rarity,
    learnt: update(earlier.learnt, { ...truth, rows }, earlier.setting),
    calibration: { ...calibration, thresholds },
  };
}
