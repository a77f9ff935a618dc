import type { TopicTree } from '../../cluster/topic-tree.ts';
import { InputError } from '../../errors.ts';
import { assess } from '../../evaluate/assessment.ts';
import { type Curation, curate, curationWarnings, idsIn } from '../../history/curation.ts';
import { inherit } from '../../history/inheritance.ts';
import { traceLineage } from '../../history/lineage.ts';
import { Register } from '../../history/register.ts';
import type { Seed } from '../../history/seeding.ts';
import { complete, draftOfFit, draftOfHeirs, type SeededTree } from '../../history/warm-start.ts';
import { groupIndices } from '../../math/grouping.ts';
import { Random } from '../../math/random.ts';
import { sumRows } from '../../math/sparse-matrix.ts';
import { calibratedRule } from '../../model/assignment-rule.ts';
import type { LanguageModel, Model } from '../../model/model.ts';
import { NO_TOPIC } from '../../model/placement.ts';
import type { Changes } from '../../output/changes.ts';
import { featuresOfWords } from '../../text/features.ts';
import { loadLanguage } from '../../text/language.ts';
import { tokensOf } from '../../text/plain-words.ts';
import { placeSample, readStoredRun } from '../stored-run.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** What a run owes to an earlier one, or to the user's curation. */
export interface Succession {
  /** A topic that has just appeared has an empty name, until it is labelled. */
  readonly changes?: Changes;
  readonly warnings: readonly string[];
}

/** Turns the fresh fit into the model that continues the previous one and obeys the curation. */
export const follow: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const { options } = run;
  const { curation = {} } = options;
  const [named] = idsIn(curation);
  if (named && !run.previous) {
    throw new InputError(
      `The curation names ${named}, but only a previous result gives ids a meaning. Add --previous, or run without those ids first.`,
    );
  }
  const [corpus, fresh, previous] = await Promise.all([
    files.corpus.read(),
    files.freshFit.read(),
    run.previous === undefined ? undefined : readStoredRun(run.previous, store),
  ]);
  const placed = previous ? await placeSample(await files.rawSample.read(), previous.model) : new Int32Array();
  const isExact = { themes: options.themes !== 'auto', topics: options.topics !== 'auto' };
  const register = new Register(previous?.model);
  const languages: LanguageModel[] = [];
  const assessments = [...fresh.assessments];
  const sampleTopics = new Int32Array(corpus.sampleSize).fill(NO_TOPIC);

  for (const [index, { documents }] of corpus.languages.entries()) {
    let language = fresh.model.languages[index];
    const weights = await files.matrix(index).read();
    const features = language.vocabulary.features.split('\n');
    const inheritance = inherit({ ...language, weights, documents }, previous?.model, placed, curation);
    const seeds = await seedsOf(curation, language);
    const fit = treeOf(
      language,
      fresh.model,
      Array.from(documents, (document) => fresh.sampleTopics[document]),
    );
    const isWarm = inheritance.forebears.length > 0 && !options.fresh;
    const isReshaped = language.rule.kind === 'bottleneck' && (isWarm || seeds.length > 0);

    let tree: SeededTree = fit;
    if (isReshaped) {
      const draft = isWarm ? draftOfHeirs(weights, features, fit, inheritance) : draftOfFit(weights, features, fit);
      // A rule of another shape would move documents for no reason.
      const { rule } = (isWarm && previous?.model.languages.find(({ code }) => code === language.code)) || language;
      tree = complete(draft, fit, { isExact, seeds }, rule.kind !== 'bottleneck' || rule.parents !== undefined);
    }
    const sums = sumRows(weights, groupIndices(tree.assignment, tree.count));
    if (isReshaped) {
      assessments[index] = assess(weights, tree, sums, new Random(options.seed, 'assess'));
      language = { ...language, rule: calibratedRule(weights, tree, sums, assessments[index].stability) };
    }
    const topics = register.enter(index, tree, traceLineage(tree, sums, features, inheritance));
    languages.push({ ...language, topics });
    for (const [row, document] of documents.entries()) sampleTopics[document] = topics[tree.assignment[row]];
  }

  const { themes, topics, issued } = register;
  const model = curate({ ...fresh.model, languages, themes, topics, issued }, curation);
  const formerName = (id: string) => previous?.clusters.topics.find((topic) => topic.id === id)?.name ?? '';
  await Promise.all([
    files.writeFit({ model, sampleTopics, assessments }),
    files.succession.write({
      changes: previous && {
        previous_run: previous.record.id,
        continued: topics.filter(({ id }) => previous.model.topics.some((topic) => topic.id === id)).length,
        topics: register.changes().map((change) => ({ ...change, name: formerName(change.topic) })),
      },
      warnings: curationWarnings(model, curation),
    }),
  ]);
};

/** `rowTopics` are indices into the model's topics. */
function treeOf({ topics }: LanguageModel, model: Model, rowTopics: readonly number[]): TopicTree {
  const clusterOfTopic = model.topics.map((_, topic) => topics.indexOf(topic));
  return {
    count: topics.length,
    assignment: Uint32Array.from(rowTopics, (topic) => clusterOfTopic[topic]),
    themeOfTopic: Array.from(topics, (topic) => model.topics[topic].theme),
  };
}

/** A seed's words are read as a document's would be. */
async function seedsOf({ seed = {} }: Curation, { code, customWords }: LanguageModel): Promise<Seed[]> {
  const language = await loadLanguage(code, customWords);
  return Object.entries(seed).map(([name, words]) => ({
    name,
    features: new Set(featuresOfWords(tokensOf(words.join(', ')), language)),
  }));
}
