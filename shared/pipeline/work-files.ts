import type { Classifier } from '../classify/classifier.ts';
import type { SemanticKernel } from '../classify/semantic-kernel.ts';
import type { Fit } from '../cluster/algorithms/algorithm.ts';
import type { Clustering } from '../cluster/clustering.ts';
import type { Assessment } from '../evaluate/assessment.ts';
import type { DayCounts } from '../history/day-counts.ts';
import type { Candidates } from '../label/candidates.ts';
import type { Arena } from '../math/arena.ts';
import { range } from '../math/grouping.ts';
import type { SparseMatrix } from '../math/sparse-matrix.ts';
import { MODEL_FILE, type Model } from '../model/model.ts';
import { CLASSIFIER_FILE, KERNEL_FILE } from '../output/classification.ts';
import type { Clusters, StorySummary } from '../output/clusters.ts';
import type { Signatures } from '../similar/signatures.ts';
import type { Texts } from '../text/texts.ts';
import type { Census } from './census.ts';
import type { Copies } from './copies.ts';
import type { Exhibits } from './exhibits.ts';
import type { Bundling } from './file-bundles.ts';
import type { Hand } from './hands.ts';
import { pack, unpack } from './packing.ts';
import type { Run } from './run.ts';
import type { Tickets } from './sample-draw.ts';
import { selects } from './setting-aside.ts';
import type { ShardExcerpts } from './shard-excerpts.ts';
import type { ShardVersions } from './shard-versions.ts';
import type { Adoption } from './stages/adopt.ts';
import type { Tally } from './stages/assign.ts';
import type { PhraseAnalysis } from './stages/associate.ts';
import type { CategoryTally } from './stages/classify.ts';
import type { SampleShare } from './stages/collect.ts';
import type { Collocations } from './stages/collocate.ts';
import type { Manifest, Shard, ShardPlan } from './stages/cut.ts';
import type { CopyCounts } from './stages/deduplicate.ts';
import type { Succession } from './stages/follow.ts';
import type { Lesson } from './stages/learn.ts';
import type { BucketFindings } from './stages/match.ts';
import type { Outline } from './stages/outline.ts';
import type { InputFile, Plan } from './stages/plan.ts';
import type { FittedModel } from './stages/refine.ts';
import type { FirstPass } from './stages/split.ts';
import type { Superseded } from './stages/supersede.ts';
import type { Piece } from './stages/unpack.ts';
import type { Corpus } from './stages/vectorize.ts';
import type { Store } from './store.ts';
import type { Origin, Survey, SurveyedShard } from './survey.ts';
import type { ShardIndex, ShardRecords } from './token-shard.ts';
import type { StageName } from './workflows.ts';

const SHARDS_PER_PAGE = 32;
/** Among the work files. It can be larger than the corpus. */
export const HANDS_FOLDER = 'hands';

export type WorkFiles = ReturnType<typeof workFiles>;

