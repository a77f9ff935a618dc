import type { Run } from './run.ts';
import { selects } from './setting-aside.ts';
import type { Store } from './store.ts';

/** What a stage has one task for. */
export type Scope = 'run' | 'file' | 'shard' | 'group' | 'bucket' | 'explorer' | 'search' | 'theme';

/** Reads the store and writes the store; no state passes in memory. Running a task twice is harmless. */
export type StageFunction = (run: Run, task: number, store: Store) => Promise<void>;

export interface Stage {
  readonly per: Scope;
  /** Shown while it works. */
  readonly doing: string;
  /** If given, only some runs need it. The others pass over it. */
  readonly when?: (run: Run) => boolean;
  /** A thread or function loads only the stages that it runs. */
  readonly load: () => Promise<StageFunction>;
}

export const isFollowing = ({ previous, adopted, options }: Run) => !adopted && Boolean(previous ?? options.curation);
const wantsStories = (run: Run) => run.options.stories;

export const STAGES = {
  plan: { per: 'run', doing: 'Looking at the inputs', load: async () => (await import('./stages/plan.ts')).plan },
  unpack: { per: 'file', doing: 'Unpacking', load: async () => (await import('./stages/unpack.ts')).unpack },
  cut: { per: 'run', doing: 'Cutting shards', load: async () => (await import('./stages/cut.ts')).cut },
  tokenize: { per: 'shard', doing: 'Reading', load: async () => (await import('./stages/tokenize.ts')).tokenize },
  locate: {
    per: 'run',
    doing: 'Reading dates',
    load: async () => (await import('./stages/locate.ts')).locate,
  },
  supersede: {
    per: 'bucket',
    when: (run: Run) => run.options.latestBy !== undefined,
    doing: 'Finding the newest rows',
    load: async () => (await import('./stages/supersede.ts')).supersede,
  },
  select: {
    per: 'shard',
    when: selects,
    doing: 'Selecting documents',
    load: async () => (await import('./stages/select.ts')).select,
  },
  deal: { per: 'group', doing: 'Sorting texts', load: async () => (await import('./stages/deal.ts')).deal },
  match: { per: 'bucket', doing: 'Comparing texts', load: async () => (await import('./stages/match.ts')).match },
  deduplicate: {
    per: 'run',
    doing: 'Finding copies',
    load: async () => (await import('./stages/deduplicate.ts')).deduplicate,
  },
  collect: { per: 'group', doing: 'Sampling', load: async () => (await import('./stages/collect.ts')).collect },
  sample: { per: 'run', doing: 'Sampling', load: async () => (await import('./stages/sample.ts')).sample },
  vectorize: {
    per: 'run',
    doing: 'Weighing words',
    load: async () => (await import('./stages/vectorize.ts')).vectorize,
  },
  outline: {
    per: 'shard',
    when: wantsStories,
    doing: 'Outlining documents',
    load: async () => (await import('./stages/outline.ts')).outline,
  },
  gather: {
    per: 'run',
    when: wantsStories,
    doing: 'Finding stories',
    load: async () => (await import('./stages/gather.ts')).gather,
  },
  explore: {
    per: 'explorer',
    doing: 'Finding themes',
    load: async () => (await import('./stages/explore.ts')).explore,
  },
  split: { per: 'search', doing: 'Finding themes', load: async () => (await import('./stages/split.ts')).split },
  subcluster: {
    per: 'theme',
    doing: 'Finding topics',
    load: async () => (await import('./stages/subcluster.ts')).subcluster,
  },
  refine: { per: 'run', doing: 'Refining topics', load: async () => (await import('./stages/refine.ts')).refine },
  follow: {
    per: 'run',
    when: isFollowing,
    doing: 'Following topics',
    load: async () => (await import('./stages/follow.ts')).follow,
  },
  adopt: { per: 'run', doing: 'Loading the model', load: async () => (await import('./stages/adopt.ts')).adopt },
  nominate: { per: 'run', doing: 'Finding phrases', load: async () => (await import('./stages/nominate.ts')).nominate },
  assign: { per: 'shard', doing: 'Assigning', load: async () => (await import('./stages/assign.ts')).assign },
  subtotal: { per: 'group', doing: 'Adding up', load: async () => (await import('./stages/subtotal.ts')).subtotal },
  label: { per: 'run', doing: 'Labelling', load: async () => (await import('./stages/label.ts')).label },
  publish: { per: 'run', doing: 'Writing the result', load: async () => (await import('./stages/publish.ts')).publish },
  embed: {
    per: 'run',
    when: (run) => run.options.saveKernel === true,
    doing: 'Relating words',
    load: async () => (await import('./stages/embed.ts')).embed,
  },
  check: { per: 'run', doing: 'Checking the inputs', load: async () => (await import('./stages/check.ts')).check },
  learn: { per: 'run', doing: 'Training', load: async () => (await import('./stages/learn.ts')).learn },
  save: { per: 'run', doing: 'Writing the model', load: async () => (await import('./stages/save.ts')).save },
  classify: { per: 'shard', doing: 'Classifying', load: async () => (await import('./stages/classify.ts')).classify },
  rank: { per: 'run', doing: 'Writing the result', load: async () => (await import('./stages/rank.ts')).rank },
  collocate: { per: 'shard', doing: 'Counting', load: async () => (await import('./stages/collocate.ts')).collocate },
  associate: { per: 'run', doing: 'Ranking', load: async () => (await import('./stages/associate.ts')).associate },
} satisfies Record<string, Stage>;

export type StageName = keyof typeof STAGES;

export const isOptional = (stage: StageName) => 'when' in STAGES[stage];
export const isNeeded = (stage: StageName, run: Run) => (STAGES[stage] as Stage).when?.(run) ?? true;

const TOKENIZING = [
  'plan',
  'unpack',
  'cut',
  'tokenize',
  'locate',
  'supersede',
  'select',
  'deal',
  'match',
  'deduplicate',
] as const;
const SURVEY = [...TOKENIZING, 'collect', 'sample'] as const;
const READING = [...SURVEY, 'vectorize'] as const;
const STORIES = ['outline', 'gather'] as const;
export const CLUSTERING = ['explore', 'split', 'subcluster', 'refine'] as const;

/** Each workflow's stages, in order. Every runner is built from this table. */
export const WORKFLOWS = {
  run: [...READING, ...STORIES, ...CLUSTERING, 'follow', 'nominate', 'assign', 'subtotal', 'label', 'embed', 'publish'],
  assign: [...SURVEY, 'adopt', ...STORIES, 'assign', 'subtotal', 'label', 'publish'],
  classify: [...TOKENIZING, 'check', 'classify', 'rank'],
} as const satisfies Record<string, readonly StageName[]>;

export type WorkflowName = keyof typeof WORKFLOWS;
export type DeployedStageName = (typeof WORKFLOWS)[WorkflowName][number];

/** A local runner also has the workflows that make nothing for a data lake. */
export const LOCAL_WORKFLOWS = {
  ...WORKFLOWS,
  planning: ['plan'],
  survey: SURVEY,
  reading: READING,
  phrases: [...READING, 'collocate', 'associate'],
  train: [...TOKENIZING, 'check', 'learn', 'save'],
} as const satisfies Record<string, readonly StageName[]>;
