import { type Assessment, assess } from '../../evaluate/assessment.ts';
import { groupIndices } from '../../math/grouping.ts';
import { Random } from '../../math/random.ts';
import { sumRows } from '../../math/sparse-matrix.ts';
import { calibratedRule } from '../../model/assignment-rule.ts';
import { type LanguageModel, MODEL_FORMAT_VERSION, type Model, type Theme, type Topic } from '../../model/model.ts';
import { NO_TOPIC } from '../../model/placement.ts';
import { chainedRule, readFits, settleTopics } from '../fitted-topics.ts';
import { inArena } from '../in-arena.ts';
import { isDefaultThroughout } from '../passes.ts';
import { workFiles } from '../work-files.ts';
import { isFollowing } from '../workflows.ts';

export interface FittedModel {
  readonly model: Model;
  /** The topic of each sampled document that was fitted on, else `NO_TOPIC`. */
  readonly sampleTopics: Int32Array;
  readonly assessments: Assessment[];
}

/** Writes the model. The default algorithm first lets sampled documents cross theme borders, keeping the topic total. */
export const refine = inArena(async (run, _task, store, arena) => {
  const files = workFiles(run, store);
  const [corpus, firstPass] = await Promise.all([files.corpus.read(arena), files.firstPass.read()]);
  const themes: Theme[] = [];
  const topics: Topic[] = [];
  const languages: LanguageModel[] = [];
  const assessments: Assessment[] = [];
  const sampleTopics = new Int32Array(corpus.sampleSize).fill(NO_TOPIC);

  for (const [language, { documents, ...description }] of corpus.languages.entries()) {
    const weights = await files.matrix(language).read(arena);
    const fits = await readFits(language, firstPass, files);
    const tree = settleTopics(weights, fits, run.options);
    const topicOfCluster = new Uint32Array(tree.count);
    const families = groupIndices(tree.themeOfTopic, Math.max(...tree.themeOfTopic) + 1);
    for (const clusters of families.filter(({ length }) => length > 0)) {
      const theme = themes.push({ id: `theme-${themes.length + 1}`, language }) - 1;
      for (const cluster of clusters)
        topicOfCluster[cluster] = topics.push({ id: `topic-${topics.length + 1}`, theme }) - 1;
    }
    for (const [row, document] of documents.entries()) sampleTopics[document] = topicOfCluster[tree.assignment[row]];

    const sums = sumRows(weights, groupIndices(tree.assignment, tree.count));
    const assessment = assess(weights, tree, sums, new Random(run.options.seed, 'assess'));
    assessments.push(assessment);
    languages.push({
      ...description,
      topics: topicOfCluster,
      rule: isDefaultThroughout(run.options)
        ? calibratedRule(weights, tree, sums, assessment.stability)
        : { ...chainedRule(weights, fits, assessment.stability, run.options), sums },
    });
  }
  const issued = { themes: themes.length, topics: topics.length };
  const model = {
    formatVersion: MODEL_FORMAT_VERSION,
    boilerplate: corpus.boilerplate,
    languages,
    themes,
    topics,
    issued,
  };
  await (isFollowing(run) ? files.freshFit.write : files.writeFit)({ model, sampleTopics, assessments });
});
