import type * as loaded from './estimate/estimate.ts';

/** Loaded when it is first called. */
export const estimate: typeof loaded.estimate = async (...given) =>
  (await import('./estimate/estimate.ts')).estimate(...given);
