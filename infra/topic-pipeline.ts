import { ArnFormat, CfnOutput, Duration, Names, Stack } from 'aws-cdk-lib';
import type { Alarm } from 'aws-cdk-lib/aws-cloudwatch';
import { SnsAction } from 'aws-cdk-lib/aws-cloudwatch-actions';
import type { Table } from 'aws-cdk-lib/aws-dynamodb';
import type { EventPattern } from 'aws-cdk-lib/aws-events';
import type { CfnDatabase } from 'aws-cdk-lib/aws-glue';
import type { IGrantable, PolicyStatement } from 'aws-cdk-lib/aws-iam';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { Function as Lambda } from 'aws-cdk-lib/aws-lambda';
import { type LogGroup, RetentionDays } from 'aws-cdk-lib/aws-logs';
import type { Bucket } from 'aws-cdk-lib/aws-s3';
import type { ITopic } from 'aws-cdk-lib/aws-sns';
import { DefinitionBody, StateMachine } from 'aws-cdk-lib/aws-stepfunctions';
import { Construct } from 'constructs';
import {
  CONCURRENCY,
  type Deployment,
  type DeploymentOutput,
  OUTPUT_DESCRIPTION,
  RUN_ENDED,
} from '../shared/aws/deployment.ts';
import { FOLDERS, LONGEST_RUN_DAYS } from '../shared/aws/layout.ts';
import { InputError } from '../shared/errors.ts';
import type { GivenOptions } from '../shared/pipeline/options.ts';
import { STAGE_ACCESS } from '../shared/pipeline/stage-access.ts';
import { type DeployedStageName, STAGES, WORKFLOWS } from '../shared/pipeline/workflows.ts';
import { acknowledge } from './acknowledge.ts';
import { createAlarms, createStaleAlarm } from './alarms.ts';
import { type CorpusProps, keptFieldsOf, settingsOf } from './corpora.ts';
import { Functions } from './functions.ts';
import { grantsFor } from './grants.ts';
import { createLake } from './lake.ts';
import { createBucket, createTable } from './storage.ts';
import { onAbruptEnds, onSchedule, onUploads } from './triggers.ts';
import { defineWorkflow } from './workflow.ts';

export interface TopicPipelineProps {
  /** Options for every corpus. A corpus's `rubricate.json` overrides them one by one. */
  readonly options?: GivenOptions;
  /** By name. A corpus that needs no settings need not be listed. */
  readonly corpora?: Readonly<Record<string, CorpusProps>>;
  /** How long after the last upload a run starts. @default one minute */
  readonly quietPeriod?: Duration;
  /** Functions that one run keeps busy. A new account allows 10 in all. @default 6 */
  readonly concurrency?: number;
  /** @default 3008, the most that a new account allows, for a stage that runs once; 1769, one vCPU, for the rest */
  readonly memoryMb?: Partial<Record<DeployedStageName, number>>;
  /** Gives DynamoDB an item for each document, which is then most of a run's cost. @default false */
  readonly documentItems?: boolean;
  /** The Glue database. @default made from the construct's path */
  readonly databaseName?: string;
  /** @default one month */
  readonly logRetention?: RetentionDays;
  /** How long a result is kept, in whole days. The current one and the history always stay. @default for ever */
  readonly resultRetention?: Duration;
  /** For the bucket, the table and the logs. @default keys that AWS owns */
  readonly encryptionKey?: IKey;
  /** Where every alarm goes. */
  readonly alarmTopic?: ITopic;
}

/** Files uploaded under `input/<corpus>/` in its bucket end as labelled themes and topics in S3 and DynamoDB. */
export class TopicPipeline extends Construct {
  readonly bucket: Bucket;
  readonly table: Table;
  readonly database: CfnDatabase;
  readonly stateMachine: StateMachine;
  readonly functions: Readonly<Record<DeployedStageName | 'trigger' | 'begin' | 'finish', Lambda>>;
  readonly logGroup: LogGroup;
  /** They have no action but `alarmTopic`. */
  readonly alarms: readonly Alarm[];
  /** For a rule of your own: matches the event that ends each of this pipeline's runs. */
  readonly runEnded: EventPattern;
  readonly #grants: Readonly<Record<'client' | 'purge', readonly PolicyStatement[]>>;