/** Every file that passes between stages, with its type, under the name of the stage that writes it. */
export function workFiles(run: Run, store: Store) {
  const file = <Value>(key: string) => ({
    key,
    /** Into an arena, if one is given. */
    read: async (arena?: Arena) => {
      if (!arena) return unpack(await store.read(key)) as Value;
      return unpack(arena.hold(await store.read(key, { allocate: (size) => arena.blank(Uint8Array, size) }))) as Value;
    },
    write: (value: Value) => store.write(key, pack(value)),
    exists: async () => (await store.stat(key)) !== undefined,
  });
  const work = <Value>(name: string) => file<Value>(`${run.work}/${name}`);
  /** A value for each shard, in pages, so that a task loads little more than its own. */
  const perShard = <Value>(name: string) => {
    const page = (number: number) => work<Value[]>(`${name}/${number}`);
    const pages = (shardCount: number) => range(Math.ceil(shardCount / SHARDS_PER_PAGE));
    return {
      read: async (shard: number) => (await page(Math.floor(shard / SHARDS_PER_PAGE)).read())[shard % SHARDS_PER_PAGE],
      readAll: async (shardCount: number) => (await Promise.all(pages(shardCount).map((at) => page(at).read()))).flat(),
      write: (values: Value[]) =>
        Promise.all(
          pages(values.length).map((at) =>
            page(at).write(values.slice(at * SHARDS_PER_PAGE, (at + 1) * SHARDS_PER_PAGE)),
          ),
        ),
    };
  };
  const wholeIndex = (shard: Shard) => file<ShardIndex>(`${run.tokens}/${shard.key}.index`);
  const model = file<Model>(`${run.result}/${MODEL_FILE}`);
  const sampleTopics = work<Int32Array>('sample-topics');
  const assessments = work<Assessment[]>('assessments');

  return {
    started: (stage: StageName) => work<number>(`started/${stage}`),
    // plan
    plan: work<Plan>('plan'),
    inputs: work<InputFile[]>('inputs'),
    // unpack
    piece: (key: string) => work<Piece>(`pieces/${key}`),
    pieceCount: (key: string) => file<number>(`${run.tokens}/${key}.pieces`),
    // cut
    bundling: file<Bundling>(`${run.tokens}/bundling`),
    manifest: work<Manifest>('manifest'),
    shardPlans: perShard<ShardPlan>('shard-plans'),
    // tokenize
    texts: (shard: Shard) => file<Texts>(`${run.tokens}/${shard.key}.texts`),
    records: (shard: Shard) => file<ShardRecords>(`${run.tokens}/${shard.key}.records`),
    excerpts: (shard: Shard) => file<ShardExcerpts>(`${run.tokens}/${shard.key}.excerpts`),
    bandKeys: (shard: Shard) => file<Signatures['keys']>(`${run.tokens}/${shard.key}.keys`),
    sketches: (shard: Shard) => file<Signatures['sketches']>(`${run.tokens}/${shard.key}.sketches`),
    versions: (shard: Shard) => file<ShardVersions>(`${run.tokens}/${shard.key}.versions`),
    wholeIndex,
    // locate
    origins: perShard<readonly Origin[]>('origins'),
    census: work<Census>('census'),
    // supersede
    superseded: (bucket: number) => work<Superseded>(`superseded/${bucket}`),
    // select
    index: selects(run) ? (shard: Shard) => work<ShardIndex>(`indexes/${shard.key}`) : wholeIndex,
    // deal
    hand: (group: number, bucket: number) => work<Hand>(`${HANDS_FOLDER}/${bucket}/${group}`),
    // match
    matches: (bucket: number) => work<BucketFindings>(`matches/${bucket}`),
    // deduplicate
    copies: (shard: number) => work<Copies>(`copies/${shard}`),
    copyCounts: work<CopyCounts>('copy-counts'),
    /** The entrants for the sample. */
    tickets: work<Tickets>('tickets'),
    // collect
    sampleShare: (group: number) => work<SampleShare>(`sample-shares/${group}`),
    // sample
    survey: work<Survey>('survey'),
    surveyedShards: perShard<SurveyedShard>('surveyed-shards'),
    rawSample: work<Texts>('raw-sample'),
    // vectorize
    corpus: work<Corpus>('corpus'),
    sample: work<Texts>('sample'),
    matrix: (language: number) => work<SparseMatrix>(`matrices/${language}`),
    // outline
    outline: (shard: number) => work<Outline>(`outlines/${shard}`),
    // gather
    stories: work<StorySummary[]>('stories'),
    /** By document; empty where it is in no story. */
    storyIds: (shard: number) => work<string[]>(`story-ids/${shard}`),
    // explore
    members: (task: number, language: number) => work<Clustering[]>(`members/${task}/${language}`),
    // split
    firstPass: work<FirstPass>('first-pass'),
    flatTopics: (language: number) => work<Fit>(`flat-topics/${language}`),
    // subcluster
    subclusters: (search: number) => work<Fit>(`subclusters/${search}`),
    // refine
    freshFit: work<FittedModel>('fresh-fit'),
    // refine, or follow if the run has that
    model,
    sampleTopics,
    assessments,
    writeFit: (fit: FittedModel) =>
      Promise.all([model.write(fit.model), sampleTopics.write(fit.sampleTopics), assessments.write(fit.assessments)]),
    // follow
    succession: work<Succession>('succession'),
    // adopt
    adoption: work<Adoption>('adoption'),
    // nominate
    candidates: work<Candidates[]>('candidates'),
    // assign
    tally: (shard: number) => work<Tally>(`tallies/${shard}`),
    // subtotal
    subtotal: (group: number) => work<Tally>(`subtotals/${group}`),
    // label
    days: work<DayCounts>('days'),
    outcome: work<{ clusters: Clusters; skipped: Tally['skipped'] }>('outcome'),
    exhibits: work<Exhibits>('exhibits'),
    // embed
    kernel: file<SemanticKernel>(`${run.result}/${KERNEL_FILE}`),
    // learn
    classifier: file<Classifier>(`${run.result}/${CLASSIFIER_FILE}`),
    lesson: work<Lesson>('lesson'),
    // classify
    categoryTally: (shard: number) => work<CategoryTally>(`category-tallies/${shard}`),
    // collocate
    collocations: (shard: number) => work<Collocations>(`collocations/${shard}`),
    // associate
    phrases: work<PhraseAnalysis>('phrases'),
  };
}
