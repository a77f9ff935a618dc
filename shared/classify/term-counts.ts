import { groupIndices } from '../math/grouping.ts';
import { joinCells, stackRows } from '../math/sparse-layout.ts';
import { type SparseMatrix, selectRows } from '../math/sparse-matrix.ts';
import { FeatureCounter, renumberFeatures } from '../text/feature-counter.ts';
import { lookUpForms, tabulateEveryForm } from '../text/form-table.ts';
import { type CustomWords, loadLanguage } from '../text/language.ts';
import { type CorpusLanguage, chooseLanguages } from '../text/language-choice.ts';
import type { Texts } from '../text/texts.ts';
import { featuresOfAnyWord, featuresOfNegatedWord, negatedWords } from './minor-terms.ts';
import { type Counters, spellerOf } from './term-spellings.ts';
import { columnsOfTerms, splitLines, type Terms } from './terms.ts';

/** How words become terms. Categories cross languages, so all of a corpus's languages share one set of columns. */
export interface Analysis {
  readonly languages: readonly CorpusLanguage[];
  readonly customWords: CustomWords;
  /** Whether stop words, numbers and negated words count too. */
  readonly countsMinorTerms?: boolean;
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

  const termsOf = (kept: readonly number[]): Terms => ({
    features: kept.map((column) => features[column]).join('\n'),
    words: kept.map(spellerOf(texts, readers, features)).join('\n'),
    count: kept.length,
    met: readers.map(({ words }) => {
      const { ofForm, lists } = renumberFeatures({ ...words.featureLists(), columnCount: features.length }, kept);
      return { forms: tabulateEveryForm(texts.forms, ofForm), lists };
    }),
  });
  return { counts: { ...counts, columnCount: features.length }, features, termsOf };
}

async function count(
  texts: Texts,
  analysis: Analysis,
  columnOf: (feature: string) => number | undefined,
  terms?: Terms,
) {
  const languages = await chooseLanguages(texts, analysis.languages);
  const groups = groupIndices(languages, analysis.languages.length);
  const readers: Counters[] = [];
  for (const [index, { code }] of analysis.languages.entries()) {
    const language = await loadLanguage(code, analysis.customWords);
    const known = terms && {
      ofForm: lookUpForms(texts.forms, terms.met[index].forms),
      lists: terms.met[index].lists,
      columnCount: terms.count,
    };
    const featuresOf = analysis.countsMinorTerms ? featuresOfAnyWord : undefined;
    const negated = analysis.countsMinorTerms && language.negation ? negatedWords(texts, language) : undefined;
    readers.push({
      language,
      words: new FeatureCounter(texts, language, columnOf, { known, featuresOf }),
      negated: negated && new FeatureCounter(negated, language, columnOf, { featuresOf: featuresOfNegatedWord }),
    });
  }
  const parts = readers.map(({ words, negated }, index) =>
    negated ? joinCells(words.count(groups[index]), negated.count(groups[index])) : words.count(groups[index]),
  );
  if (parts.length === 1) return { counts: parts[0], languages, readers };
  const places = new Uint32Array(languages.length);
  for (const [place, document] of groups.flat().entries()) places[document] = place;
  return { counts: selectRows(stackRows(parts, 0), places), languages, readers };
}
