// The kinds of value that options take. Each one's error says what it must be.

import * as z from 'zod';
import { isClause } from '../input/conditions.ts';
import { ownPattern } from '../text/personal-data.ts';

/** Takes digits too, as a command line has only strings. */
export function wholeNumber(least: number, most: number) {
  const error = `a whole number from ${least} to ${most}`;
  const fromDigits = z.string().regex(/^\d+$/, { error }).transform(Number);
  return z.union([z.number(), fromDigits], { error }).pipe(z.int({ error }).min(least, { error }).max(most, { error }));
}

export function share(most = 1) {
  const error = `a number from 0 to ${most}`;
  const fromDigits = z
    .string()
    .regex(/^\d*\.?\d+$/, { error })
    .transform(Number);
  return z.union([z.number(), fromDigits], { error }).pipe(z.number().min(0, { error }).max(most, { error }));
}

export function count(most: number) {
  return z.union([z.literal('auto'), wholeNumber(1, most)], { error: `"auto" or a whole number from 1 to ${most}` });
}

export function oneOf<const Names extends readonly [string, ...string[]]>(names: Names) {
  return z.enum(names, { error: `one of ${names.join(', ')}` });
}

export const name = (error: string) => z.string({ error }).min(1, { error });
export const field = () => name('the name of a field').optional();

export const folder = () => name('the name of a folder').optional();
export const toggle = () => z.boolean({ error: 'true or false' }).optional();

const LANGUAGE_RULE = '"auto" or a language code such as en, ru or zh';
export const languageCode = name(LANGUAGE_RULE)
  .transform((tag) => tag.toLowerCase().replace(/[-_].*/, ''))
  .refine((code) => code === 'auto' || isLanguageCode(code), { error: LANGUAGE_RULE });

function isLanguageCode(code: string): boolean {
  return (
    /^[a-z]{2}$/.test(code) &&
    new Intl.DisplayNames('en', { type: 'language', fallback: 'none' }).of(code) !== undefined
  );
}

/** Takes one string with separators too, as a command line has only strings. */
export function listOf<Item extends z.ZodType>(item: Item, separator: RegExp, error: string) {
  const parts = z.string().transform((text) => text.split(separator).filter((part) => part.trim() !== ''));
  return z.union([z.array(z.unknown()), parts], { error }).pipe(z.array(item as z.ZodType<z.output<Item>, unknown>));
}

const COMMAS = /[,，、\n]/;
const singleWord = (error: string) => z.string({ error }).trim().regex(/^\S+$/, { error });
const WORDS_RULE = 'a list of single words, such as "acme,ticket"';
const LABELS_RULE = 'a list of words or phrases, such as "acme,support team"';
const SYNONYMS_RULE = 'groups of two or more single words, such as "car=auto,film=movie"';
const synonymGroup = listOf(singleWord(SYNONYMS_RULE), /=/, SYNONYMS_RULE).refine(({ length }) => length > 1, {
  error: SYNONYMS_RULE,
});
export const stopWords = listOf(singleWord(WORDS_RULE), COMMAS, WORDS_RULE);
export const synonyms = listOf(synonymGroup, COMMAS, SYNONYMS_RULE);
export const bannedLabels = listOf(name(LABELS_RULE), COMMAS, LABELS_RULE);

export const textThat = (holds: (text: string) => boolean, error: string) =>
  z.string({ error }).trim().refine(holds, { error });

/** For a flag that may be repeated. A config file may give one value without a list. */
export function oneOrMore(item: z.ZodType<string, string>, error: string) {
  const only = z.string().transform((text) => [text]);
  return z.union([only, z.array(z.string())], { error }).pipe(z.array(item).min(1, { error }));
}

const CLAUSE_RULE = 'FIELD=VALUE or FIELD!=VALUE, such as status=open';
export const clauses = oneOrMore(textThat(isClause, CLAUSE_RULE), CLAUSE_RULE);

const PATTERN_RULE = 'regular expressions, such as "ACC-[0-9]+"';
export const patterns = oneOrMore(name(PATTERN_RULE).refine(isPattern, { error: PATTERN_RULE }), PATTERN_RULE);

function isPattern(source: string): boolean {
  try {
    return ownPattern(source) instanceof RegExp;
  } catch {
    return false;
  }
}

const CURATION_RULE =
  'like {"rename": {"topic-1": "Oil"}, "merge": [["topic-2", "topic-3"]], "hide": ["topic-4"], "seed": {"Outages": ["outage"]}}';
const topicId = z.string().regex(/^topic-\d+$/);
const edits = z.strictObject({
  rename: z.record(z.string().regex(/^(?:theme|topic)-\d+$/), z.string().trim().min(1).max(200)).optional(),
  merge: z.array(z.array(topicId).min(2)).optional(),
  hide: z.array(topicId).optional(),
  seed: z.record(z.string().min(1).max(200), z.array(z.string().min(1)).min(1)).optional(),
});
export const curation = z.custom<z.input<typeof edits>>((given) => edits.safeParse(given).success, {
  error: CURATION_RULE,
});
