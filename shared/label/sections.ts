import { range, rankBy, sum } from '../math/grouping.ts';
import type { Concordance } from './concordance.ts';
import type { Excerpts, Span } from './excerpts.ts';
import { NO_WORD } from './term-table.ts';

/** Of the votes cast. A section far ahead needs under a half, as stray words scatter some of any topic's votes. */
const WINNING_SHARE = { one: 0.45, two: 0.45, leading: 0.28 };
/** A section leads with this many times the next one's votes. */
const CLEAR_LEAD = 1.8;
/**
 * Short texts often have no word of any section. A heading needs the votes of this share of a topic's documents, and of
 * more where more of the corpus's documents vote. Two headings claim more, and need more.
 */
const QUORUM = { least: 0.15, ofTurnout: 0.3, forTwo: 1.5 };
/** A second section is named beside the first if it has this share of that one's votes. */
const LEAST_PARTNER = 0.5;

/** Where a newspaper would put a topic's documents, as headings. */
export interface Filing {
  /** The section, or the two, that hold most of them. */
  readonly sections: readonly string[];
  /** Whether it is only one that leads, which is better than no subject, but not than the parts alone. */
  readonly isLoose: boolean;
}

/** By topic. */
export function findSections({ language, table, topics }: Excerpts, terms: Concordance): Filing[] {
  const sections = Object.entries(language.profile.sections ?? {});
  const hits = new Uint8Array(terms.documentCount * sections.length);
  for (const [section, [, words]] of sections.entries()) {
    for (const term of new Set(words.split(/\s+/).map((word) => table.idOf(language.termOf(word))))) {
      if (term > NO_WORD) countHits(terms.holdersOf(term), hits.subarray(section), sections.length);
    }
  }
  const votes = topics.map((span) => votesOf(span, hits, sections.length));
  const quorum = Math.max(QUORUM.least, (QUORUM.ofTurnout * sum(votes.map(sum))) / terms.documentCount);
  const headings = sections.map(([heading]) => heading);
  return topics.map(({ first, end }, topic) => winners(headings, votes[topic], quorum * (end - first)));
}

function countHits(documents: Uint32Array, column: Uint8Array, width: number): void {
  for (let i = 0; i < documents.length; i++) column[documents[i] * width]++;
}

/** Each document has one vote, which it divides by the square of how many words of each section it has. */
function votesOf({ first, end }: Span, hits: Uint8Array, width: number): Float64Array {
  const votes = new Float64Array(width);
  for (let row = first * width; row < end * width; row += width) {
    let total = 0;
    for (let i = 0; i < width; i++) total += hits[row + i] * hits[row + i];
    if (total > 0) for (let i = 0; i < width; i++) votes[i] += (hits[row + i] * hits[row + i]) / total;
  }
  return votes;
}

function winners(headings: readonly string[], votes: Float64Array, quorum: number): Filing {
  const ranked = rankBy(range(votes.length), (section) => votes[section]);
  const [first = 0, second = 0] = ranked.map((section) => votes[section]);
  const filing = (count: number, isLoose = false) => ({
    sections: ranked.slice(0, count).map((section) => headings[section]),
    isLoose,
  });
  const carries = (count: number, share: number, least: number) => count >= Math.max(least, share * sum(votes));
  if (second >= LEAST_PARTNER * first && carries(first + second, WINNING_SHARE.two, QUORUM.forTwo * quorum)) {
    return filing(2);
  }
  if (carries(first, WINNING_SHARE.one, quorum)) return filing(1);
  return first >= CLEAR_LEAD * second && carries(first, WINNING_SHARE.leading, quorum) ? filing(1, true) : filing(0);
}
