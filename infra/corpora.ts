import { type Duration, Token } from 'aws-cdk-lib';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import type { CorpusSettings, Guard } from '../shared/aws/corpus-settings.ts';
import { CHECK_CORPUS, checkCorpusName } from '../shared/aws/layout.ts';
import { InputError } from '../shared/errors.ts';
import { refuseTableFormats } from '../shared/input/table-formats.ts';
import { resolveOptions } from '../shared/pipeline/option-parsing.ts';
import type { GivenOptions } from '../shared/pipeline/options.ts';
import type { ScheduleProps } from './triggers.ts';

export interface SourceProps {
  readonly bucket: IBucket;
  /** The table's folder, such as `warehouse/news`. @default the whole bucket */
  readonly prefix?: string;
  /** What its objects are encrypted with. Not an alias, which IAM does not accept. @default the bucket's own */
  readonly encryptionKey?: IKey;
}

export interface CorpusProps {
  /** A folder to read in place of uploads. Nothing is ever written there. */
  readonly source?: SourceProps;
  /** These override the pipeline's one by one. */
  readonly options?: GivenOptions;
  readonly schedule?: ScheduleProps;
  /** If false, only the schedule, a `_SUCCESS` marker or `cloud submit` starts a run. @default true */
  readonly runOnUpload?: boolean;
  /** If true, a run reads only the newest file or folder in the corpus's folder. @default false */
  readonly replaceOnUpload?: boolean;
  /** If true, only the schedule or changed options refit the model, and other runs assign with it. @default false */
  readonly assignUploads?: boolean;
  /** Raises an alarm when a run finds no input that was written within this time. @default no alarm */
  readonly staleAfter?: Duration;
  readonly guard?: Guard;
}

/** A source's prefix, with one `/` at its end unless it is empty. */
export function prefixOf({ prefix = '' }: SourceProps): string {
  return `${prefix}/`.replace(/\/+$/, '/').replace(/^\/+/, '');
}

/** Refuses at synth what would otherwise fail in the middle of the night. */
export function settingsOf(name: string, props: CorpusProps, defaults: GivenOptions): CorpusSettings {
  const { source, options, schedule, replaceOnUpload, assignUploads, staleAfter, guard } = props;
  const refuse = (fault: string): never => {
    throw new InputError(`The corpus ${name} ${fault}.`);
  };
  if (checkCorpusName(name) === CHECK_CORPUS) refuse('has the name that `cloud check` uses');
  const { asOf } = resolveOptions({ ...defaults, ...options });
  if (asOf && schedule) refuse('has asOf, so its schedule would repeat one window');
  if (assignUploads && !schedule) refuse('has assignUploads, and needs a schedule to refit on');
  if (staleAfter && !schedule) refuse('has staleAfter, and needs a schedule on which to look');
  for (const [limit, share] of Object.entries(guard ?? {})) {
    if (!(share >= 0 && share <= 1)) refuse(`must have a guard.${limit} from 0 to 1, not ${share}`);
  }
  const settings = { options, replaceOnUpload, assignUploads, staleSeconds: staleAfter?.toSeconds(), guard };
  if (!source) return settings;

  const prefix = prefixOf(source);
  if (!Token.isUnresolved(prefix) && /[*?]|:\/\//.test(prefix)) {
    refuse(`must have a source.prefix that is a folder, such as "warehouse/news", not "${source.prefix}"`);
  }
  if (source.encryptionKey && 'aliasName' in source.encryptionKey) refuse("must have its source's key, not an alias");
  refuseTableFormats(`/${prefix}`);
  return { ...settings, source: `s3://${source.bucket.bucketName}/${prefix}`.slice(0, -1) };
}

/** The fields that any corpus keeps, each once. */
export function keptFieldsOf(corpora: readonly CorpusSettings[], defaults: GivenOptions): string[] {
  const given = [defaults, ...corpora.map(({ options }) => ({ ...defaults, ...options }))];
  const fields = given.flatMap((options) => resolveOptions(options).keepFields ?? []);
  return [...new Map(fields.map((field) => [field.toLowerCase(), field])).values()];
}
