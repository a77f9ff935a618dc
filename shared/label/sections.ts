import { rankBy, sum } from '../math/grouping.ts';
import type { Concordance } from './concordance.ts';
import type { Excerpts, Span } from './excerpts.ts';
import { NO_WORD } from './term-table.ts';

export interface SectionShare {
  readonly heading: string;
  /** Of all the documents, those that show no section among them. */
  readonly share: number;
}

/** Short texts often have no word of any section, so a heading needs most of the votes cast, from enough documents. */
const MAJORITY = 0.5;
const QUORUM = 0.15;
/** A second section is named beside the first if it has this share of that one's votes. */
const LEAST_PARTNER = 0.5;

/**
 * Returns a function that tells which of a newspaper's sections a span's documents would go in. Each document has one
 * vote, which it divides by the square of how many words of each section it has.
 */
export function sectionReader({ language, table }: Excerpts, terms: Concordance): (span: Span) => SectionShare[] {
  const sections = Object.entries(language.profile.sections ?? {});
  const width = sections.length;
  const hits = new Uint8Array(terms.documentCount * width);
  for (const [section, [, words]] of sections.entries()) {
    for (const term of new Set(words.split(/\s+/).map((word) => table.idOf(language.termOf(word))))) {
      if (term <= NO_WORD) continue;
      const documents = terms.holdersOf(term);
      for (let i = 0; i < documents.length; i++) hits[documents[i] * width + section]++;
    }
  }
  return ({ first, end }) => {
    const votes = new Float64Array(width);
    for (let row = first * width; row < end * width; row += width) {
      let total = 0;
      for (let i = 0; i < width; i++) total += hits[row + i] * hits[row + i];
      if (total > 0) for (let i = 0; i < width; i++) votes[i] += (hits[row + i] * hits[row + i]) / total;
    }
    return sections
      .map(([heading], section) => ({ heading, share: votes[section] / (end - first) }))
      .filter(({ share }) => share > 0);
  };
}

/** The heading of the one section, or of the two, that most of a topic's documents are in, if there are such. */
export function mainSections(sections: readonly SectionShare[]): string[] {
  const ranked = rankBy(sections, ({ share }) => share);
  const shares = ranked.map(({ share }) => share);
  const [first = 0, second = 0] = shares;
  const carries = (share: number) => share >= Math.max(QUORUM, MAJORITY * sum(shares));
  const isPair = second >= LEAST_PARTNER * first && carries(first + second);
  return ranked.slice(0, isPair ? 2 : Number(carries(first))).map(({ heading }) => heading);
}
