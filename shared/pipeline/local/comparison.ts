import { ALGORITHM_NAMES, type AlgorithmName } from '../../cluster/algorithms/table.ts';
import { InputError } from '../../errors.ts';
import { type Agreement, CrossTable } from '../../evaluate/agreement.ts';
import { type Assessment, assessmentFrom } from '../../evaluate/assessment.ts';
import { sum } from '../../math/grouping.ts';
import { NO_TOPIC, placeDocuments } from '../../model/placement.ts';
import { stripBoilerplate } from '../../text/boilerplate.ts';
import { resolveOptions } from '../option-parsing.ts';
import { passWarnings } from '../passes.ts';
import type { Run } from '../run.ts';
import { selectedTexts } from '../selected-texts.ts';
import { type WorkFiles, workFiles } from '../work-files.ts';
import { CLUSTERING } from '../workflows.ts';
import { blameCategoryField, categorizedShards } from './categories.ts';
import { FileStore } from './file-store.ts';
import type { Inputs } from './local-inputs.ts';
import { runWorkflow, type Settings } from './local-workflow.ts';
import { runStages } from './stage-running.ts';

export interface ComparisonSettings extends Omit<Settings, 'out' | 'algorithm' | 'keepFields'> {
  /** All of them if not given. */
  readonly algorithms?: readonly AlgorithmName[];
  /** The field of the true categories, if there are any. */
  readonly categoryField?: string;
}

export interface Comparison {
  readonly trials: readonly Trial[];
  readonly warnings: readonly string[];
}

/** What one algorithm made of the corpus. */
export interface Trial {
  readonly algorithm: AlgorithmName;
  readonly themes: number;
  readonly topics: number;
  /** The share that got a topic, of the documents that have words and are in any window. */
  readonly placed: number;
  /** To fit and to assign. Reading, which all share, and labelling are left out. */
  readonly seconds: number;
  /** The mean over the sample's languages, by their sizes. */
  readonly quality: Assessment;
  readonly truth?: { readonly themes: Agreement; readonly topics: Agreement };
}

/** Reads a corpus once, and clusters it by each algorithm as a run would. */
export async function compare(inputs: Inputs, settings: ComparisonSettings = {}): Promise<Comparison> {
  const { algorithms = ALGORITHM_NAMES, categoryField, ...shared } = settings;
  if (algorithms.length === 0) throw new InputError('Name at least one algorithm with --algorithms.');
  for (const algorithm of algorithms) resolveOptions({ algorithm });
  const reportStep = (step: number, name?: string): Settings => ({
    signal: shared.signal,
    onProgress: ({ share, doing, ...progress }) =>
      shared.onProgress?.({ ...progress, doing: name ?? doing, share: (step + share) / (algorithms.length + 1) }),
  });

  const collect = async (run: Run) => {
    const trials: Trial[] = [];
    const files = workFiles(run, new FileStore());
    const warnings = [...(await files.survey.read()).warnings, ...(await files.corpus.read()).warnings];
    for (const algorithm of algorithms) {
      const options = { ...run.options, algorithm, curation: undefined };
      const trial = await runTrial({ ...run, options }, reportStep(trials.length + 1, algorithm));
      trials.push(trial);
      warnings.push(...passWarnings(options, trial));
    }
    return { trials, warnings: [...new Set(warnings)] };
  };
  const keepFields = categoryField === undefined ? undefined : [categoryField];
  return runWorkflow(
    inputs,
    { ...shared, ...reportStep(0), categoryField, keepFields },
    { workflow: 'reading', collect },
  ).catch(blameCategoryField(/--keep-fields/));
}

async function runTrial(run: Run, settings: Settings): Promise<Trial> {
  const start = performance.now();
  await runStages(CLUSTERING, run, settings);
  const files = workFiles(run, new FileStore());
  const model = await files.model.read();
  const [themes, topics] = [new CrossTable(), new CrossTable()];
  const sizes = model.topics.map(() => 0);
  let offered = 0;
  for await (const {
    shard,
    index: { hashes },
    categories,
  } of categorizedShards(run)) {
    settings.signal?.throwIfAborted();
    const texts = stripBoilerplate(await selectedTexts(run, shard, files), model.boilerplate);
    for (const [document, index] of (await placeDocuments(texts, model, run.options.minScore)).topics.entries()) {
      if (hashes[document] === 0) continue;
      offered++;
      const [category, topic] = [categories[document], index === NO_TOPIC ? undefined : model.topics[index]];
      if (topic) sizes[index]++;
      if (category === undefined) continue;
      themes.add(category, topic ? model.themes[topic.theme].id : null);
      topics.add(category, topic ? topic.id : null);
    }
  }
  const used = model.topics.filter((_, topic) => sizes[topic] > 0);
  return {
    algorithm: run.options.algorithm,
    themes: new Set(used.map(({ theme }) => theme)).size,
    topics: used.length,
    placed: sum(sizes) / offered,
    seconds: Math.round(performance.now() - start) / 1000,
    quality: await meanAssessment(files),
    truth: topics.documentCount > 0 ? { themes: themes.agreement(), topics: topics.agreement() } : undefined,
  };
}

async function meanAssessment(files: WorkFiles): Promise<Assessment> {
  const [{ languages }, assessments] = await Promise.all([files.corpus.read(), files.assessments.read()]);
  const sizes = languages.map(({ documents }) => documents.length);
  return assessmentFrom(
    (figure) => sum(assessments.map((one, language) => one[figure] * sizes[language])) / sum(sizes),
  );
}
