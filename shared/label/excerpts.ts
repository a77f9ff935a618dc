import type { Arena } from '../math/arena.ts';
import { groupIndices, range, sum } from '../math/grouping.ts';
import type { Forms } from '../text/forms.ts';
import type { Language } from '../text/language.ts';
import { SENTENCE_BREAK, TITLE_MARK } from '../text/texts.ts';
import type { ClusteredTexts } from './clustered.ts';
import { TermTable } from './term-table.ts';

/** The documents from `first` up to `end`. */
export interface Span {
  readonly first: number;
  readonly end: number;
}

/** The openings of some of each topic's documents, in an order that makes every theme and topic one span. */
export interface Excerpts {
  readonly language: Language;
  readonly forms: Forms;
  readonly table: TermTable;
  /** Has a break before the first document and after each, so a word's neighbours can be read without a check. */
  readonly tokens: Uint32Array;
  /** Each token's id in `table`. */
  readonly ids: Int32Array;
  /** 1 for the tokens of titles. */
  readonly inTitle: Uint8Array;
  /** The share of the tokens that are in titles. */
  readonly titleShare: number;
  readonly offsets: Uint32Array;
  readonly themes: readonly Span[];
  readonly topics: readonly Span[];
}

// What marks a topic shows in a few hundred documents, and early in them. Exact counts come later.
const TOKENS_OF_DOCUMENT = 500;
const TOKENS_OF_TOPIC = 100_000;
const TOKENS_OF_ALL = 1_000_000;
const LEAST_DOCUMENTS = 60;

/** Takes each topic's first documents, so the texts should come in random order. */
export function takeExcerpts({ texts, language, topics, themeOfTopic }: ClusteredTexts, arena: Arena): Excerpts {
  const lengthOf = (document: number) =>
    Math.min(texts.offsets[document + 1] - texts.offsets[document], TOKENS_OF_DOCUMENT);
  const budget = Math.min(TOKENS_OF_TOPIC, TOKENS_OF_ALL / themeOfTopic.length);
  const members = groupIndices(topics, themeOfTopic.length);

  const documents: number[] = [];
  const topicSpans: Span[] = [];
  const themeSpans = groupIndices(themeOfTopic, Math.max(...themeOfTopic) + 1).map((siblings) => {
    const themeStart = documents.length;
    for (const topic of siblings) {
      const first = documents.length;
      let spent = 0;
      for (const document of members[topic]) {
        if (spent >= budget && documents.length - first >= LEAST_DOCUMENTS) break;
        documents.push(document);
        spent += lengthOf(document);
      }
      topicSpans[topic] = { first, end: documents.length };
    }
    return { first: themeStart, end: documents.length };
  });

  const tokens = arena.blank(Uint32Array, 1 + documents.length + sum(documents.map(lengthOf)));
  tokens[0] = SENTENCE_BREAK;
  const inTitle = new Uint8Array(tokens.length);
  const offsets = new Uint32Array(documents.length + 1).fill(1);
  let titleTokens = 0;
  for (const index of range(documents.length)) {
    const start = texts.offsets[documents[index]];
    const excerpt = texts.tokens.subarray(start, start + lengthOf(documents[index]));
    const at = offsets[index];
    tokens.set(excerpt, at);
    tokens[at + excerpt.length] = SENTENCE_BREAK;
    const titleLength = excerpt[0] === TITLE_MARK ? Math.max(0, excerpt.indexOf(TITLE_MARK, 1)) : 0;
    inTitle.fill(1, at, at + titleLength);
    titleTokens += titleLength;
    offsets[index + 1] = at + excerpt.length + 1;
  }
  const table = new TermTable(language);
  const ids = table.read(texts.forms, tokens);
  return {
    language,
    forms: texts.forms,
    table,
    tokens,
    ids,
    inTitle,
    titleShare: titleTokens / tokens.length,
    offsets,
    themes: themeSpans,
    topics: topicSpans,
  };
}
