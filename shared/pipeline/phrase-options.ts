import * as z from 'zod';
import { countSlots, type PhraseQuery } from '../collostruction/query.ts';
import { InputError } from '../errors.ts';
import { explain } from './option-parsing.ts';
import { listOf, name, wholeNumber } from './option-values.ts';

const querySchema = z.strictObject({
  word: name('a word').optional(),
  pattern: name('a pattern such as "war in *"').optional(),
  feature: name('the name of a grammatical feature').optional(),
  against: name('a pattern such as "war on *"').optional(),
  by: name('the name of a field').optional(),
  groups: listOf(z.string().trim(), /,/, 'one or two values of a field').optional(),
  allWords: z.boolean({ error: 'true or false' }).optional(),
  top: wholeNumber(1, 100_000).default(20),
  minCount: wholeNumber(1, 2 ** 31 - 1).default(2),
});

/** A query as a user gives it. */
export type GivenQuery = z.input<typeof querySchema>;

/** Parts what was given into the checked query and all the other options. With no question, it asks for bigrams. */
export function resolveQuery(given: object): { query: PhraseQuery; rest: object } {
  const entries = Object.entries(given);
  const own = Object.fromEntries(entries.filter(([key]) => Object.hasOwn(querySchema.shape, key)));
  const parsed = querySchema.safeParse(own);
  if (!parsed.success) throw new InputError(explain(parsed.error.issues[0], own));
  const fault = faultOf(parsed.data);
  if (fault) throw new InputError(fault);
  const { word, pattern, feature, by } = parsed.data;
  return {
    query: (word ?? pattern ?? feature ?? by) === undefined ? { ...parsed.data, pattern: '* *' } : parsed.data,
    rest: Object.fromEntries(entries.filter(([key]) => !Object.hasOwn(own, key))),
  };
}

function faultOf({ word, pattern, feature, against, by, groups }: PhraseQuery): string | undefined {
  if ([word, pattern, feature].filter(Boolean).length > 1) return 'Give only one of --word, --pattern and --feature.';
  if (word && countSlots(word) > 0) return `"${word}" has a slot, so give it as --pattern.`;
  if (Boolean(by) !== Boolean(groups)) return '--by names a field and --groups its values: give both.';
  if (groups && (groups.length === 0 || groups.length > 2)) return '--groups must be one or two values.';
  if (against && (!pattern || by)) return '--against needs --pattern, and does not go with --by.';
  const most = against || by ? 1 : 2;
  const wrong = [pattern, against].find((each) => each && (countSlots(each) === 0 || countSlots(each) > most));
  return wrong && `"${wrong}" must have ${most === 1 ? 'one slot' : 'one or two slots'}, marked with *.`;
}
