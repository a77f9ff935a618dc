import type { Nominee } from './candidates.ts';
import type { Evidence } from './evidence.ts';
import type { Panel } from './panels.ts';
import { isNounLike } from './roles.ts';
import type { Weighted } from './weighting.ts';

/** A theme and its topics, as names are made from them. */
export interface Family {
  /** By candidate. */
  readonly weights: ReadonlyMap<number, Weighted>;
  readonly topics: readonly { readonly weights: readonly Weighted[]; readonly panel: Panel }[];
}

/** A name before it is written out. */
export interface Draft {
  /** The headings of the sections that hold its documents, or none at all for a miscellany. */
  readonly sections?: readonly string[];
  /** The best first. Those after the first `PARTS` are for where two names would be the same. */
  readonly parts: readonly Pick<Evidence, 'nominee'>[];
}

export const PARTS = 3;
export const MOST_PARTS = 6;
/** A label with less than this share of the first one's weight adds nothing to a name, unless many documents have it. */
const LEAST_WEIGHT = 0.05;
const ENOUGH_COVERAGE = 0.08;

/** With no documents there are no counts to go by, so the name is the nouns that most marked the cluster's sample. */
export function sampledName(nominees: readonly Nominee[]): Draft {
  const nouns = nominees.filter(({ role }) => isNounLike(role));
  return { parts: nouns.slice(0, MOST_PARTS).map((nominee) => ({ nominee })) };
}

/** Takes parts one by one, by their weight times their novelty from 0 to 1. They are offered weightiest first. */
export function chooseParts(
  offered: readonly Weighted[],
  noveltyOf: (evidence: Evidence) => number,
  take: (evidence: Evidence) => void,
): Evidence[] {
  const open = [...offered];
  const parts: Weighted[] = [];
  while (parts.length < MOST_PARTS && open.length > 0) {
    let [bestIndex, bestWorth] = [0, 0];
    for (let index = 0; index < open.length && open[index].weight > bestWorth; index++) {
      const worth = open[index].weight * noveltyOf(open[index].evidence);
      if (worth > bestWorth) [bestIndex, bestWorth] = [index, worth];
    }
    const [best] = open.splice(bestIndex, 1);
    take(best.evidence);
    parts.push(best);
  }
  return parts
    .filter(({ evidence, weight }) => weight >= LEAST_WEIGHT * parts[0].weight || evidence.coverage >= ENOUGH_COVERAGE)
    .map(({ evidence }) => evidence);
}
