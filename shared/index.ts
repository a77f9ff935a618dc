export type { RunItem } from './aws/catalog.ts';
export type { CloudClient, CorpusStatus, FollowSettings } from './aws/client.ts';
export { type CloudAddress, connect } from './aws/connection.ts';
export type { Estimate, EstimateSettings } from './aws/estimate/estimate.ts';
export { estimate } from './aws/estimation.ts';
export type { Purged } from './aws/removal.ts';
export type { RelatedWord } from './classify/related-words.ts';
export type { AlgorithmName } from './cluster/algorithms/table.ts';
export type { Collexeme } from './collostruction/collexemes.ts';
export { InputError } from './errors.ts';
export type { Agreement } from './evaluate/agreement.ts';
export type { ClassificationFigures } from './evaluate/classification.ts';
export type { Label } from './label/labelling.ts';
export type { Change, Changes } from './output/changes.ts';
export type { StorySummary, ThemeSummary, TopicSummary } from './output/clusters.ts';
export type { ClassifiedRow, DocumentRow } from './output/document-row.ts';
export type { RunRecord } from './output/run-record.ts';
export type { Rise, Series, Trends } from './output/trends.ts';
export { type AssignSettings, assignLocally as assign } from './pipeline/local/assign-locally.ts';
export {
  type Classification,
  classify,
  related,
  type Training,
  train,
  wordClasses,
} from './pipeline/local/classification.ts';
export type { Comparison, ComparisonSettings, Trial } from './pipeline/local/comparison.ts';
export type { Documents } from './pipeline/local/documents-in-memory.ts';
export type { Evaluation, EvaluationSettings } from './pipeline/local/evaluation.ts';
export { findPhrases, type PhraseSettings } from './pipeline/local/find-phrases.ts';
export type { Inputs } from './pipeline/local/local-inputs.ts';
export type { Settings } from './pipeline/local/local-workflow.ts';
export { compare, evaluate } from './pipeline/local/measuring.ts';
export { type InMemory, type Result, readDocuments, readResult } from './pipeline/local/result-reading.ts';
export { type RunSettings, runLocally as run } from './pipeline/local/run-locally.ts';
export type { Progress } from './pipeline/local/stage-running.ts';
export type { GivenOptions as Options } from './pipeline/options.ts';
export type { PhraseAnalysis } from './pipeline/stages/associate.ts';
