import { Leaders } from '../math/leaders.ts';

/** A document that may stand for its cluster. */
export interface Representative {
  readonly id: string;
  readonly hash: number;
  readonly typicality: number;
}

const REPRESENTATIVES = 5;

/** Those among some distinct texts that may be chosen, found without an object for each. */
export function likelyRepresentatives(documents: readonly number[], typicality: Float32Array): number[] {
  const leaders = new Leaders(REPRESENTATIVES);
  for (const document of documents) leaders.offer(document, typicality[document]);
  const least = leaders.scores.at(-1) ?? 0;
  return documents.filter((document) => typicality[document] >= least);
}

/** The most typical documents, one for each text. The best of several such lists are the best of all their documents. */
export function chooseRepresentatives<Entrant extends Representative>(entrants: readonly Entrant[]): Entrant[] {
  const ranked = entrants.toSorted((a, b) => b.typicality - a.typicality || a.hash - b.hash || (a.id < b.id ? -1 : 1));
  return ranked.filter(({ hash }, rank) => hash !== ranked[rank - 1]?.hash).slice(0, REPRESENTATIVES);
}
