// The names alone, so that checking options loads none of the methods.

export const KEYWORD_TEST_NAMES = ['log-likelihood', 'chi-square', 'fisher', 'mann-whitney', 'welch'] as const;
export const ASSOCIATION_NAMES = ['fisher', 'log-likelihood', 'pmi', 'dice', 't-score'] as const;
export const WEIGHTING_NAMES = ['two-stage', 'contrastive'] as const;

export type KeywordTestName = (typeof KEYWORD_TEST_NAMES)[number];
export type AssociationName = (typeof ASSOCIATION_NAMES)[number];

export interface LabelOptions {
  readonly keywordTest: KeywordTestName;
  readonly association: AssociationName;
  readonly weighting: (typeof WEIGHTING_NAMES)[number];
  readonly stopWords?: readonly string[];
  readonly bannedLabels?: readonly string[];
}
