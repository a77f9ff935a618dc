import { rankBy } from '../math/grouping.ts';
import type { Evidence } from './evidence.ts';
import { nameWeights, TASTES } from './name-weights.ts';
import { chooseParts, type Draft, type Family, MOST_PARTS, PARTS } from './naming.ts';
import { type Panel, Reach } from './panels.ts';
import { fillSlots, shareAnIdea } from './slots.ts';
import { promotePhrases, type Weighted } from './weighting.ts';

/** What is left of a part's weight if all its documents have an earlier part too. */
const LEAST_NOVELTY = 0.3;
/** The share of a topic's documents that its parts must be in to need no heading, and to be its subject at all. */
const REACH = { enough: 2 / 3, least: 0.4 };
/** A part that fewer of a miscellany's documents have is no example of them. */
const LEAST_EXAMPLE = 0.04;
/** How much greater a share of a topic's documents than of its siblings' must have a label for it to tell them apart. */
const LEAST_CONTRAST = 0.15;

/** The names of one theme's topics. */
export function topicNames({ weights: theme, topics }: Family): Draft[] {
  const amongSiblings = ({ nominee, inside, insideTotal }: Evidence) => {
    const all = (theme.get(nominee.candidate) as Weighted).evidence;
    return (all.inside - inside) / Math.max(1, all.insideTotal - insideTotal);
  };
  const chosen = topics.map(({ weights, panel }) => {
    const distinctive = nameWeights(weights, TASTES.topic).map(({ evidence, weight }) => ({
      evidence,
      weight: (weight * evidence.coverage) / (evidence.coverage + amongSiblings(evidence)),
    }));
    const reach = new Reach(panel);
    return chooseParts(
      fillSlots(promotePhrases(distinctive), shareAnIdea, 2 * MOST_PARTS),
      ({ nominee }) => LEAST_NOVELTY + (1 - LEAST_NOVELTY) * reach.noveltyOf(nominee.candidate),
      ({ nominee }) => reach.add(nominee.candidate),
    );
  });
  return chosen.map((parts, topic) => {
    const { weights, panel } = topics[topic];
    const hasTwin = chosen.some((other) => other !== parts && areAlike(parts, other));
    return headed(hasTwin ? withContrast(parts, weights, (own) => own.coverage - amongSiblings(own)) : parts, panel);
  });
}

/** Whether two names would differ in one part at most. */
function areAlike(a: readonly Evidence[], b: readonly Evidence[]): boolean {
  const others = b.slice(0, PARTS).map(({ nominee }) => nominee.candidate);
  return a.slice(0, PARTS).filter(({ nominee }) => others.includes(nominee.candidate)).length >= PARTS - 1;
}

/** Brings forward the phrase that most sets a topic apart, even a numbered one in shorthand: "net, 3rd qtr, loss". */
function withContrast(
  parts: readonly Evidence[],
  weights: readonly Weighted[],
  contrastOf: (evidence: Evidence) => number,
): readonly Evidence[] {
  const phrases = weights
    .map(({ evidence }) => evidence)
    .filter(({ nominee: { terms, role, text } }) => terms.length > 1 && (role !== 'vague' || /^\d/.test(text)));
  const [best] = rankBy(phrases, contrastOf);
  if (!best || parts.slice(0, PARTS).some((part) => contrastOf(part) >= contrastOf(best))) return parts;
  if (contrastOf(best) < LEAST_CONTRAST) return parts;
  const others = parts.filter(({ nominee }) => !shareAnIdea(nominee, best.nominee));
  return others.toSpliced(others[0] === parts[0] ? 1 : 0, 0, best);
}

/** Parts that speak for too few of the documents become examples under a heading. */
function headed(parts: readonly Evidence[], panel: Panel): Draft {
  const reach = new Reach(panel);
  let [missed, missedByChance] = [1, 1];
  for (const { nominee, coverage, outside, outsideTotal } of parts.slice(0, PARTS)) {
    reach.add(nominee.candidate);
    missed = Math.min(missed, 1 - reach.share, 1 - coverage);
    missedByChance *= 1 - outside / (outsideTotal + 1);
  }
  // A long text has common words in passing, so only the reach beyond that of other texts counts.
  const share = 1 - missed / missedByChance;
  if (share >= REACH.enough) return { parts };
  const { sections, isLoose } = panel;
  if (share >= REACH.least && (isLoose || sections.length === 0)) return { parts };
  if (sections.length > 0) return { sections, parts };
  return { sections, parts: parts.filter(({ coverage }, rank) => rank === 0 || coverage >= LEAST_EXAMPLE) };
}
