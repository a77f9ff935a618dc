import { dayReader } from './calendar.ts';

/** Documents that have a date and a topic, as triples of day, topic and count. */
export type DayCounts = Int32Array;

export function countByDay(rows: readonly { date?: string }[], topics: Int32Array, timeZone: string): DayCounts {
  const dayOf = dayReader(timeZone);
  const byDay = new Map<number, number[]>();
  for (const [document, { date }] of rows.entries()) {
    const topic = topics[document];
    if (date && topic >= 0) addTo(byDay, dayOf(date), topic, 1);
  }
  return toDayCounts(byDay);
}

export function toDayCounts(calendar: Calendar): DayCounts {
  const triples: number[] = [];
  for (const [day, counts] of calendar) counts.forEach((count, topic) => void triples.push(day, topic, count));
  return Int32Array.from(triples);
}

/** Each day's count of each topic, with holes for none. */
export type Calendar = Map<number, number[]>;

export function addDayCounts(calendar: Calendar, triples: DayCounts): void {
  for (let at = 0; at < triples.length; at += 3) addTo(calendar, triples[at], triples[at + 1], triples[at + 2]);
}

export function addTo(calendar: Calendar, day: number, topic: number, count: number): void {
  const counts = calendar.get(day) ?? [];
  counts[topic] = (counts[topic] ?? 0) + count;
  calendar.set(day, counts);
}
