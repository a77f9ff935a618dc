import type { Arena } from '../math/arena.ts';
import { indicesWhere } from '../math/grouping.ts';
import { PairIndex } from '../math/pair-index.ts';
import { type FormTable, NO_VALUE, tabulateForms, UNREAD } from '../text/form-table.ts';
import { wordSet } from '../text/language.ts';
import { FIRST_WORD } from '../text/texts.ts';
import { ASSOCIATIONS } from './association.ts';
import { banOf } from './bans.ts';
import type { ClusteredTexts } from './clustered.ts';
import { cohesionOf } from './cohesion.ts';
import { Concordance } from './concordance.ts';
import { Bigrams, type Construction, growths, LONGEST_PHRASE } from './constructions.ts';
import { type Span, takeExcerpts } from './excerpts.ts';
import { type HouseStyle, houseStyle } from './house-style.ts';
import type { LabelOptions } from './methods.ts';
import { type Panel, takePanels } from './panels.ts';
import { NO_WORD, type TermTable } from './term-table.ts';
import { type Wording, wordsmith } from './wording.ts';

/** A keyword or phrase that may label a cluster, worded as that cluster's documents have it. */
export interface Nominee extends Wording {
  readonly candidate: number;
  /** Without connectors. */
  readonly terms: readonly string[];
  /** For a phrase, how strongly the pair that it grew from holds together. */
  readonly association?: number;
  /** For a keyword, how far it shares documents with the cluster's other keywords. */
  readonly cohesion?: number;
}

/** What is to be counted, as a trie whose nodes are the candidates. Node 0 is the root. */
export interface Candidates {
  /** The key of each of the sample's forms. */
  readonly forms: FormTable;
  /** Terms and connectors, from 1. */
  readonly keys: readonly string[];
  /** Two numbers for each node after the root: its parent, and the key that leads from there. */
  readonly links: Uint32Array;
  readonly themes: readonly (readonly Nominee[])[];
  readonly topics: readonly (readonly Nominee[])[];
  /** By topic. */
  readonly panels: readonly Panel[];
  readonly style: HouseStyle;
}

const KEYWORDS = { tried: 56, kept: 32 };
const PHRASES = { tried: 60, kept: 16 };
/** A field's own name is seldom among its most telling words, so it is sought further down. */
const SUBJECTS = { tried: 150, kept: 4 };
const PLACES_READ = 30;

