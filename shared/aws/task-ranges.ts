import { range, roundUp } from '../math/grouping.ts';
import { STAGES, type StageName } from '../pipeline/workflows.ts';
import type { Deployment } from './deployment.ts';

/** The tasks from the first number up to the second, which is left out. */
export type TaskRange = readonly [start: number, end: number];

/** Keeps a Map's input and its list of results far below the 256 KiB that a state may hold. */
const MOST_RANGES = 1000;
/** A range's transitions cost as much as two seconds of a function, which is longer than a shard takes. */
const SHARDS_PER_RANGE = 4;

/** Splits a stage's tasks into ranges whose lengths differ by at most one, enough to keep every function busy. */
export function taskRanges(
  stage: StageName,
  taskCount: number,
  { concurrency, documentItems }: Pick<Deployment, 'concurrency' | 'documentItems'>,
): TaskRange[] {
  // Writing an item for each of a shard's documents may take minutes.
  const longest = STAGES[stage].per === 'shard' && !documentItems ? SHARDS_PER_RANGE : 1;
  const count = Math.min(taskCount, MOST_RANGES, roundUp(taskCount / longest, concurrency));
  const border = (index: number) => Math.floor((index * taskCount) / count);
  return range(count).map((index) => [border(index), border(index + 1)]);
}
