import { addDayCounts, type Calendar } from '../history/day-counts.ts';
import { addCounts } from '../label/counting.ts';
import { chooseRepresentatives } from '../label/representatives.ts';
import { addExhibits } from './exhibits.ts';
import { readAhead } from './read-ahead.ts';
import type { Tally } from './stages/assign.ts';

type Totals = Omit<Tally, 'days'>;

/** Adds up one or more stored tallies. How they are grouped has no effect on the grand total. */
export async function addUp(tallies: readonly { read(): Promise<Tally> }[]): Promise<Totals & { calendar: Calendar }> {
  const calendar: Calendar = new Map();
  let totals: Totals | undefined;
  for await (const [, { days, ...next }] of readAhead(tallies, (tally) => tally.read())) {
    totals = totals ? addTotals(totals, next) : next;
    addDayCounts(calendar, days);
  }
  return { ...(totals as Totals), calendar };
}

function addTotals(a: Totals, b: Totals): Totals {
  const reasons = Object.keys({ ...a.skipped, ...b.skipped }).sort();
  return {
    sizes: a.sizes.map((size, topic) => size + b.sizes[topic]),
    representatives: a.representatives.map((chosen, topic) =>
      chooseRepresentatives([...chosen, ...b.representatives[topic]]),
    ),
    candidateCounts: a.candidateCounts.map((counts, language) => addCounts(counts, b.candidateCounts[language])),
    skipped: Object.fromEntries(reasons.map((reason) => [reason, (a.skipped[reason] ?? 0) + (b.skipped[reason] ?? 0)])),
    exhibits: addExhibits(a.exhibits, b.exhibits),
  };
}
