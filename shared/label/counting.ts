import { type Arena, withArena } from '../math/arena.ts';
import { groupIndices } from '../math/grouping.ts';
import { emptyKeyIndex } from '../math/key-index.ts';
import { lookUpForms, NO_VALUE, UNREAD } from '../text/form-table.ts';
import { textsRecord } from '../text/kernels.ts';
import { longestText } from '../text/texts.ts';
import type { Candidates, Nominee } from './candidates.ts';
import type { ClusteredTexts } from './clustered.ts';
import { kernels } from './kernels.ts';
import { KEYWORD_TESTS } from './keyword-tests.ts';
import type { LabelOptions } from './methods.ts';
import { keyOf } from './term-table.ts';

/**
 * Integers, so that shards' counts add up to the same whatever the shards were. A cell is a candidate's emphasis,
 * summed over documents, and then the number of documents at each grade of use from 1 up. A cluster has cells only for
 * its own shortlist, so the counts grow with the number of topics and not with its square.
 */
export interface CandidateCounts {
  /** Documents counted in each topic. */
  readonly sizes: Uint32Array;
  readonly cellWidth: number;
  /** A cell per candidate. */
  readonly corpus: Uint32Array;
  /** A cell for each entry of each shortlist. */
  readonly clusters: Uint32Array;
}

/** The candidates that are counted in a cluster, and the index of the first one's cell. */
export interface Shortlist {
  readonly nominees: readonly Nominee[];
  readonly firstCell: number;
}

/** A grade is the number of binary digits in a candidate's uses per thousand tokens. */
const GRADES = 10;

/** A topic's shortlist has its theme's nominees after its own, and a theme's has its topics'. */
export function shortlistsOf({ themes, topics }: Candidates, themeOfTopic: readonly number[]) {
  let cellCount = 0;
  const shortlist = (lists: (readonly Nominee[])[]): Shortlist => {
    const distinct = new Map<number, Nominee>();
    for (const list of lists) {
      for (const nominee of list) {
        // Cohesion holds only for the cluster that a word was nominated for.
        if (!distinct.has(nominee.candidate))
          distinct.set(nominee.candidate, list === lists[0] ? nominee : { ...nominee, cohesion: undefined });
      }
    }
    cellCount += distinct.size;
    return { nominees: [...distinct.values()], firstCell: cellCount - distinct.size };
  };
  const families = groupIndices(themeOfTopic, themes.length);
  return {
    families,
    themes: families.map((family, theme) => shortlist([themes[theme], ...family.map((topic) => topics[topic])])),
    topics: topics.map((own, topic) => shortlist([own, themes[themeOfTopic[topic]]])),
    cellCount,
  };
}

export function countCandidates(
  clustered: ClusteredTexts,
  candidates: Candidates,
  { keywordTest }: LabelOptions,
): CandidateCounts {
  const { families, themes, topics, cellCount } = shortlistsOf(candidates, clustered.themeOfTopic);
  const members = groupIndices(clustered.topics, topics.length);
  const cellWidth = 1 + (KEYWORD_TESTS[keywordTest].graded ? GRADES : 1);
  const clusters = new Uint32Array(cellCount * cellWidth);

  return withArena((arena) => {
    const { totals, count } = openCounter(clustered, candidates, cellWidth, arena);
    // Documents are read cluster by cluster, so a cluster's counts are the running totals after it less those before.
    const addTotals = ({ nominees, firstCell }: Shortlist, sign: number) => {
      for (let entry = 0; entry < nominees.length; entry++) {
        const [from, to] = [nominees[entry].candidate * cellWidth, (firstCell + entry) * cellWidth];
        for (let i = 0; i < cellWidth; i++) clusters[to + i] += sign * totals[from + i];
      }
    };
    for (const [theme, family] of families.entries()) {
      addTotals(themes[theme], -1);
      for (const topic of family) {
        addTotals(topics[topic], -1);
        count(members[topic]);
        addTotals(topics[topic], 1);
      }
      addTotals(themes[theme], 1);
    }
    return { sizes: Uint32Array.from(members, ({ length }) => length), cellWidth, corpus: totals, clusters };
  });
}

export function addCounts(a: CandidateCounts, b: CandidateCounts): CandidateCounts {
  const add = (part: 'sizes' | 'corpus' | 'clusters') => a[part].map((count, index) => count + b[part][index]);
  return { sizes: add('sizes'), cellWidth: a.cellWidth, corpus: add('corpus'), clusters: add('clusters') };
}

/** A cell for each candidate, and a function that adds some documents to them. */
function openCounter(
  { texts, language }: ClusteredTexts,
  { forms, keys, links }: Candidates,
  cellWidth: number,
  arena: Arena,
) {
  const held = arena.hold(texts);
  const numbers = new Map<string | undefined, number>(keys.map((key, number) => [key, number]));
  const keyOfForm = lookUpForms(held.forms, forms);
  for (let token = keyOfForm.indexOf(UNREAD); token >= 0; token = keyOfForm.indexOf(UNREAD, token)) {
    keyOfForm[token] = numbers.get(keyOf(texts.forms, token, language)) ?? NO_VALUE;
  }

  const nodeCount = 1 + links.length / 2;
  const trie = [emptyKeyIndex(nodeCount, arena), arena.integers(keys.length), arena.integers(2 * nodeCount)];
  kernels.addLinks(trie, links, nodeCount - 1);
  const scratch = [nodeCount, nodeCount + 1, longestText(texts)].map(arena.integers);
  const totals = arena.integers(nodeCount * cellWidth);
  const counter = [textsRecord(held), keyOfForm, trie, ...scratch, totals, cellWidth];
  return {
    totals,
    count: (documents: number[]) => kernels.countMentions(counter, new Uint32Array(documents), documents.length),
  };
}
