import * as z from 'zod';
import { KERNEL_WEIGHT_NAMES, METHOD_NAMES, TERM_SELECTION_NAMES, TERM_WEIGHT_NAMES } from '../classify/names.ts';
import { ALGORITHM_NAMES, DEFAULT_ALGORITHM } from '../cluster/algorithms/table.ts';
import { isDate, isTimeZone } from '../history/calendar.ts';
import { isWindow } from '../history/window.ts';
import { DATE_ORDERS } from '../input/dates.ts';
import { FORMAT_NAMES } from '../input/format-names.ts';
import { ASSOCIATION_NAMES, KEYWORD_TEST_NAMES, WEIGHTING_NAMES } from '../label/methods.ts';
import { OUTPUT_FORMATS } from '../output/document-row.ts';
import { PERIODS } from '../output/trends.ts';
import {
  bannedLabels,
  clauses,
  count,
  curation,
  field,
  folder,
  languageCode,
  listOf,
  name,
  oneOf,
  oneOrMore,
  patterns,
  share,
  stopWords,
  synonyms,
  textThat,
  toggle,
  wholeNumber,
} from './option-values.ts';

/** How an option is shown in help and docs. One with no `value` is a switch. */
export interface OptionHelp {
  readonly value?: string;
  readonly description: string;
  /** Whether its flag may be given more than once, making a list. */
  readonly repeats?: boolean;
  /** It is too intricate for a flag. */
  readonly isConfigOnly?: boolean;
}

export const help = z.registry<OptionHelp>();

function option<Schema extends z.ZodType>(
  schema: Schema,
  value: string | undefined,
  description: string,
  more?: Pick<OptionHelp, 'repeats' | 'isConfigOnly'>,
): Schema {
  help.add(schema as z.ZodType, { value, description, ...more });
  return schema;
}

