import type { RelatedWord } from '../../classify/related-words.ts';
import { InputError } from '../../errors.ts';
import { Random } from '../../math/random.ts';
import {
  CATEGORIES_FILE,
  type CategorySummary,
  CLASSIFIER_FILE,
  type ClassifyingRecord,
  DESCRIPTION_FILE,
  TRAINING_FILE,
  type TrainingRecord,
  type TrainingSummary,
} from '../../output/classification.ts';
import type { ClassifiedRow } from '../../output/document-row.ts';
import { RUN_FILE } from '../../output/run-record.ts';
import { tableFiles } from '../document-table.ts';
import { checkCount } from '../option-parsing.ts';
import type { Run } from '../run.ts';
import { FileStore } from './file-store.ts';
import { optionsOfUpdate } from './inherited-options.ts';
import type { Inputs } from './local-inputs.ts';
import { runWorkflow, type Settings } from './local-workflow.ts';
import { findClassifier, findKernel, refuseToReplace } from './model-folders.ts';
import { type InMemory, readJsonIn, withContents } from './result-reading.ts';

export interface Training extends TrainingSummary {
  readonly run: TrainingRecord;
}

export interface Classification {
  readonly run: ClassifyingRecord;
  readonly categories: readonly CategorySummary[];
}

/** Learns the categories in `categoryField`, and writes the model to `out`. */
export async function train(inputs: Inputs, settings: Settings & { readonly out: string }): Promise<Training> {
  if (settings?.out === undefined) throw new InputError('Name a folder for the model with --out.');
  return runWorkflow(inputs, settings, {
    workflow: 'train',
    files: () => [CLASSIFIER_FILE, TRAINING_FILE, DESCRIPTION_FILE],
    prepare: prepareTraining,
    collect: ({ destination }) => readTraining(destination),
  });
}

async function prepareTraining(run: Run): Promise<Run> {
  const { categoryField, update, semanticKernel, testShare, folds } = run.options;
  if (categoryField === undefined)
    throw new InputError('Name the field that holds the category with --category-field.');
  if (testShare && folds) throw new InputError('Give --test-share or --folds, not both.');
  if (testShare === 1) throw new InputError('--test-share must be below 1, or nothing is left to learn from.');
  if (update && (semanticKernel || testShare || folds)) {
    throw new InputError('--update only adds examples, so it takes no --semantic-kernel, --test-share or --folds.');
  }
  const kernel = semanticKernel === undefined ? undefined : await findKernel(semanticKernel);
  if (kernel && !kernel.key.endsWith(CLASSIFIER_FILE)) await refuseToReplace(kernel, run.destination);
  const options = { ...run.options, keepFields: [categoryField] };
  if (update === undefined) return { ...run, options, kernel };
  const classifier = await findClassifier(update);
  const earlier = await readTraining(classifier.key.slice(0, -CLASSIFIER_FILE.length));
  return { ...run, options: optionsOfUpdate(earlier.run, earlier.method, update, options), classifier };
}

async function readTraining(folder: string): Promise<Training> {
  const summary = await readJsonIn<TrainingSummary>(folder, TRAINING_FILE);
  return { ...summary, run: await readJsonIn<TrainingRecord>(folder, RUN_FILE) };
}

type Rows = InMemory<ClassifiedRow>;

/** Gives documents their categories by the classifier in the folder `model`. */
export function classify(inputs: Inputs, settings: Settings & { readonly out: string }): Promise<Classification>;
export function classify(inputs: Inputs, settings: Settings & { readonly out?: never }): Promise<Classification & Rows>;
export function classify(inputs: Inputs, settings: Settings = {}): Promise<Classification> {
  return runWorkflow(inputs, settings, {
    workflow: 'classify',
    files: (options) => [CATEGORIES_FILE, ...tableFiles(options)],
    prepare: async (run) => {
      if (run.options.model === undefined) throw new InputError("Name a trained model's folder with --model.");
      const classifier = await findClassifier(run.options.model);
      await refuseToReplace(classifier, run.destination);
      return { ...run, classifier };
    },
    collect: async ({ destination }) => {
      const result = await readClassification(destination);
      return settings.out === undefined ? withContents(result, destination) : result;
    },
  });
}

export async function readClassification(folder: string): Promise<Classification> {
  const { categories } = await readJsonIn<Classification>(folder, CATEGORIES_FILE);
  return { run: await readJsonIn<ClassifyingRecord>(folder, RUN_FILE), categories };
}

export interface KernelQuery {
  /** The folder of a run that saved a semantic kernel, or of a classifier that was trained with one. */
  readonly model: string;
}

/** The words that lie nearest to a word in a semantic kernel. */
export async function related(word: string, query: KernelQuery & { top?: number | string }): Promise<RelatedWord[]> {
  const count = checkCount('top', query.top ?? 20);
  return (await import('../../classify/related-words.ts')).relatedWords(await loadKernel(query), word, count);
}

/** A semantic kernel's common words, in classes of related ones. */
export async function wordClasses(query: KernelQuery & { classes: number | string }): Promise<string[][]> {
  const count = checkCount('classes', query.classes);
  return (await import('../../classify/related-words.ts')).groupWords(await loadKernel(query), count, new Random(0));
}

async function loadKernel({ model }: KernelQuery) {
  if (!model) throw new InputError('Name the folder of a semantic kernel with --model.');
  return (await import('../stored-models.ts')).readKernel(await findKernel(model), new FileStore());
}
