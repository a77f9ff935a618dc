import { BILLED, type Billed } from '../shared/aws/estimate/prices.ts';
import type { Estimate } from '../shared/index.ts';
import { counted, formatColumns, styled, withSeparators } from './terminal.ts';

const NAMES: Record<keyof Billed, string> = {
  lambda_gb_seconds: 'Lambda GB-seconds',
  lambda_calls: 'Lambda calls',
  transitions: 'Step Functions transitions',
  s3_writes: 'S3 PUT and LIST requests',
  s3_reads: 'S3 GET requests',
  dynamodb_writes: 'DynamoDB writes',
};

export function formatEstimate(estimate: Estimate): string {
  const { corpus, concurrency, seconds, usage, cost, token_shards, prices, basis } = estimate;
  const dollars = (amount: number) => `$${amount.toFixed(cost.total < 0.1 ? 4 : 2)}`;
  const rows = BILLED.map((item) => [
    NAMES[item],
    withSeparators(usage[item]),
    `$${(prices.each[item] * 1e6).toFixed(2)}`,
    dollars(cost[item]),
  ]);
  return [
    `${sizeOf(corpus.bytes)} of text in ${counted(corpus.files, 'file')} and ${counted(corpus.shards, 'shard')}`,
    styled('bold', `About ${dollars(cost.total)} and ${durationOf(seconds)}, at a concurrency of ${concurrency}`),
    '',
    formatColumns([[`List prices, ${prices.region}, ${prices.as_of}`, 'Used', 'A million', 'Cost'], ...rows]),
    '',
    `Besides, S3 keeps ${sizeOf(token_shards.bytes)} of token shards for later runs, at ${dollars(token_shards.cost_a_month)} a month, and your inputs and results.`,
    basis,
  ].join('\n');
}

function sizeOf(bytes: number): string {
  const power = Math.min(4, Math.floor(Math.log10(Math.max(1, bytes)) / 3));
  return `${Number((bytes / 1000 ** power).toPrecision(3))} ${['bytes', 'kB', 'MB', 'GB', 'TB'][power]}`;
}

function durationOf(seconds: number): string {
  if (seconds < 120) return counted(seconds, 'second');
  return seconds < 7200 ? counted(Math.round(seconds / 60), 'minute') : counted(Math.round(seconds / 3600), 'hour');
}
