import type { FeatureLists } from '../text/feature-counter.ts';
import type { FormTable } from '../text/form-table.ts';

/** The columns of a matrix, with a line end between the entries of each list. */
export interface Terms {
  readonly features: string;
  /** Each one's commonest form, to show to a person. */
  readonly words: string;
  readonly count: number;
  /** By language, the columns of the forms that were met in fitting, so that those need no stemming again. */
  readonly met: readonly { readonly forms: FormTable; readonly lists: FeatureLists['lists'] }[];
}

export function splitLines(list: string): string[] {
  return list === '' ? [] : list.split('\n');
}

const recentColumns = new Map<string, Map<string, number>>();
/** A classifier and its semantic kernel. */
const LISTS_REMEMBERED = 2;

/** Each feature's column. A thread classifies shard after shard with one model, so the last answers are kept. */
export function columnsOfTerms({ features }: Terms): ReadonlyMap<string, number> {
  const known = recentColumns.get(features);
  if (known) return known;
  if (recentColumns.size === LISTS_REMEMBERED) recentColumns.clear();
  const columns = new Map<string, number>();
  for (const feature of splitLines(features)) columns.set(feature, columns.size);
  recentColumns.set(features, columns);
  return columns;
}