/** The one declaration of each option, for the command line, the config file, the library and the docs. */
export const optionsSchema = z.strictObject({
  themes: option(count(100).default('auto'), 'N', 'How many themes to find'),
  topics: option(count(1000).default('auto'), 'N', 'How many topics to find, over all themes'),
  detail: option(
    oneOf(['coarse', 'normal', 'fine']).default('normal'),
    'NAME',
    'Fewer or more clusters where a count is automatic: coarse, normal or fine',
  ),
  algorithm: option(
    oneOf(ALGORITHM_NAMES).default(DEFAULT_ALGORITHM),
    'NAME',
    `The clustering algorithm: ${ALGORITHM_NAMES.join(', ')}`,
  ),
  themeAlgorithm: option(oneOf(ALGORITHM_NAMES).optional(), 'NAME', 'Another algorithm for the first pass'),
  radius: option(
    share(2).optional(),
    'X',
    'The radius or bandwidth, from 0 to 2, of an algorithm that has one; follows from the data if not given',
  ),
  minScore: option(
    share().default(0),
    'X',
    'Leave documents with a lower score, from 0 to 1, without a topic or category',
  ),
  stories: option(
    z.boolean({ error: 'true or false' }).default(false),
    undefined,
    'Also find stories: small groups of documents about one event',
  ),
  seed: option(
    wholeNumber(0, 2 ** 31 - 1).default(0),
    'N',
    'The same documents, options and seed give the same result',
  ),
  language: option(languageCode.default('auto'), 'CODE', 'Read every document as this language (ISO 639-1)'),

  stopWords: option(stopWords.optional(), 'WORDS', 'More words to leave out, separated by commas'),
  synonyms: option(
    synonyms.optional(),
    'GROUPS',
    'Words to count as one and show as the first, such as car=auto,film=movie',
  ),
  bannedLabels: option(
    bannedLabels.optional(),
    'LABELS',
    'Words and phrases that no label may contain, separated by commas',
  ),
  keywordTest: option(
    oneOf(KEYWORD_TEST_NAMES).default('log-likelihood'),
    'NAME',
    `The test that ranks keywords: ${KEYWORD_TEST_NAMES.join(', ')}`,
  ),
  association: option(
    oneOf(ASSOCIATION_NAMES).default('log-likelihood'),
    'NAME',
    `How the bond between a phrase's words is measured: ${ASSOCIATION_NAMES.join(', ')}`,
  ),
  weighting: option(
    oneOf(WEIGHTING_NAMES).default('two-stage'),
    'NAME',
    'two-stage keeps what sibling topics share among their labels; contrastive marks it down',
  ),

  saveKernel: option(toggle(), undefined, 'Also save a semantic kernel, for related and train --semantic-kernel'),
  kernelWeights: option(
    oneOf(KERNEL_WEIGHT_NAMES).default('reweighted'),
    'NAME',
    'What the semantic kernel is made of: reweighted or raw frequencies',
  ),
  kernelDimensions: option(wholeNumber(2, 300).default(64), 'N', 'The size of the semantic kernel'),

  categoryField: option(field(), 'FIELD', 'The field that holds the category, or a list of them (required)'),
  categorySeparator: option(name('a character').optional(), 'TEXT', 'What stands between several categories in it'),
  method: option(
    oneOf(['auto', ...METHOD_NAMES]).default('auto'),
    'NAME',
    `auto tries the fast ones among ${METHOD_NAMES.join(', ')}`,
  ),
  tune: option(toggle(), undefined, 'Try several settings of a named method, as auto does'),
  semanticKernel: option(folder(), 'DIR', 'The result of run --save-kernel; helps most where labels are few'),
  update: option(folder(), 'DIR', 'Add the examples to this Rocchio or naive Bayes model, keeping its settings'),
  termWeights: option(oneOf(TERM_WEIGHT_NAMES).default('tf-idf'), 'NAME', TERM_WEIGHT_NAMES.join(', ')),
  titleWeight: option(wholeNumber(1, 10).default(2), 'N', 'How many times a word of the title counts'),
  selectTerms: option(
    oneOf(TERM_SELECTION_NAMES).optional(),
    'NAME',
    `Keep only the terms that mark a category, by ${TERM_SELECTION_NAMES.join(', ')}`,
  ),
  maxTerms: option(
    wholeNumber(1, 150_000).optional(),
    'N',
    'Terms to keep: the best by --select-terms (5000 if not given), else the commonest',
  ),
  testShare: option(share().optional(), 'X', 'Hold out this share of each category, and test the model on it'),
  folds: option(wholeNumber(2, 20).optional(), 'N', 'Test by cross-validation with this many folds'),

  model: option(folder(), 'DIR', 'The folder that train wrote, to classify with'),
  topCategories: option(wholeNumber(1, 1000).optional(), 'N', "List each document's N likeliest categories"),
  topDocuments: option(wholeNumber(1, 10_000).default(10), 'N', "List each category's N likeliest documents"),
  explain: option(toggle(), undefined, "List the words behind each document's category"),

  fresh: option(toggle(), undefined, 'With a previous result, fit afresh and keep only the ids of topics that match'),
  curation: option(curation.optional(), 'EDITS', 'Topics to rename, merge, hide or seed', { isConfigOnly: true }),
  window: option(
    textThat(isWindow, 'a length such as 30d, 4w or 6m, or dates in order such as 2024-04-01..2024-04-30').optional(),
    'SPAN',
    'Use only documents from the last 30d, 4w or 6m, or from 2024-04-01..2024-04-30, where one end may be left out',
  ),
  asOf: option(
    textThat(isDate, 'a date such as 2024-04-30').optional(),
    'DATE',
    'The last day of a window such as 30d; today if not given',
  ),
  timeZone: option(
    textThat(isTimeZone, 'a time zone such as Europe/Berlin').default('UTC'),
    'NAME',
    'The time zone whose calendar the window and trends follow',
  ),
  period: option(oneOf(['auto', ...PERIODS]).default('auto'), 'NAME', 'Count trends by day, week or month'),

  textField: option(
    oneOrMore(name('names of fields'), 'names of fields').optional(),
    'FIELD',
    'The field that holds the text, or a path such as a.b; repeat it to join several; recognized if not given',
    { repeats: true },
  ),
  titleField: option(field(), 'FIELD', 'The field that holds the title; recognized if not given'),
  idField: option(field(), 'FIELD', 'The field that holds the id; recognized if not given'),
  dateField: option(field(), 'FIELD', 'The field that holds the date; recognized if not given'),
  dateOrder: option(
    oneOf(DATE_ORDERS).optional(),
    'ORDER',
    'dmy or mdy: how to read 01/02/2024, if no other date tells',
  ),
  inputFormat: option(oneOf(FORMAT_NAMES).optional(), 'NAME', 'Read every file as this format, whatever its extension'),
  encoding: option(
    name('the name of an encoding').optional(),
    'NAME',
    'The encoding of the input files; detected if not given',
  ),
  keepFields: option(
    listOf(name('names of fields').trim(), /,/, 'names of fields').optional(),
    'FIELD,...',
    'Input fields to copy into the output rows',
  ),
  where: option(
    clauses.optional(),
    'FIELD=VALUE',
    'Use only the rows with this value, or with != those without it; repeat it for more values or fields',
    { repeats: true },
  ),
  latestBy: option(field(), 'FIELD', 'Of the rows that share a value of this field, use only the newest'),
  redact: option(
    patterns.optional(),
    'PATTERN',
    'A regular expression to remove from texts, as addresses, phone and card numbers are; repeat it for more',
    { repeats: true },
  ),
  omitExcerpts: option(toggle(), undefined, "Store and show no document's title, text or link"),
  outputFormat: option(
    listOf(oneOf(OUTPUT_FORMATS), /[,\s]/, `a list from ${OUTPUT_FORMATS.join(', ')}`).default(['jsonl']),
    'NAME,...',
    'Formats of the per-document table: jsonl, which is always written, csv, parquet and comprehend',
  ),

  workers: option(wholeNumber(1, 256).optional(), 'N', 'Threads to use; one per core if not given'),
  sampleSize: option(wholeNumber(1, 1_000_000).optional(), 'N', 'The most documents to fit on; automatic if not given'),
  shardBytes: option(
    wholeNumber(1, 2 ** 28).optional(),
    'N',
    'Bytes of input that one task reads; has no effect on the result',
  ),
});

/** Options as a user gives them. */
export type GivenOptions = z.input<typeof optionsSchema>;
/** Options that were checked, with their defaults filled in. */
export type Options = z.output<typeof optionsSchema>;
