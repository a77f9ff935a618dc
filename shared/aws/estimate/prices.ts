/** AWS's list prices in US dollars, before any free tier. */
export const PRICES = {
  region: 'us-east-1',
  as_of: '2027-01',
  each: {
    /** On arm64. */
    lambda_gb_seconds: 0.0000133334,
    lambda_calls: 0.2 / 1e6,
    transitions: 0.025 / 1000,
    /** PUT and LIST. */
    s3_writes: 0.005 / 1000,
    /** GET and HEAD. */
    s3_reads: 0.0004 / 1000,
    /** On demand, each of up to 1 KB. */
    dynamodb_writes: 0.625 / 1e6,
  },
  s3_gb_month: 0.023,
} as const;

/** A figure for each thing that a run is billed for. */
export type Billed = Record<keyof typeof PRICES.each, number>;

export const BILLED = Object.keys(PRICES.each) as (keyof Billed)[];

export function billedFrom(figureOf: (item: keyof Billed) => number): Billed {
  return Object.fromEntries(BILLED.map((item) => [item, figureOf(item)])) as Billed;
}

export function costOf(usage: Billed): Billed & { total: number } {
  const cost = billedFrom((item) => usage[item] * PRICES.each[item]);
  return { ...cost, total: BILLED.reduce((total, item) => total + cost[item], 0) };
}

/** What one function used: seconds, GB-seconds, S3 reads and writes, and DynamoDB writes. */
export type Use = Record<'seconds' | 'gbSeconds' | 'reads' | 'writes' | 'writeUnits', number>;

export function useFrom(figureOf: (figure: keyof Use) => number): Use {
  const figures = ['seconds', 'gbSeconds', 'reads', 'writes', 'writeUnits'] as const;
  return Object.fromEntries(figures.map((figure) => [figure, figureOf(figure)])) as Use;
}

export function billedOf({ gbSeconds, reads, writes, writeUnits }: Use, calls: number, transitions: number): Billed {
  return {
    lambda_gb_seconds: gbSeconds,
    lambda_calls: calls,
    transitions,
    s3_writes: writes,
    s3_reads: reads,
    dynamodb_writes: writeUnits,
  };
}
