/** One deployed pipeline, as its functions find it in their environment and clients in its stack's outputs. */
export interface Deployment {
  readonly bucket: string;
  readonly table: string;
  readonly database: string;
  readonly stateMachine: string;
  readonly quietSeconds: number;
  /** How many functions one run keeps busy. */
  readonly concurrency: number;
  /** Whether the table gets an item for each document. */
  readonly documentItems: boolean;
  /** How long a result that is not the current one is kept; for ever if not given. */
  readonly retentionDays?: number;
}

/** A new account allows 10 functions at once. */
export const CONCURRENCY = { usual: 6, most: 1000 };
/** The longest that Lambda lets a function run. */
export const FUNCTION_SECONDS = 900;

export interface DeploymentOutput extends Deployment {
  /** The function that takes a `RunRequest`. */
  readonly trigger: string;
  /** The corpora that read a source, and those in which each upload replaces the last. */
  readonly sourced: readonly string[];
  readonly replacing: readonly string[];
}

/** Begins the description of the stack output; the construct's path follows. */
export const OUTPUT_DESCRIPTION = 'Rubricate pipeline ';

/** An `upload` puts the run off until uploads are quiet, `now` overrides that, and a `schedule` does neither. */
export interface RunRequest {
  readonly corpus: string;
  readonly cause: 'upload' | 'schedule' | 'now';
  /** When a schedule was due, in ISO 8601. */
  readonly at?: string;
  /** The run is to do its work and commit, whatever the current result is. */
  readonly force?: boolean;
}

/** A run that makes no new current result. */
export type Errand =
  | { readonly kind: 'backfill'; readonly asOf: string }
  | { readonly kind: 'rollback'; readonly from: string }
  | { readonly kind: 'check' };

export interface ErrandRequest {
  readonly corpus: string;
  readonly errand: Errand;
}

/** The field of a log line that an alarm counts. */
export const STALE_INPUT = 'stale_input';

/** What a run's ending is announced as, on the default event bus. */
export const RUN_ENDED = { source: 'rubricate', detailType: 'Run Ended' } as const;
