// Calls and transitions follow from the workflow's table. Seconds and requests are read off the measured samples.

import { sum } from '../../math/grouping.ts';
import { divisionOf, LEAST_GROUPS } from '../../pipeline/census.ts';
import { isOptional, STAGES, type StageName, WORKFLOWS } from '../../pipeline/workflows.ts';
import { taskRanges } from '../task-ranges.ts';
import { type Billed, billedFrom, billedOf, type Use, useFrom } from './prices.ts';
import { RATES, type Sample } from './rates.ts';

export interface CorpusSize {
  /** Of text; a compressed file counts as three times its size. */
  readonly bytes: number;
  readonly files: number;
  readonly shards: number;
  /** The bytes of text in each file that must be unpacked. */
  readonly unpacked: readonly number[];
}

export interface StepForecast {
  readonly name: string;
  readonly tasks: number;
  /** From its start to its end. */
  readonly seconds: number;
  /** Of its longest call. */
  readonly longestSeconds: number;
  readonly usage: Billed;
}

type Size = Pick<Sample, 'bytes' | 'shards'>;

/** To the first step and its choice; to the last step, its choice and the end. */
const OWN_TRANSITIONS = { trigger: 0, begin: 2, finish: 3 };

/** The steps of a run that needs no optional stage. */
export function forecastSteps(size: CorpusSize, concurrency: number): StepForecast[] {
  const stages: readonly StageName[] = WORKFLOWS.run;
  // A choice passes over each row of optional stages.
  const followsChoice = (stage: StageName) =>
    stages.indexOf(stage) > 0 && isOptional(stages[stages.indexOf(stage) - 1]);
  return [
    forecastOwnStep('trigger', size),
    forecastOwnStep('begin', size),
    ...stages
      .filter((stage) => !isOptional(stage))
      .map((stage) => forecastStage(stage, size, concurrency, Number(followsChoice(stage)))),
    forecastOwnStep('finish', size),
  ];
}

function forecastOwnStep(name: keyof typeof OWN_TRANSITIONS, size: CorpusSize): StepForecast {
  const use = useOf(name, size);
  // Each upload calls the trigger before the run starts, as does the request to start it.
  const [calls, seconds] = name === 'trigger' ? [size.files + 1, 0] : [1, use.seconds];
  return { name, tasks: calls, seconds, longestSeconds: seconds, usage: billedOf(use, calls, OWN_TRANSITIONS[name]) };
}

function forecastStage(name: StageName, size: CorpusSize, concurrency: number, choices: number): StepForecast {
  const { per } = STAGES[name];
  const tasks = taskCountOf(name, size);
  const ranges = tasks > 1 ? taskRanges(name, tasks, { concurrency, documentItems: false }).length : 0;
  // A stage that may fan out has a choice. Its Map is a transition, and each range is a child and the child's state.
  const transitions = choices + (per === 'run' ? 1 : 2) + (ranges > 0 ? 1 + 2 * ranges : 0);
  const use = useOf(name, size);
  const start = RATES.samples[0].functions[name]?.seconds ?? 0;
  const work = Math.max(0, use.seconds - start);
  const largestShare =
    per === 'file' && tasks > 0 ? size.unpacked.reduce((a, b) => Math.max(a, b)) / sum(size.unpacked) : 0;
  const longest = work * Math.max(largestShare, 1 / Math.max(1, ranges));
  return {
    name,
    tasks,
    seconds: start + Math.max(longest, work / concurrency),
    longestSeconds: start + longest,
    usage: billedOf(use, 1 + ranges, transitions),
  };
}

function taskCountOf(stage: StageName, size: CorpusSize): number {
  const { bucketCount, groupCount } = divisionOf(size.shards);
  const bySize = { run: 1, file: size.unpacked.length, shard: size.shards, bucket: bucketCount, group: groupCount };
  const counts: Partial<Record<string, number>> = bySize;
  const { functions } = RATES.samples.findLast(({ bytes }) => bytes <= size.bytes) ?? RATES.samples[0];
  return counts[STAGES[stage].per] ?? functions[stage]?.tasks ?? 1;
}

function useOf(name: string, size: CorpusSize): Use {
  const { groupCount } = divisionOf(size.shards);
  // Once there are groups, `collect` does the reading that `sample` was measured doing, and `sample` grows no more.
  if (name === 'collect' && groupCount > 0) return measuredUseOf('sample', size);
  return measuredUseOf(name, name === 'sample' && groupCount > 0 ? { ...size, ...RATES.samples.at(-1) } : size);
}

function measuredUseOf(name: string, size: CorpusSize): Use {
  const per = name in STAGES ? STAGES[name as StageName].per : 'run';
  const { bucketCount, groupCount } = divisionOf(size.shards);
  const hands = per === 'bucket' ? bucketCount * groupCount : 0;
  const ofHands: Partial<Use> = { writes: hands, reads: 2 * hands };
  return useFrom((figure) => {
    const isTime = figure === 'seconds' || figure === 'gbSeconds';
    const measure = (of: Size) => (per === 'bucket' ? passesOver(of, isTime) : 1) * (isTime ? of.bytes : of.shards);
    const points = RATES.samples.map((sample) => [measure(sample), sample.functions[name]?.[figure] ?? 0] as const);
    const ofFiles = size.files * (RATES.perFile[name]?.[figure] ?? 0);
    const ofUnpacking = per === 'file' ? sum(size.unpacked) * RATES.perUnpackedByte[figure] : 0;
    return interpolate(points, measure(size), growsWithCorpus(name)) + ofFiles + ofUnpacking + (ofHands[figure] ?? 0);
  });
}

/**
 * Each bucket reads every shard, until there are so many that the shards are read once and dealt. No sample is that
 * large, so the time of dealing is taken to be that of the reading which it replaces at first.
 */
function passesOver({ shards }: Size, isTime: boolean): number {
  const { bucketCount, groupCount } = divisionOf(shards);
  if (groupCount === 0) return bucketCount;
  return isTime ? LEAST_GROUPS : 1;
}

/** A step that does not read from each shard works on the sample, and what seems to be its growth is noise. */
function growsWithCorpus(name: string): boolean {
  const [before, last] = RATES.samples.slice(-2);
  const readsOf = ({ functions }: Sample) => functions[name]?.reads ?? 0;
  return readsOf(last) - readsOf(before) > (last.shards - before.shards) / 2;
}

/** Along the lines between the points. Beyond the last it stays level, unless it grows. */
function interpolate(points: readonly (readonly [x: number, y: number])[], x: number, grows: boolean): number {
  const next = points.findIndex(([end]) => end >= x);
  if (next === 0) return points[0][1];
  const [[x0, y0], [x1, y1]] = next < 0 ? points.slice(-2) : points.slice(next - 1);
  const slope = (y1 - y0) / (x1 - x0);
  return y1 + (next >= 0 || (grows && slope > 0) ? slope : 0) * (x - x1);
}

export function totalUsage(steps: readonly StepForecast[]): Billed {
  return billedFrom((item) => Math.round(sum(steps.map(({ usage }) => usage[item]))));
}
