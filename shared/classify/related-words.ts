import { kMeans } from '../cluster/k-means.ts';
import { InputError } from '../errors.ts';
import { type DenseMatrix, rowOf, selectDenseRows, unitRows } from '../math/dense-matrix.ts';
import { groupIndices, range, rankBy } from '../math/grouping.ts';
import { highest } from '../math/leaders.ts';
import type { Random } from '../math/random.ts';
import { roundTo } from '../math/rounding.ts';
import { featuresOfWords } from '../text/features.ts';
import { loadLanguage } from '../text/language.ts';
import { tokensOf } from '../text/plain-words.ts';
import type { SemanticKernel } from './semantic-kernel.ts';
import { columnsOfTerms, splitLines } from './terms.ts';

export interface RelatedWord {
  readonly word: string;
  /** The cosine between the two words. */
  readonly similarity: number;
  /** How many of the kernel's documents have it. */
  readonly documents: number;
}

/** A rare word lies where its few documents do, so only the commonest are offered as answers. */
const WORDS_OFFERED = 5000;
const CLASSING = { rows: 3000, steps: 20 };

export async function relatedWords(kernel: SemanticKernel, word: string, count: number): Promise<RelatedWord[]> {
  const own = await termOf(kernel, word);
  const target = rowOf(directionsOf(kernel, [own]), 0);
  const offered = offeredTerms(kernel).filter((term) => term !== own);
  const directions = directionsOf(kernel, offered);
  const cosines = offered.map((_, row) => rowOf(directions, row).reduce((dot, value, i) => dot + value * target[i], 0));
  const words = splitLines(kernel.terms.words);
  return highest(cosines, count, 0).map((row) => ({
    word: words[offered[row]],
    similarity: roundTo(cosines[row], 3),
    documents: kernel.holders[offered[row]],
  }));
}

/** Groups the common words by k-means. The largest class comes first, and in each the commonest word. */
export function groupWords(kernel: SemanticKernel, count: number, random: Random): string[][] {
  const terms = offeredTerms(kernel);
  const classes = kMeans(directionsOf(kernel, terms), count, CLASSING, random);
  const words = splitLines(kernel.terms.words);
  return rankBy(groupIndices(classes.assignment, classes.count), ({ length }) => length).map((members) =>
    members.map((row) => words[terms[row]]),
  );
}

function offeredTerms({ vectors }: SemanticKernel): number[] {
  return range(Math.min(WORDS_OFFERED, vectors.rowCount));
}

function directionsOf({ vectors }: SemanticKernel, terms: readonly number[]): DenseMatrix {
  return unitRows(selectDenseRows(vectors, terms), 0, vectors.columnCount);
}

async function termOf({ analysis, terms }: SemanticKernel, word: string): Promise<number> {
  if (/\s/.test(word.trim())) throw new InputError(`Give one word, not "${word}".`);
  for (const { code } of analysis.languages) {
    const [feature] = featuresOfWords(tokensOf(word), await loadLanguage(code, analysis.customWords));
    const term = columnsOfTerms(terms).get(feature);
    if (term !== undefined) return term;
  }
  throw new InputError(`The semantic kernel lacks "${word}": it has no stop words, numbers or very rare words.`);
}
