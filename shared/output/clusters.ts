import type { Labelling } from '../label/labelling.ts';
import type { Changes } from './changes.ts';
import type { Trends } from './trends.ts';

export const CLUSTERS_FILE = 'topics.json';
/** The topics' keywords in Comprehend's format. */
export const TOPIC_TERMS_FILE = 'topic-terms.csv';

export interface ThemeSummary extends Labelling {
  readonly id: string;
  readonly language: string;
  readonly size: number;
  /** Ids of its most typical documents. */
  readonly representatives: readonly string[];
}

export interface TopicSummary extends ThemeSummary {
  readonly theme: string;
}

/** A small group of documents about one event. */
export interface StorySummary {
  readonly id: string;
  /** The lead document's title, else its opening words. */
  readonly name: string;
  readonly language: string;
  /** Duplicates included. */
  readonly size: number;
  /** The id of its most typical document. */
  readonly lead: string;
  /** The dates of its first and last documents, as their rows have them. Left out if none has a date. */
  readonly first_date?: string;
  readonly last_date?: string;
}

/** Each list has the largest first. */
export interface Clusters {
  readonly themes: readonly ThemeSummary[];
  readonly topics: readonly TopicSummary[];
  /** Only if the run was asked for them. */
  readonly stories?: readonly StorySummary[];
  /** If the run followed a previous result. */
  readonly changes?: Changes;
  /** If any document with a topic has a date. */
  readonly trends?: Trends;
}

/** The same with only the themes and topics that have documents. */
export function occupied<Listing extends Clusters>(listing: Listing): Listing {
  const hasDocuments = ({ size }: ThemeSummary) => size > 0;
  return { ...listing, themes: listing.themes.filter(hasDocuments), topics: listing.topics.filter(hasDocuments) };
}