/** Picks the keywords that mark each theme and topic, and extends them to phrases. The arena's scope must last. */
export async function nominateCandidates(
  clustered: ClusteredTexts,
  options: LabelOptions,
  arena: Arena,
): Promise<Candidates> {
  const excerpts = takeExcerpts(clustered, arena);
  const { ids, table, offsets, language } = excerpts;
  const spans = [...excerpts.themes, ...excerpts.topics];
  const terms = new Concordance(ids, table.size, offsets, arena);
  const marked = spans.map((span) => terms.marksOf(span, SUBJECTS.tried));
  const keywords = marked.map((marks) => marks.slice(0, KEYWORDS.tried));
  const subjects = new Set(
    [...wordSet(language.profile.subjectWords)].map((word) => table.idOf(language.termOf(word))),
  );
  const isKeyword = new Uint8Array(table.size);
  for (const marks of keywords) for (const term of marks) isKeyword[term] = 1;
  const bigrams = new Bigrams(excerpts, terms.frequencies, isKeyword, arena);
  const isBanned = await banOf(language, options);
  const word = await wordsmith(excerpts, terms, isBanned);
  const trie = new TrieBuilder();

  const nominate = (
    construction: Construction,
    measures: Pick<Nominee, 'association' | 'cohesion'>,
  ): Nominee | undefined => {
    const wording = word(construction);
    if (!wording) return undefined;
    const [place] = construction.places;
    const path = [...ids.subarray(place, place + construction.length)];
    return {
      text: wording.text,
      role: wording.role,
      isSubject: wording.isSubject,
      stock: wording.stock,
      candidate: trie.add(path.map((id) => table.keyOf(id))),
      terms: path.filter((id) => id > NO_WORD).map((id) => table.keyOf(id)),
      association: measures.association,
      cohesion: measures.cohesion,
    };
  };
  const nominatePhrase = (pair: number, span: Span): Nominee | undefined => {
    const places = bigrams.concordance.placesOf(pair, span, PLACES_READ);
    const { measure, least } = ASSOCIATIONS[options.association];
    const association = measure(bigrams.tableAt(places[0]));
    if (places.length < 2 || association < least) return undefined;
    const grown = growths({ places, length: bigrams.lengthAt(places[0]) }, ids);
    for (const construction of grown.filter(({ length }) => length <= LONGEST_PHRASE)) {
      const nominee = nominate(construction, { association });
      if (nominee) return nominee;
    }
    return undefined;
  };

  const nominateFor = (span: Span, cluster: number): Nominee[] => {
    const cohesion = cohesionOf(keywords[cluster], terms);
    const nominateKeyword = (term: number, rank?: number) =>
      nominate(
        { places: terms.placesOf(term, span, PLACES_READ), length: 1 },
        { cohesion: rank === undefined ? undefined : cohesion[rank] },
      );
    const pairs = bigrams.concordance.marksOf(span, PHRASES.tried);
    return [
      ...firstNominees(keywords[cluster], KEYWORDS.kept, nominateKeyword),
      ...firstNominees(
        marked[cluster].slice(KEYWORDS.kept).filter((term) => subjects.has(term)),
        SUBJECTS.kept,
        (term) => nominateKeyword(term),
      ),
      ...firstNominees(pairs, PHRASES.kept, (pair) => nominatePhrase(pair, span)),
    ];
  };

  // A theme with one topic has that topic's span, and its nominees.
  const done = new Map<string, Nominee[]>();
  const nominees = spans.map((span, cluster) => {
    const key = `${span.first} ${span.end}`;
    const found = done.get(key) ?? nominateFor(span, cluster);
    done.set(key, found);
    return found;
  });
  return {
    ...trie.finish(clustered, table),
    themes: nominees.slice(0, excerpts.themes.length),
    topics: nominees.slice(excerpts.themes.length),
    panels: takePanels(excerpts, terms, nominees, clustered.themeOfTopic),
    style: houseStyle(language, isBanned),
  };
}

function firstNominees(
  items: number[],
  most: number,
  nominate: (item: number, rank: number) => Nominee | undefined,
): Nominee[] {
  const found = new Map<number, Nominee>();
  for (let i = 0; i < items.length && found.size < most; i++) {
    const nominee = nominate(items[i], i);
    if (nominee && !found.has(nominee.candidate)) found.set(nominee.candidate, nominee);
  }
  return [...found.values()];
}

class TrieBuilder {
  readonly #keys = new Map([['', 0]]);
  readonly #nodes = new PairIndex();
  readonly #links: number[] = [];

  /** Returns the node at the end of a path. */
  add(path: readonly string[]): number {
    let node = 0;
    for (const key of path) {
      const id = this.#keys.get(key) ?? this.#keys.size;
      this.#keys.set(key, id);
      const child = this.#nodes.add(node, id) + 1;
      if (2 * child > this.#links.length) this.#links.push(node, id);
      node = child;
    }
    return node;
  }

  finish({ texts, topics }: ClusteredTexts, table: TermTable): Pick<Candidates, 'forms' | 'keys' | 'links'> {
    const numberOfId = new Map([...this.#keys].map(([key, number]) => [table.idOf(key), number]));
    const numbers = new Int32Array(texts.forms.length);
    for (let token = FIRST_WORD; token < numbers.length; token++) {
      const id = table.idOfForm(token);
      numbers[token] = id === undefined ? UNREAD : (numberOfId.get(id) ?? NO_VALUE);
    }
    const clustered = indicesWhere(topics.length, (document) => topics[document] >= 0);
    const forms = tabulateForms(texts, clustered, numbers);
    return { forms, keys: [...this.#keys.keys()], links: Uint32Array.from(this.#links) };
  }
}
