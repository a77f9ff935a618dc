import { settleDate } from '../input/dates.ts';
import type { Origin } from './survey.ts';
import { placeOf } from './survey-findings.ts';
import type { ShardIndex, ShardRecords } from './token-shard.ts';

/** How a document is known in the result. */
export interface Identity {
  readonly id: string;
  /** Its file, and its position there. */
  readonly place: string;
  readonly date?: string;
}

export function identifier(
  { ids, positions, dates }: ShardRecords,
  { parts }: ShardIndex,
  origins: readonly Origin[],
): (document: number) => Identity {
  const partOf = new Uint32Array(ids.length);
  for (let part = 0, start = 0; part < parts.length; start += parts[part++].documents) {
    partOf.fill(part, start, start + parts[part].documents);
  }
  return (document) => {
    const { file, positionsBefore, dateOrder } = origins[partOf[document]];
    const place = placeOf(file, positionsBefore + positions[document]);
    return {
      id: ids[document] || place,
      place,
      date: dates[document] ? settleDate(dates[document], dateOrder) : undefined,
    };
  };
}
