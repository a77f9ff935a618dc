import { beside, withArena } from '../math/arena.ts';
import { countValues } from '../math/grouping.ts';
import { IntegerList } from '../math/integer-list.ts';
import { sparse } from '../math/kernels.ts';
import { filledMatrix, type SparseMatrix } from '../math/sparse-matrix.ts';
import { featuresOfToken } from './features.ts';
import { isLargeSample, NO_VALUE, UNREAD } from './form-table.ts';
import { kernels, textsRecord } from './kernels.ts';
import type { Language } from './language.ts';
import { longestText, type Texts } from './texts.ts';

/** The columns that each form counts in. Columns are numbered from 1 here, which leaves 0 for a form with none. */
export interface FeatureLists {
  /** A form's only column; or, negated, the place in `lists` of its several; or `UNREAD`. */
  readonly ofForm: Int32Array;
  /** Lists of columns, each ending in 0. The first is empty. */
  readonly lists: Uint32Array;
  readonly columnCount: number;
}

/** In a longer document, the few forms that a large sample hardly had could not change what it is about. */
const MOST_TOKENS_ANALYSED = 100;

/** The entry of `ofForm` for the given columns, which are numbered from 0, or are −1 to be left out. */
function enter(columns: readonly number[], lists: IntegerList): number {
  if (columns.length <= 1) return columns.length === 0 ? NO_VALUE : columns[0] + 1;
  const place = lists.length;
  for (const column of columns) if (column >= 0) lists.push(column + 1);
  if (lists.length === place) return NO_VALUE;
  lists.push(0);
  return -place;
}

/** Keeps the given columns, numbered in the order given. */
export function renumberFeatures(source: FeatureLists, kept: readonly number[]): FeatureLists {
  const renumbered = new Int32Array(source.columnCount + 1).fill(-1);
  for (let i = 0; i < kept.length; i++) renumbered[kept[i] + 1] = i;
  const lists = new IntegerList();
  lists.push(0);
  const ofForm = source.ofForm.slice();
  for (let token = 0; token < ofForm.length; token++) {
    const entry = ofForm[token];
    if (entry >= 0) ofForm[token] = renumbered[entry] + 1;
    else if (entry !== UNREAD) {
      const columns: number[] = [];
      for (let at = -entry; source.lists[at] !== 0; at++) columns.push(renumbered[source.lists[at]]);
      ofForm[token] = enter(columns, lists);
    }
  }
  return { ofForm, lists: lists.view(), columnCount: kept.length };
}

/** Counts the features of documents, analysing each unread form when it is first met. */
export class FeatureCounter {
  readonly #texts: Texts;
  readonly #language: Language;
  readonly #columnOf: (feature: string) => number | undefined;
  readonly #featuresOf: typeof featuresOfToken;
  readonly #ofForm: Int32Array;
  readonly #lists = new IntegerList();
  #columnCount: number;

  /** Changes `known`. Without it, every form is unread. */
  constructor(
    texts: Texts,
    language: Language,
    columnOf: (feature: string) => number | undefined,
    { known, featuresOf = featuresOfToken }: { known?: FeatureLists; featuresOf?: typeof featuresOfToken } = {},
  ) {
    const { lists = new Uint32Array(1), columnCount = 0 } = known ?? {};
    this.#texts = texts;
    this.#language = language;
    this.#columnOf = columnOf;
    this.#featuresOf = featuresOf;
    this.#ofForm = known?.ofForm ?? new Int32Array(texts.forms.length).fill(UNREAD);
    this.#columnCount = columnCount;
    this.#lists.reserve(lists.length);
    this.#lists.items.set(lists);
    this.#lists.length = lists.length;
  }

  featureLists(): FeatureLists {
    return { ofForm: this.#ofForm, lists: this.#lists.view(), columnCount: this.#columnCount };
  }

  /** Counts the documents that a model is fitted on. Half of a large sample's forms occur once, and most are spared. */
  countSample(documents: readonly number[]): SparseMatrix {
    if (!isLargeSample(this.#texts, documents)) return this.count(documents);
    const uses = countValues(this.#texts.tokens, this.#ofForm.length);
    for (const token of this.#unreadIn(documents)) if (uses[token] > 1) this.#analyse(token);
    return this.count(documents, true);
  }

  /**
   * A row per document, of the square roots of its counts: a word's tenth use says less than its first. Its cells are
   * in the order of the text, so that sums over a row do not depend on the shard. If `isSparing`, a long document
   * counts only the forms that were already known.
   */
  count(documents: readonly number[], isSparing = false): SparseMatrix {
    const mostTokens = isSparing ? MOST_TOKENS_ANALYSED : 2 ** 30;
    const { offsets } = this.#texts;
    const lengthOf = (document: number) => offsets[document + 1] - offsets[document];
    return beside(this.#texts.tokens, (arena) => {
      const [texts, chosen] = [textsRecord(arena.hold(this.#texts)), arena.copy(new Uint32Array(documents))];
      const known = arena.copy(this.#ofForm);
      const analysed = documents.filter((document) => lengthOf(document) <= mostTokens);
      for (const token of this.#unreadIn(analysed)) this.#analyse(token);

      const { ofForm, lists, columnCount } = this.featureLists();
      const scratch = [arena.integers(columnCount + 1), arena.blank(Uint32Array, longestText(this.#texts))];
      // Few texts have more features than tokens.
      for (
        let mostCells = documents.reduce((total, document) => total + lengthOf(document), columnCount);
        ;
        mostCells *= 2
      ) {
        let fits = false;
        const counts = filledMatrix(arena, { rowCount: chosen.length, columnCount }, mostCells, (out) => {
          fits =
            kernels.countFeatures(
              texts,
              chosen,
              [ofForm, known, mostTokens, lists],
              ...scratch,
              sparse(out),
              mostCells,
            ) !== 0;
        });
        if (fits) return counts;
      }
    });
  }

  #unreadIn(documents: readonly number[]): Uint32Array {
    return withArena((arena) => {
      const listed = arena.blank(Uint32Array, this.#ofForm.length);
      const [texts, chosen] = [textsRecord(this.#texts), new Uint32Array(documents)];
      return listed.subarray(0, kernels.listUnread(texts, chosen, chosen.length, arena.copy(this.#ofForm), listed));
    });
  }

  #analyse(token: number): void {
    const columns: number[] = [];
    for (const feature of this.#featuresOf(this.#texts.forms, token, this.#language)) {
      const column = this.#columnOf(feature) ?? -1;
      if (column >= this.#columnCount) this.#columnCount = column + 1;
      columns.push(column);
    }
    this.#ofForm[token] = enter(columns, this.#lists);
  }
}
