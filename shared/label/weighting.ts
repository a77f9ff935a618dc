import type { Evidence } from './evidence.ts';
import { ROLE_WEIGHTS } from './roles.ts';

export interface Weighted {
  readonly evidence: Evidence;
  readonly weight: number;
}

/** The part of a topic's label weight that comes from the first pass. */
const CONTEXT_SHARE = 0.3;
/** A phrase says more than a word, though fewer documents have it. */
const PHRASE_WEIGHT = 1.4;
/** An editor files a text under its field first, though the text itself seldom names it. */
export const SUBJECT_WEIGHT = 3;

/** A phrase stands for one of its words if it is in this share of the documents that have the word. */
const SHARE_TO_STAND_FOR = 0.6;
/** Orders what no test tells apart, such as the words of a tiny cluster. */
const COVERAGE_WEIGHT = 1e-3;

/** Keeps the test's order where documents show no cohesion at all. */
const LEAST_COHESION = 0.01;

/** Keywords stay distinctive: they take nothing from the first pass, and no word class is preferred. */
export function keywordWeights(words: readonly Evidence[]): Weighted[] {
  return words.map((evidence) => ({
    evidence,
    weight: evidence.strength * Math.max(LEAST_COHESION, evidence.nominee.cohesion ?? 0) ** 2,
  }));
}

/** How well a nominee would read as a label, whatever its statistics. */
function appeal({ nominee, emphasis }: Evidence): number {
  return (
    ROLE_WEIGHTS[nominee.role] *
    (nominee.terms.length > 1 ? PHRASE_WEIGHT : 1) *
    (nominee.isSubject ? SUBJECT_WEIGHT : 1) *
    emphasis
  );
}

/** Ordinary weighting: the cluster against all other documents, its siblings among them. The best has weight 1. */
export function contrastiveWeights(cluster: readonly Evidence[]): Weighted[] {
  const raw = cluster.map((evidence) => (evidence.strength + COVERAGE_WEIGHT * evidence.coverage) * appeal(evidence));
  const best = raw.reduce((a, b) => Math.max(a, b), 0);
  return cluster.map((evidence, index) => ({ evidence, weight: raw[index] / best }));
}

/** Adds to a topic's own weights those of its theme, as far as the topic shares in what they are for. */
export function twoStageWeights(own: readonly Weighted[], theme: ReadonlyMap<number, Weighted>): Weighted[] {
  return own.map(({ evidence, weight }) => {
    const first = theme.get(evidence.nominee.candidate) as Weighted;
    const context = first.weight * Math.min(1, evidence.coverage / first.evidence.coverage) ** 2;
    return { evidence, weight: (1 - CONTEXT_SHARE) * weight + CONTEXT_SHARE * context };
  });
}

/** Gives a phrase the weight of any word that it stands for, so that "Tony Blair" takes the slot of "Blair". */
export function promotePhrases(entries: readonly Weighted[]): Weighted[] {
  const words = new Map<string, Weighted>();
  for (const entry of entries) {
    if (entry.evidence.nominee.terms.length === 1) words.set(entry.evidence.nominee.terms[0], entry);
  }
  return entries.map(({ evidence, weight }) => {
    const { terms, role } = evidence.nominee;
    let promoted = weight;
    for (const term of terms.length > 1 && role !== 'vague' ? terms : []) {
      const word = words.get(term);
      const share = word ? evidence.inside / word.evidence.inside : 0;
      // Of two phrases that stand for a word, the commoner comes first.
      if (word && share >= SHARE_TO_STAND_FOR) promoted = Math.max(promoted, word.weight * (1 + share / 100));
    }
    return { evidence, weight: promoted };
  });
}
