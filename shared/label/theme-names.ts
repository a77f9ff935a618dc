import { sum } from '../math/grouping.ts';
import type { Evidence } from './evidence.ts';
import { nameWeights, preferring, TASTES } from './name-weights.ts';
import { chooseParts, type Draft, type Family, MOST_PARTS } from './naming.ts';
import { fillSlots, shareAnIdea } from './slots.ts';
import { promotePhrases } from './weighting.ts';

/** A theme's name is short. */
const MOST_TERMS = 2;

/** What the topics share comes first, and each part is chosen for the topics that those before it say least about. */
export function themeName({ weights, topics }: Family): Draft {
  const held = topics.map(
    (topic) => new Map(topic.weights.map(({ evidence }) => [evidence.nominee.candidate, evidence])),
  );
  const short = preferring(
    [...weights.values()],
    ({ nominee }) => topics.length === 1 || nominee.terms.length <= MOST_TERMS,
  );
  const shared = nameWeights(short, topics.length > 1 ? TASTES.theme : TASTES.topic).map(({ evidence, weight }) => ({
    evidence,
    weight: weight * breadthOf(evidence, held) ** (evidence.nominee.isSubject ? 0.6 : 1),
  }));
  const unsaid = topics.map(() => 1);
  const parts = chooseParts(
    fillSlots(promotePhrases(shared), shareAnIdea, 5 * MOST_PARTS),
    ({ nominee, inside }) =>
      sum(held.map((topic, i) => unsaid[i] * (topic.get(nominee.candidate)?.inside ?? 0))) / inside,
    ({ nominee }) => {
      for (const [i, topic] of held.entries()) unsaid[i] *= 1 - 0.9 * (topic.get(nominee.candidate)?.coverage ?? 0);
    },
  );
  return { parts };
}

/** How evenly a theme's topics have a label, beyond the rate outside the theme: 1 if alike, 1/n if one of n has it. */
function breadthOf(
  { nominee, outside, outsideTotal }: Evidence,
  topics: readonly ReadonlyMap<number, Evidence>[],
): number {
  const background = outside / Math.max(1, outsideTotal);
  const excess = topics.map((topic) => Math.max(0, (topic.get(nominee.candidate)?.coverage ?? 0) - background));
  return sum(excess) ** 2 / (topics.length * sum(excess.map((share) => share ** 2))) || 1 / topics.length;
}
