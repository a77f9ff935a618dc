import type { Agreement, Comparison, Evaluation, Trial } from '../shared/index.ts';
import { formatColumns, withSeparators } from './terminal.ts';

const AGREEMENT_NAMES: Record<keyof Agreement, string> = {
  rand: 'Rand index',
  adjusted_rand: 'Adjusted Rand index',
  mutual_information: 'Mutual information, nats',
  normalized_mutual_information: 'Normalized mutual information',
  adjusted_mutual_information: 'Adjusted mutual information',
  homogeneity: 'Homogeneity',
  completeness: 'Completeness',
  v_measure: 'V-measure',
};

const QUALITY_NAMES: Record<keyof Trial['quality'], string> = {
  silhouette: 'Silhouette',
  distance_ratio: 'Distance within / between',
  coherence: 'Coherence',
  diversity: 'Diversity',
  stability: 'Stability',
  separation: 'Separation',
};

const figure = (value: number) => value.toFixed(3).replace('-0.000', '0.000');

/** A row for each named figure, and a column for each set of them. */
function figureRows<Key extends string>(names: Record<Key, string>, sets: readonly Record<NoInfer<Key>, number>[]) {
  return (Object.keys(names) as Key[]).map((key) => [names[key], ...sets.map((set) => figure(set[key]))]);
}

export function formatEvaluation({ quality, truth }: Evaluation): string {
  const heading = ['Topics of the sample', ...quality.map(({ language }) => language)];
  const own = formatColumns([heading, ...figureRows(QUALITY_NAMES, quality)]);
  if (!truth) return own;
  const agreement = formatColumns([
    [
      `Categories: ${withSeparators(truth.categories)}, documents: ${withSeparators(truth.documents)}`,
      'themes',
      'topics',
    ],
    ...figureRows(AGREEMENT_NAMES, [truth.themes, truth.topics]),
  ]);
  return `${agreement}\n\n${own}`;
}

export function formatComparison({ trials }: Comparison): string {
  const heading = [
    ...['algorithm', 'themes', 'topics', 'placed'],
    ...(trials[0].truth ? ['ARI', 'AMI', 'V'] : []),
    ...['silhouette', 'ratio', 'coherence', 'diversity', 'seconds'],
  ];
  const rows = trials.map(({ algorithm, themes, topics, placed, truth, quality, seconds }) => [
    ...[algorithm, String(themes), String(topics), `${Math.round(100 * placed)}%`],
    ...(truth
      ? [truth.topics.adjusted_rand, truth.topics.adjusted_mutual_information, truth.topics.v_measure]
      : []
    ).map(figure),
    ...[quality.silhouette, quality.distance_ratio, quality.coherence, quality.diversity].map(figure),
    seconds.toFixed(1),
  ]);
  return formatColumns([heading, ...rows]);
}
