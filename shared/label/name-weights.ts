import type { Evidence } from './evidence.ts';
import { isNounLike, ROLE_WEIGHTS } from './roles.ts';
import { SUBJECT_WEIGHT, type Weighted } from './weighting.ts';

/** What a kind of name makes of proper names and of the names of fields, as factors. */
interface Taste {
  readonly name: number;
  readonly subject: number;
}

export const TASTES = { topic: { name: 1, subject: 1.6 }, theme: { name: 0.7, subject: 3 } };

const COVERAGE_EXPONENT = 0.4;
/** A label must be in this many documents for each that has the commonest noun. */
const LEAST_RELATIVE_COVERAGE = 0.1;
/** A proper name says nothing of the documents that lack it, so it must be in this share of them. */
const LEAST_COVERAGE_OF_NAME = 0.04;
/** A label with more of its uses in stock text is taken only where there is no other. */
const MOST_STOCK = 0.85;
/** Keeps an order among labels that are all stock text. */
const LEAST_FRESHNESS = 0.05;

/** A name speaks for all of a cluster's documents, so it takes the nouns that many of them use in their own words. */
export function nameWeights(cluster: readonly Weighted[], taste: Taste): Weighted[] {
  const allNouns = preferring(cluster, ({ strength, nominee }) => strength > 0 && isNounLike(nominee.role));
  const nouns = preferring(allNouns, ({ nominee }) => nominee.stock <= MOST_STOCK);
  const most = nouns.reduce((best, { evidence }) => Math.max(best, evidence.inside), 0);
  const common = preferring(
    nouns,
    ({ inside, coverage, nominee }) =>
      inside >= Math.max(2, LEAST_RELATIVE_COVERAGE * most) &&
      (nominee.role !== 'name' || coverage >= LEAST_COVERAGE_OF_NAME),
  );
  return preferring(common, (evidence) => !isClipped(evidence, common)).map(({ evidence, weight }) => {
    const { role, isSubject, stock } = evidence.nominee;
    const kind = isSubject ? taste.subject / SUBJECT_WEIGHT : role === 'name' ? taste.name / ROLE_WEIGHTS.name : 1;
    const freshness = Math.max(LEAST_FRESHNESS, 1 - stock) ** 2;
    return { evidence, weight: weight * kind * freshness * evidence.coverage ** COVERAGE_EXPONENT };
  });
}

/** The entries that pass a test, or all if none does. */
export function preferring(entries: readonly Weighted[], test: (evidence: Evidence) => boolean): readonly Weighted[] {
  const passed = entries.filter(({ evidence }) => test(evidence));
  return passed.length > 0 ? passed : entries;
}

/** "div", in a cluster that often has "dividend". */
function isClipped({ nominee: { text }, inside }: Evidence, cluster: readonly Weighted[]): boolean {
  if (!/^[a-z]{3}$/.test(text)) return false;
  return cluster.some(
    ({ evidence: full }) =>
      2 * full.inside > inside && full.nominee.text.startsWith(text) && /^[a-z]{8,}$/.test(full.nominee.text),
  );
}
