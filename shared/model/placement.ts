import { withArena } from '../math/arena.ts';
import { groupIndices, range, rankBy } from '../math/grouping.ts';
import { Leaders } from '../math/leaders.ts';
import { loadLanguage } from '../text/language.ts';
import { chooseLanguages } from '../text/language-choice.ts';
import { countTexts, type Texts } from '../text/texts.ts';
import { vectorize } from '../text/vectorizer.ts';
import { applyRule, type Verdict } from './assignment-rule.ts';
import type { Model } from './model.ts';

export const NO_TOPIC = -1;
export const RUNNERS_UP = 2;
const LEAST_RUNNER_UP_SCORE = 0.01;
const LEAST_MEMBERSHIP = 0.0005;

/** Where documents belong, as parallel arrays. */
export interface Placements {
  /** Indices into `Model.languages`. */
  readonly languages: Uint8Array;
  /** Indices into `Model.topics`, or `NO_TOPIC` for an outlier or a document with no word that the model knows. */
  readonly topics: Int32Array;
  /** How sure the likeliest topic is, up to 1; 0 if the model knows none of the document's words. */
  readonly scores: Float64Array;
  /** `RUNNERS_UP` slots a document: its next likeliest topics, padded with `NO_TOPIC`. */
  readonly runnersUp: { readonly topics: Int32Array; readonly scores: Float64Array };
  /** 1 where the likeliest topic is one that the user hides, which leaves the document without one. */
  readonly hidden: Uint8Array;
  /** Orders a topic's documents by how well they stand for it. */
  readonly typicality: Float32Array;
  /** By document, greatest first. Empty unless a soft algorithm made the model. */
  readonly memberships: ReadonlyMap<number, readonly Membership[]>;
}

interface Membership {
  readonly topic: number;
  readonly share: number;
}

/** The one function that gives documents their topics. It takes texts without the model's boilerplate. */
export async function placeDocuments(texts: Texts, model: Model, minScore = 0): Promise<Placements> {
  const count = countTexts(texts);
  const languages = await chooseLanguages(texts, model.languages);
  const topics = new Int32Array(count).fill(NO_TOPIC);
  const scores = new Float64Array(count);
  const runnersUp = {
    topics: new Int32Array(count * RUNNERS_UP).fill(NO_TOPIC),
    scores: new Float64Array(count * RUNNERS_UP),
  };
  const hidden = new Uint8Array(count);
  const typicality = new Float32Array(count);
  const memberships = new Map<number, Membership[]>();
  for (const [index, documents] of groupIndices(languages, model.languages.length).entries()) {
    if (documents.length === 0) continue;
    const { code, customWords, vocabulary, rule, topics: topicOfCluster } = model.languages[index];
    const language = await loadLanguage(code, customWords);
    const isShown = Array.from(topicOfCluster, (topic) => !model.topics[topic].isHidden);
    const take = (row: number, verdict: Verdict) => {
      const document = documents[row];
      scores[document] = roundScore(verdict.chances[verdict.cluster]);
      const isOutlier = verdict.isOutlier || scores[document] < minScore;
      hidden[document] = Number(!isShown[verdict.cluster]);
      if (!isOutlier && !hidden[document]) topics[document] = topicOfCluster[verdict.cluster];
      typicality[document] = verdict.typicality;
      const { chances } = verdict;
      const others = new Leaders(RUNNERS_UP, LEAST_RUNNER_UP_SCORE);
      for (let other = 0; other < chances.length; other++) {
        if (chances[other] > 0 && (isOutlier || other !== verdict.cluster) && isShown[other])
          others.offer(other, chances[other]);
      }
      for (let rank = 0; rank < others.items.length; rank++) {
        runnersUp.topics[document * RUNNERS_UP + rank] = topicOfCluster[others.items[rank]];
        runnersUp.scores[document * RUNNERS_UP + rank] = roundScore(others.scores[rank]);
      }
      if (rule.kind === 'two-pass' && rule.isSoft) memberships.set(document, sharesOf(verdict.chances, topicOfCluster));
    };
    const weigh = () => vectorize(texts, documents, language, vocabulary);
    if (rule.kind === 'bottleneck') withArena(() => applyRule(weigh(), rule, take));
    else (await import('./two-pass-rule.ts')).applyTwoPassRule(withArena(weigh), rule, take);
  }
  return { languages, topics, scores, runnersUp, hidden, typicality, memberships };
}

function roundScore(chance: number): number {
  return Math.max(1, Math.round(chance * 1000)) / 1000;
}

function sharesOf(chances: Float32Array, topicOfCluster: Uint32Array): Membership[] {
  const clusters = range(chances.length).filter((cluster) => chances[cluster] >= LEAST_MEMBERSHIP);
  return rankBy(clusters, (cluster) => chances[cluster]).map((cluster) => ({
    topic: topicOfCluster[cluster],
    share: roundScore(chances[cluster]),
  }));
}
