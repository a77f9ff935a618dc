import { sum } from '../math/grouping.ts';
import { roundTo } from '../math/rounding.ts';
import type { Candidates } from './candidates.ts';
import { type CandidateCounts, shortlistsOf } from './counting.ts';
import { weighEvidence } from './evidence.ts';
import { writeNames } from './house-style.ts';
import type { LabelOptions } from './methods.ts';
import { type Draft, sampledName } from './naming.ts';
import { fillSlots, type Overlap, oneContainsOther, sameWording, shareAnIdea } from './slots.ts';
import { themeName } from './theme-names.ts';
import { topicNames } from './topic-names.ts';
import { contrastiveWeights, keywordWeights, promotePhrases, twoStageWeights, type Weighted } from './weighting.ts';

export interface Label {
  readonly text: string;
  /** What its list is ordered by. */
  readonly score: number;
  /** How many of the cluster's distinct texts have it, and how many there are. */
  readonly inside: number;
  readonly inside_total: number;
  /** The same for the other texts of its language. */
  readonly outside: number;
  readonly outside_total: number;
  /** Of the keyword test; negative if it is rarer inside than outside. */
  readonly statistic: number;
  readonly log10_p: number;
  /** For a phrase, how strongly its words attract each other. */
  readonly association?: number;
}

/** How a cluster is described to a reader. */
export interface Labelling {
  readonly name: string;
  readonly labels: readonly Label[];
  readonly keywords: readonly Label[];
  readonly phrases: readonly Label[];
}

const LISTED = 15;

/** Ranks one language's candidates for each of its themes and topics, and names them. */
export function labelClusters(
  candidates: Candidates,
  counts: CandidateCounts,
  themeOfTopic: readonly number[],
  { keywordTest, weighting }: LabelOptions,
): { themes: Labelling[]; topics: Labelling[] } {
  const { families, ...shortlists } = shortlistsOf(candidates, themeOfTopic);
  const themeEvidence = families.map((family, theme) =>
    weighEvidence(shortlists.themes[theme], sum(family.map((topic) => counts.sizes[topic])), counts, keywordTest),
  );
  const topicEvidence = shortlists.topics.map((list, topic) =>
    weighEvidence(list, counts.sizes[topic], counts, keywordTest),
  );
  const themeWeights = themeEvidence.map(contrastiveWeights);
  const topicWeights = topicEvidence.map(contrastiveWeights);
  const contexts = themeWeights.map((all) => new Map(all.map((entry) => [entry.evidence.nominee.candidate, entry])));

  const topics = topicWeights.map((weights, topic) => ({ weights, panel: candidates.panels[topic] }));
  const themes = families.map((family, theme) => ({
    weights: contexts[theme],
    topics: family.map((topic) => topics[topic]),
  }));
  const drafts: Draft[] = [];
  for (const [theme, family] of families.entries()) {
    for (const [index, draft] of topicNames(themes[theme]).entries()) {
      const topic = family[index];
      drafts[topic] = counts.sizes[topic] > 0 ? draft : sampledName(candidates.topics[topic]);
    }
  }
  const themeDrafts = families.map((family, theme) =>
    family.some((topic) => counts.sizes[topic] > 0) ? themeName(themes[theme]) : sampledName(candidates.themes[theme]),
  );
  const labelWeights = topicWeights.map((own, topic) =>
    weighting === 'two-stage' ? twoStageWeights(own, contexts[themeOfTopic[topic]]) : own,
  );
  return {
    themes: writeNames(themeDrafts, candidates.style).map((name, theme) => describe(name, themeWeights[theme])),
    topics: writeNames(drafts, candidates.style).map((name, topic) => describe(name, labelWeights[topic])),
  };
}

function describe(name: string, weights: readonly Weighted[]): Labelling {
  const list = (entries: readonly Weighted[], overlap: Overlap) => fillSlots(entries, overlap, LISTED).map(toLabel);
  const found = weights.map(({ evidence }) => evidence);
  const words = found.filter(({ nominee }) => nominee.terms.length === 1);
  const phrases = found.filter(({ nominee }) => nominee.terms.length > 1);
  return {
    name,
    labels: list(promotePhrases(weights), shareAnIdea),
    keywords: list(keywordWeights(words), sameWording),
    phrases: list(
      phrases.map((evidence) => ({ evidence, weight: evidence.strength })),
      oneContainsOther,
    ),
  };
}

function toLabel({ evidence, weight }: Weighted): Label {
  const { text, association } = evidence.nominee;
  return {
    text,
    score: roundTo(weight, 3),
    inside: evidence.inside,
    inside_total: evidence.insideTotal,
    outside: evidence.outside,
    outside_total: evidence.outsideTotal,
    statistic: roundTo(evidence.statistic, 3),
    log10_p: roundTo(evidence.logP / Math.LN10, 3),
    ...(association !== undefined && { association: roundTo(association, 3) }),
  };
}
