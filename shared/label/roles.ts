import type { Reading } from '../text/grammar/grammar.ts';

/** A vague word may be a keyword, but says too little to lead the labels. */
export type Role = Reading['role'] | 'vague';

export const ROLE_WEIGHTS: Record<Role, number> = {
  name: 1.8,
  noun: 1,
  action: 0.6,
  modifier: 0.15,
  verb: 0.05,
  vague: 0.05,
};

export const isNounLike = (role: Role) => ROLE_WEIGHTS[role] >= ROLE_WEIGHTS.action;
