import type { StageName } from './workflows.ts';

/** To read the user's files or trained models; to write token shards, result files or either table's rows; to commit the run. */
export type Access = 'inputs' | 'models' | 'tokens' | 'result' | 'rows' | 'classified' | 'commit';

/**
 * Every stage may write work files and read what any stage has written. This is what some need besides, and where a
 * runner can enforce it, they get no more.
 */
export const STAGE_ACCESS: Partial<Record<StageName, readonly Access[]>> = {
  plan: ['inputs'],
  unpack: ['inputs', 'tokens'],
  cut: ['tokens'],
  tokenize: ['inputs', 'tokens'],
  refine: ['result'],
  follow: ['result'],
  adopt: ['result'],
  assign: ['rows'],
  embed: ['result'],
  classify: ['models', 'classified'],
  rank: ['result', 'commit'],
  publish: ['result', 'commit'],
};
