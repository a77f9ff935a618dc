import type { Options } from './options.ts';

type Keys = readonly (keyof Options)[];

const READING: Keys = [
  ...(['textField', 'titleField', 'idField', 'dateField', 'dateOrder', 'inputFormat', 'encoding'] as const),
  ...(['where', 'latestBy', 'redact', 'workers', 'shardBytes'] as const),
];
const ONLY_TRAINING: Keys = [
  ...(['categoryField', 'categorySeparator', 'method', 'tune', 'semanticKernel', 'update'] as const),
  ...(['termWeights', 'titleWeight', 'selectTerms', 'maxTerms', 'testShare', 'folds'] as const),
];
const ONLY_CLASSIFYING: Keys = ['model', 'topCategories', 'topDocuments', 'explain'];

const TRAINING: Keys = [...READING, ...ONLY_TRAINING, 'seed', 'language', 'stopWords', 'synonyms', 'sampleSize'];
const CLASSIFYING: Keys = [...READING, ...ONLY_CLASSIFYING, 'minScore', 'keepFields', 'outputFormat'];
const WINDOWING: Keys = ['window', 'asOf', 'timeZone'];
const ASSIGNING: Keys = [
  ...READING,
  ...WINDOWING,
  'period',
  'minScore',
  'stories',
  'omitExcerpts',
  'keepFields',
  'outputFormat',
];

const SAMPLING: Keys = [...READING, ...WINDOWING, 'seed', 'language', 'stopWords', 'synonyms', 'sampleSize'];

const isAmong = (keys: readonly string[]) => (key: string) => keys.includes(key);

/** Which options each workflow heeds. A command offers only those, and a result records only those. */
export const HEEDS = {
  assign: isAmong(ASSIGNING),
  run: (key: string) => !isAmong([...ONLY_TRAINING, ...ONLY_CLASSIFYING])(key),
  train: isAmong(TRAINING),
  classify: isAmong(CLASSIFYING),
};

/** The same for the commands that do only a part of a run, or do it elsewhere. */
export const ALSO_HEEDS = {
  phrases: isAmong([...SAMPLING, 'association']),
  compare: isAmong([...SAMPLING, 'themes', 'topics', 'detail', 'themeAlgorithm', 'radius', 'minScore']),
  submit: (key: string) => key !== 'workers' && (HEEDS.run(key) || HEEDS.classify(key)),
};
