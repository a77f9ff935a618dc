import { sum } from '../../math/grouping.ts';
import { roundTo } from '../../math/rounding.ts';
import type { Inputs } from '../../pipeline/local/local-inputs.ts';
import type { Settings } from '../../pipeline/local/local-workflow.ts';
import { checkCount } from '../../pipeline/option-parsing.ts';
import type { Options } from '../../pipeline/options.ts';
import { isDefaultThroughout } from '../../pipeline/passes.ts';
import type { Run } from '../../pipeline/run.ts';
import { isNeeded, isOptional, WORKFLOWS } from '../../pipeline/workflows.ts';
import { CONCURRENCY, FUNCTION_SECONDS } from '../deployment.ts';
import { sizeOfBytes, sizeOfInputs } from './corpus-size.ts';
import { forecastSteps, type StepForecast, totalUsage } from './forecast.ts';
import { type Billed, costOf, PRICES } from './prices.ts';
import { RATES } from './rates.ts';

export interface EstimateSettings extends Omit<Settings, 'out'> {
  /** As the construct's prop. @default 6 */
  readonly concurrency?: number;
}

/** Of a corpus's first run on AWS. */
export interface Estimate {
  /** How it was made, for a person. */
  readonly basis: string;
  readonly corpus: { readonly bytes: number; readonly files: number; readonly shards: number };
  readonly concurrency: number;
  readonly seconds: number;
  readonly usage: Billed;
  /** In US dollars, as are the other costs. */
  readonly cost: Billed & { readonly total: number };
  /** Token shards stay in S3 for later runs. That is not in `cost`. */
  readonly token_shards: { readonly bytes: number; readonly cost_a_month: number };
  readonly steps: readonly { name: string; tasks: number; seconds: number; cost: number }[];
  readonly prices: typeof PRICES;
  readonly warnings: readonly string[];
}

/** Predicts a run's time and cost on AWS, for local inputs or a size such as `{ bytes: '50GB' }`. It asks AWS nothing. */
export async function estimate(
  corpus: Inputs | { readonly bytes: number | string },
  { concurrency: given = CONCURRENCY.usual, ...settings }: EstimateSettings = {},
): Promise<Estimate> {
  const concurrency = checkCount('concurrency', given);
  const isSize = typeof corpus === 'object' && 'bytes' in corpus;
  const { size, options, warnings } = isSize
    ? sizeOfBytes(corpus.bytes, settings)
    : await sizeOfInputs(corpus, settings);
  const steps = forecastSteps(size, concurrency);
  const usage = totalUsage(steps);
  const tokenBytes = Math.round(size.bytes * RATES.tokenShare);
  const { on, machine } = RATES.measured;
  const largest = Math.max(...RATES.samples.map(({ bytes }) => bytes));
  return {
    basis: `This is an estimate made on a local rig, and was never checked against AWS. Its rates are from runs on up to ${roundTo(largest / 1e9, 2)} GB of English posts with emulated services (${machine}, ${on}). Lambda and S3 are likely to be slower.`,
    corpus: { bytes: size.bytes, files: size.files, shards: size.shards },
    concurrency,
    seconds: Math.round(sum(steps.map(({ seconds }) => seconds))),
    usage,
    cost: costOf(usage),
    token_shards: { bytes: tokenBytes, cost_a_month: (tokenBytes / 2 ** 30) * PRICES.s3_gb_month },
    steps: steps.map(({ name, tasks, seconds, usage }) => ({
      name,
      tasks,
      seconds: roundTo(seconds, 1),
      cost: costOf(usage).total,
    })),
    prices: PRICES,
    warnings: [...warnings, ...optionWarnings(options), ...steps.flatMap(limitWarnings)],
  };
}

function optionWarnings(options: Options): string[] {
  if (options.model !== undefined) return ['The options name a model, but the estimate is of finding topics.'];
  const leftOut = WORKFLOWS.run.filter((stage) => isOptional(stage) && isNeeded(stage, { options } as Run));
  return [
    ...(leftOut.length > 0 ? [`The options add stages that are not in the estimate: ${leftOut.join(', ')}.`] : []),
    ...(isDefaultThroughout(options) ? [] : ['The estimate is of the default algorithm.']),
  ];
}

/** From half the limit, since Lambda may well take twice as long as the rig. */
function limitWarnings({ name, longestSeconds }: StepForecast): string[] {
  if (longestSeconds < FUNCTION_SECONDS / 2) return [];
  const advice = name === 'unpack' ? 'Split the largest files.' : 'Split the corpus.';
  const minutes = (seconds: number) => Math.round(seconds / 60);
  return [
    `One call of ${name} would take about ${minutes(longestSeconds)} minutes, and Lambda stops it at ${minutes(FUNCTION_SECONDS)}. ${advice}`,
  ];
}