  constructor(scope: Construct, id: string, props: TopicPipelineProps = {}) {
    super(scope, id);
    const { options = {}, corpora = {}, memoryMb = {}, documentItems = false, encryptionKey, alarmTopic } = props;
    const declared = Object.entries(corpora).map(([name, corpus]) => ({ name, ...settingsOf(name, corpus, options) }));
    const corporaWith = (prop: keyof CorpusProps) => Object.keys(corpora).filter((corpus) => corpora[corpus][prop]);
    const sources = Object.values(corpora).flatMap(({ source }) => source ?? []);
    const retentionDays =
      props.resultRetention &&
      within('resultRetention, in days,', props.resultRetention.toDays({ integral: false }), 1, 36_500);
    const concurrency = within('concurrency', props.concurrency ?? CONCURRENCY.usual, 1, CONCURRENCY.most);
    const quietSeconds = within('quietPeriod, in seconds,', props.quietPeriod?.toSeconds() ?? 60, 1, 3600);
    const stack = Stack.of(this);
    // Made here and not by CloudFormation, because the functions and the state machine each need the other's name.
    const name = Names.uniqueResourceName(this, { maxLength: 60, separator: '_', allowedSpecialCharacters: '_' });
    const database = props.databaseName ?? name.toLowerCase();
    if (!/^[a-z\d_]+$/.test(database)) {
      throw new InputError(`databaseName must be lower-case letters, digits and "_", not "${database}".`);
    }

    this.bucket = createBucket(this, encryptionKey);
    this.table = createTable(this, encryptionKey);
    this.database = createLake(this, database, this.bucket, keptFieldsOf(declared, options));
    const deployment: Deployment = {
      bucket: this.bucket.bucketName,
      table: this.table.tableName,
      database,
      stateMachine: stack.formatArn({
        service: 'states',
        resource: 'stateMachine',
        resourceName: name,
        arnFormat: ArnFormat.COLON_RESOURCE_NAME,
      }),
      quietSeconds,
      concurrency,
      documentItems,
      retentionDays,
    };

    const grants = grantsFor(this.bucket, this.table, deployment, sources);
    const functions = new Functions(this, deployment, props.logRetention ?? RetentionDays.ONE_MONTH, encryptionKey);
    const addStage = (stage: DeployedStageName) =>
      functions.add(stage, {
        handler: 'stage',
        description: STAGES[stage].doing,
        memoryMb: memoryMb[stage] ?? (STAGES[stage].per === 'run' ? 3008 : 1769),
        grants: grants.stage(stage),
        settings: { STAGE: stage },
      });
    const stages = Object.fromEntries(
      [...new Set(Object.values(WORKFLOWS).flat())].map((stage) => [stage, addStage(stage)]),
    ) as Record<DeployedStageName, Lambda>;
    const addStep = (
      handler: 'trigger' | 'begin' | 'finish',
      description: string,
      settings?: Record<string, unknown>,
    ) => functions.add(handler, { handler, description, memoryMb: 1024, grants: grants[handler], settings });
    const trigger = addStep('trigger', 'Asking for a run', {
      SCHEDULED_ONLY: Object.keys(corpora).filter((corpus) => corpora[corpus].runOnUpload === false),
    });
    const begin = addStep('begin', 'Beginning a run');
    const finish = addStep('finish', 'Ending a run');
    this.functions = { ...stages, trigger, begin, finish };
    this.logGroup = functions.logGroup;
    this.#grants = grants;

    this.stateMachine = new StateMachine(this, 'Workflow', {
      stateMachineName: name,
      definitionBody: DefinitionBody.fromChainable(
        defineWorkflow(this, { begin, stages, finish, concurrency, settings: { options, corpora: declared } }),
      ),
      timeout: Duration.days(LONGEST_RUN_DAYS),
    });
    acknowledge(this.stateMachine, 'IAM5', "The wildcards cover its functions' versions and its own child executions.");
    acknowledge(this.stateMachine, 'SF1', 'A standard workflow keeps its history for 90 days, and every step logs.');
    acknowledge(
      this.stateMachine,
      'SF2',
      'X-Ray does not follow a Distributed Map; run.json has the time of each stage.',
    );

    onUploads(this, this.bucket, trigger);
    onAbruptEnds(this, this.stateMachine, finish);
    for (const [corpus, { schedule }] of Object.entries(corpora)) {
      if (schedule) onSchedule(this, corpus, schedule, trigger);
    }
    this.alarms = [
      ...createAlarms(this, this.stateMachine, { trigger, finish }),
      ...corporaWith('staleAfter').map((corpus) => createStaleAlarm(this, name, corpus, this.logGroup)),
    ];
    if (alarmTopic) for (const alarm of this.alarms) alarm.addAlarmAction(new SnsAction(alarmTopic));
    this.runEnded = {
      source: [RUN_ENDED.source],
      detailType: [RUN_ENDED.detailType],
      resources: [this.stateMachine.stateMachineArn],
    };

    const output: DeploymentOutput = {
      ...deployment,
      trigger: trigger.functionName,
      sourced: corporaWith('source'),
      replacing: corporaWith('replaceOnUpload'),
    };
    const path = this.node.path.slice(stack.node.path.length + 1);
    new CfnOutput(this, 'Deployment', { description: OUTPUT_DESCRIPTION + path, value: stack.toJsonString(output) });
    new CfnOutput(this, 'Input', {
      description: 'Upload to a folder in here, named for the corpus',
      value: this.bucket.s3UrlForObject(`${FOLDERS.input}/`),
    });
    if (sources.length > 0) {
      const readers = Object.entries(stages).filter(([stage]) =>
        STAGE_ACCESS[stage as DeployedStageName]?.includes('inputs'),
      );
      new CfnOutput(this, 'SourceRoles', {
        description: "The roles that list and read the sources, for the policies of another account's bucket and key",
        value: stack.toJsonString({ list: begin.role?.roleArn, read: readers.map(([, { role }]) => role?.roleArn) }),
      });
    }
  }

  /** Allows what `rubricate cloud` and the library's client do, but for purging. */
  grantClient(grantee: IGrantable): void {
    for (const statement of this.#grants.client) grantee.grantPrincipal.addToPrincipalPolicy(statement);
    this.functions.trigger.grantInvoke(grantee);
  }

  /** Allows `rubricate cloud purge` too. */
  grantPurge(grantee: IGrantable): void {
    this.grantClient(grantee);
    for (const statement of this.#grants.purge) grantee.grantPrincipal.addToPrincipalPolicy(statement);
  }
}

function within(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new InputError(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}
