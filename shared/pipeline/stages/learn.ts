import { type Classifier, describeClassifier } from '../../classify/classifier.ts';
import { METHODS } from '../../classify/methods.ts';
import { trainAndTest } from '../../classify/testing.ts';
import { updateClassifier } from '../../classify/updating.ts';
import { DESCRIPTION_FILE, type TrainingSummary } from '../../output/classification.ts';
import { readClassifier, readKernel } from '../stored-models.ts';
import { gatherTrainingSet } from '../training-set.ts';
import { weaknessesOf } from '../weaknesses.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

export interface Lesson {
  readonly summary: TrainingSummary;
  readonly examples: number;
  readonly warnings: readonly string[];
}

/** Gathers the labelled documents, and trains a classifier on them or adds them to an earlier one. */
export const learn: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const earlier = run.classifier && (await readClassifier(run.classifier, store));
  const kernel = run.kernel && (await readKernel(run.kernel, store));
  const { labelled, warnings } = await gatherTrainingSet(run.options, files, earlier?.categories);
  const training = earlier
    ? { classifier: await updateClassifier(earlier, labelled) }
    : await trainAndTest(labelled, run.options, kernel);

  const description = describeClassifier(training.classifier);
  const summary = summarize(training);
  await Promise.all([
    files.classifier.write(training.classifier),
    description && store.write(`${run.result}/${DESCRIPTION_FILE}`, `${description.join('\n')}\n`),
    files.lesson.write({
      summary,
      examples: labelled.truth.memberships.length,
      warnings: [...warnings, ...weaknessesOf(summary)],
    }),
  ]);
};

type Training = Partial<Awaited<ReturnType<typeof trainAndTest>>> & { readonly classifier: Classifier };

function summarize({ classifier, trials = [], chosen, test }: Training): TrainingSummary {
  return {
    method: classifier.method,
    setting_name: METHODS[classifier.method].setting.name,
    setting: classifier.setting,
    multi_label: !classifier.calibration.isExclusive,
    languages: classifier.analysis.languages.map(({ code }) => code),
    terms: classifier.rarity.length,
    categories: classifier.categories.map((name, category) => ({ name, size: classifier.sizes[category] })),
    trials: trials.map(({ method, setting, figures }) => ({
      method,
      setting,
      micro_f1: figures.micro.f1,
      macro_f1: figures.macro.f1,
    })),
    validation: chosen?.figures,
    test,
  };
}
