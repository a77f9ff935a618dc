import { ASSOCIATIONS, pairTable } from '../label/association.ts';
import type { AssociationName } from '../label/methods.ts';
import { type Contingency, expectedInside, leaningOf } from '../math/contingency.ts';
import { sum } from '../math/grouping.ts';
import { hashText } from '../math/hash.ts';
import { roundTo } from '../math/rounding.ts';
import type { Occurrences } from './occurrences.ts';
import { analysisOf, type PhraseQuery, SLOT } from './query.ts';

/** A word, or a pair of words, with the table that it was judged by. */
export interface Collexeme {
  readonly text: string;
  /** Its occurrences in the construction or the first group, and all words'. For a pair: given its first word. */
  readonly inside: number;
  readonly inside_total: number;
  readonly outside: number;
  readonly outside_total: number;
  /** What `inside` would be by chance. */
  readonly expected: number;
  /** How strongly it leans to the side that it is listed for. */
  readonly association: number;
}

export interface Collexemes {
  /** The words, or pairs, that were counted in the construction or the first group. */
  readonly occurrences: number;
  readonly attracted: readonly Collexeme[];
  /** In a distinctive analysis, those that prefer the second pattern or group. */
  readonly repelled: readonly Collexeme[];
}

interface Tally {
  inside: number;
  outside: number;
  readonly spellings: Map<string, number>;
}

interface Ranking {
  readonly query: PhraseQuery;
  readonly association: AssociationName;
  keyOf(form: string): string;
  /** A word's dictionary form, from its spellings, commonest first. */
  show(spellings: readonly (readonly [string, number])[]): string;
  /** Shards' entries to merge at a time. */
  readonly mostEntries?: number;
}

/** Merges the shards' counts exactly and ranks them. Many entries take several passes, each for a share of the keys. */
export async function rankCollexemes(
  readShards: () => AsyncIterable<Occurrences>,
  { query, association, keyOf, show, mostEntries = 1_000_000 }: Ranking,
): Promise<Collexemes> {
  const isPaired = analysisOf(query) === 'covarying';
  const keysOf = (entry: string) => entry.split(' ').map(keyOf);
  const totals = { entries: 0, inside: 0, outside: 0 };
  const slotTotals = [new Map<string, number>(), new Map<string, number>()];
  for await (const { entries, inside, outside } of readShards()) {
    totals.entries += entries.length;
    totals.inside += sum(inside);
    totals.outside += sum(outside);
    for (const [index, entry] of isPaired ? entries.entries() : []) {
      for (const [slot, key] of keysOf(entry).entries()) add(slotTotals[slot], key, inside[index]);
    }
  }
  const tableOf = (key: string, { inside, outside }: Tally): Contingency => {
    if (!isPaired) return { inside, insideTotal: totals.inside, outside, outsideTotal: totals.outside };
    const [first, second] = key.split(' ').map((part, slot) => slotTotals[slot].get(part) ?? 0);
    return pairTable(inside, first, second, totals.inside);
  };

  type Ranked = { key: string; tally: Tally; table: Contingency; strength: number };
  let lists: Ranked[][] = [[], []];
  const passes = Math.ceil(totals.entries / mostEntries);
  for (let pass = 0; pass < passes; pass++) {
    const tallies = await mergeShards(readShards(), (entry) => {
      const key = keysOf(entry).join(' ');
      return passes === 1 || hashText(key) % passes === pass ? key : undefined;
    });
    for (const [key, tally] of tallies) {
      const table = tableOf(key, tally);
      const leaning = leaningOf(table);
      const favoured = leaning > 0 ? table : swapSides(table);
      if (leaning === 0 || (leaning > 0 || isPaired ? table : favoured).inside < query.minCount) continue;
      lists[leaning > 0 ? 0 : 1].push({ key, tally, table, strength: ASSOCIATIONS[association].measure(favoured) });
    }
    lists = lists.map((list) =>
      list.sort((a, b) => b.strength - a.strength || compare(a.key, b.key)).slice(0, query.top),
    );
  }

  const toCollexeme = ({ tally, table, strength }: Ranked): Collexeme => {
    const spellings = [...tally.spellings].sort((a, b) => b[1] - a[1] || compare(b[0], a[0]));
    return {
      text: isPaired ? fillSlots(query.pattern as string, spellings[0][0].split(' ')) : show(spellings),
      inside: table.inside,
      inside_total: table.insideTotal,
      outside: table.outside,
      outside_total: table.outsideTotal,
      expected: roundTo(expectedInside(table), 3),
      association: roundTo(strength, 3),
    };
  };
  return { occurrences: totals.inside, attracted: lists[0].map(toCollexeme), repelled: lists[1].map(toCollexeme) };
}

async function mergeShards(shards: AsyncIterable<Occurrences>, keyOf: (entry: string) => string | undefined) {
  const tallies = new Map<string, Tally>();
  for await (const { entries, inside, outside } of shards) {
    for (const [index, entry] of entries.entries()) {
      const key = keyOf(entry);
      if (key === undefined) continue;
      const tally = tallies.get(key) ?? { inside: 0, outside: 0, spellings: new Map() };
      tallies.set(key, tally);
      tally.inside += inside[index];
      tally.outside += outside[index];
      add(tally.spellings, entry, inside[index] + outside[index]);
    }
  }
  return tallies;
}

function add(counts: Map<string, number>, key: string, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

function compare(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}

function swapSides({ inside, insideTotal, outside, outsideTotal }: Contingency): Contingency {
  return { inside: outside, insideTotal: outsideTotal, outside: inside, outsideTotal: insideTotal };
}

function fillSlots(pattern: string, [first, second]: readonly string[]): string {
  const [before, between, after] = pattern.split(SLOT);
  return before + first + (between || ' ') + second + after;
}
