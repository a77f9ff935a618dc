import { countValues, groupIndices } from '../math/grouping.ts';
import { stackRows } from '../math/sparse-layout.ts';
import { type SparseMatrix, selectRows } from '../math/sparse-matrix.ts';
import { FeatureCounter, type FeatureLists, renumberFeatures } from '../text/feature-counter.ts';
import { spellFeature } from '../text/features.ts';
import { type FormTable, lookUpForms, tabulateEveryForm, UNREAD } from '../text/form-table.ts';
import { formOf } from '../text/forms.ts';
import { type CustomWords, loadLanguage } from '../text/language.ts';
import { type CorpusLanguage, chooseLanguages } from '../text/language-choice.ts';
import type { Texts } from '../text/texts.ts';

/** How words become terms. Categories cross languages, so all of a corpus's languages share one set of columns. */
export interface Analysis {
  readonly languages: readonly CorpusLanguage[];
  readonly customWords: CustomWords;
}

/** The columns of a matrix, with a line end between the entries of each list. */
export interface Terms {
  readonly features: string;
  /** Each one's commonest form, to show to a person. */
  readonly words: string;
  readonly count: number;
  /** By language, the columns of the forms that were met in fitting, so that those need no stemming again. */
  readonly met: readonly { readonly forms: FormTable; readonly lists: FeatureLists['lists'] }[];
}

export interface TermCounts {
  /** The square roots of the counts. */
  readonly counts: SparseMatrix;
  /** For each document, an index into `Analysis.languages`. */
  readonly languages: Uint8Array;
}

export function frequencies(roots: SparseMatrix): SparseMatrix {
  return { ...roots, values: roots.values.map((root) => root * root) };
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

export async function countKnownTerms(texts: Texts, analysis: Analysis, terms: Terms): Promise<TermCounts> {
  const columns = columnsOfTerms(terms);
  const { counts, languages } = await count(texts, analysis, (feature) => columns.get(feature), terms);
  return { counts: { ...counts, columnCount: terms.count }, languages };
}

/** Counts every term, numbering new ones after the `known` ones. `termsOf` names the columns that are kept. */
export async function countAllTerms(texts: Texts, analysis: Analysis, known?: Terms) {
  const features = splitLines(known?.features ?? '');
  const columns = new Map(known && columnsOfTerms(known));
  const { counts, readers } = await count(texts, analysis, (feature) => {
    const column = columns.get(feature);
    if (column === undefined) columns.set(feature, features.push(feature) - 1);
    return column ?? features.length - 1;
  });

  const termsOf = (kept: readonly number[]): Terms => {
    const uses = countValues(texts.tokens, texts.forms.length);
    const [commonest, mostUses] = [new Uint32Array(features.length), new Uint32Array(features.length)];
    for (const { counter } of readers) {
      const { ofForm, lists } = counter.featureLists();
      for (let token = 0; token < ofForm.length; token++) {
        if (ofForm[token] === UNREAD) continue;
        // A form's first feature is its term, and any others are its parts.
        const column = (ofForm[token] < 0 ? lists[-ofForm[token]] : ofForm[token]) - 1;
        if (column < 0 || uses[token] <= mostUses[column]) continue;
        mostUses[column] = uses[token];
        commonest[column] = token;
      }
    }
    const wordOf = (column: number) =>
      mostUses[column] > 0 ? formOf(texts.forms, commonest[column]) : spellFeature(features[column]);
    const met = readers.map(({ counter }) => {
      const { ofForm, lists } = renumberFeatures({ ...counter.featureLists(), columnCount: features.length }, kept);
      return { forms: tabulateEveryForm(texts.forms, ofForm), lists };
    });
    return {
      features: kept.map((column) => features[column]).join('\n'),
      words: kept.map(wordOf).join('\n'),
      count: kept.length,
      met,
    };
  };
  return { counts: { ...counts, columnCount: features.length }, termsOf };
}

async function count(
  texts: Texts,
  analysis: Analysis,
  columnOf: (feature: string) => number | undefined,
  terms?: Terms,
) {
  const languages = await chooseLanguages(texts, analysis.languages);
  const readers: { counter: FeatureCounter; documents: number[] }[] = [];
  for (const [index, documents] of groupIndices(languages, analysis.languages.length).entries()) {
    const language = await loadLanguage(analysis.languages[index].code, analysis.customWords);
    const known = terms && {
      ofForm: lookUpForms(texts.forms, terms.met[index].forms),
      lists: terms.met[index].lists,
      columnCount: terms.count,
    };
    readers.push({ counter: new FeatureCounter(texts, language, columnOf, known), documents });
  }
  const parts = readers.map(({ counter, documents }) => counter.count(documents));
  if (parts.length === 1) return { counts: parts[0], languages, readers };
  const places = new Uint32Array(languages.length);
  for (const [place, document] of readers.flatMap(({ documents }) => documents).entries()) places[document] = place;
  return { counts: selectRows(stackRows(parts, 0), places), languages, readers };
}
