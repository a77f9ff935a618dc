import { Stack } from 'aws-cdk-lib';
import type { ITable } from 'aws-cdk-lib/aws-dynamodb';
import { PolicyStatement, type PolicyStatementProps } from 'aws-cdk-lib/aws-iam';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import type { IBucket } from 'aws-cdk-lib/aws-s3';
import { type Deployment, RUN_ENDED } from '../shared/aws/deployment.ts';
import { FOLDERS, GLUE_TABLES, POINTER_FILE } from '../shared/aws/layout.ts';
import { CLUSTERS_FILE } from '../shared/output/clusters.ts';
import { ROW_TABLES, type RowTable } from '../shared/output/document-row.ts';
import { HISTORY_TABLE } from '../shared/output/history-table.ts';
import { SUMMARY_TABLES } from '../shared/output/lake-tables.ts';
import { RUN_FILE } from '../shared/output/run-record.ts';
import { type Access, STAGE_ACCESS } from '../shared/pipeline/stage-access.ts';
import { HANDS_FOLDER } from '../shared/pipeline/work-files.ts';
import type { StageName } from '../shared/pipeline/workflows.ts';
import { prefixOf, type SourceProps } from './corpora.ts';

const { input, models, work, tokens, results, lake } = FOLDERS;

/** What each function, and a client, may do. Nothing here can change or delete an input but a client, and nothing a source. */
export function grantsFor(bucket: IBucket, table: ITable, deployment: Deployment, sources: readonly SourceProps[]) {
  const stack = Stack.of(bucket);
  const allow = (actions: string[], resources: string[], conditions?: PolicyStatementProps['conditions']) =>
    new PolicyStatement({ actions, resources, conditions });
  const objects = (actions: string[], keys: string[]) =>
    allow(
      actions,
      keys.map((key) => bucket.arnForObjects(key)),
    );
  const within = (folders: string[]) => folders.map((folder) => `${folder}/*`);
  const read = (...folders: string[]) => objects(['s3:GetObject'], within(folders));
  const write = (...folders: string[]) => objects(['s3:PutObject', 's3:AbortMultipartUpload'], within(folders));
  const items = (...actions: string[]) =>
    allow(
      actions.map((action) => `dynamodb:${action}`),
      [table.tableArn],
    );
  const partitions = (...actions: string[]) =>
    allow(
      actions.map((action) => `glue:${action}`),
      [
        'catalog',
        `database/${deployment.database}`,
        ...GLUE_TABLES.map((name) => `table/${deployment.database}/${name}`),
      ].map((resource) => stack.formatArn({ service: 'glue', resource })),
    );
  const useKey = (key: IKey | undefined, actions: string[], services: string[]) =>
    key
      ? [
          allow(actions, [key.keyArn], {
            StringLike: { 'kms:ViaService': services.map((service) => `${service}.*.amazonaws.com`) },
          }),
        ]
      : [];
  const storageKey = useKey(bucket.encryptionKey, ['kms:Decrypt', 'kms:GenerateDataKey'], ['s3', 'dynamodb']);
  const listSources = sources.map((source) =>
    allow(['s3:ListBucket'], [source.bucket.bucketArn], { StringLike: { 's3:prefix': `${prefixOf(source)}*` } }),
  );
  const readSources = sources.flatMap((source) => [
    allow(['s3:GetObject'], [source.bucket.arnForObjects(`${prefixOf(source)}*`)]),
    ...useKey(source.encryptionKey ?? source.bucket.encryptionKey, ['kms:Decrypt'], ['s3']),
  ]);
  // For the whole bucket: without it, S3 answers "access denied" for a key that does not exist.
  const list = allow(['s3:ListBucket'], [bucket.bucketArn]);
  const describeExecutions = allow(
    ['states:DescribeExecution'],
    [`${deployment.stateMachine.replace(':stateMachine:', ':execution:')}:*`],
  );

  const rows = (name: RowTable) => [
    write(`${lake}/${name}`),
    ...(deployment.documentItems ? [items('BatchWriteItem')] : []),
  ];
  const byAccess: Record<Access, PolicyStatement[]> = {
    inputs: [read(input), ...readSources],
    models: [read(models)],
    tokens: [write(tokens)],
    result: [write(results)],
    rows: [...rows('documents'), write(`${lake}/${HISTORY_TABLE}`)],
    classified: rows('classified'),
    commit: [
      write(...Object.keys(SUMMARY_TABLES).map((name) => `${lake}/${name}`)),
      items('BatchWriteItem', 'UpdateItem'),
    ],
  };
  const ending = [
    list,
    ...storageKey,
    items('GetItem', 'PutItem', 'UpdateItem', 'Query', 'BatchWriteItem'),
    // To find the items of a run that is removed.
    ...(deployment.documentItems ? [read(...Object.keys(ROW_TABLES).map((name) => `${lake}/${name}`))] : []),
    objects(['s3:GetObject'], [`${results}/*/${RUN_FILE}`, `${results}/*/${CLUSTERS_FILE}`]),
    objects(['s3:PutObject'], [`${results}/*/${POINTER_FILE}`]),
    objects(['s3:DeleteObject'], within([results, lake])),
    partitions('GetTable', 'GetPartitions', 'CreatePartition', 'UpdatePartition', 'DeletePartition'),
    allow(['events:PutEvents'], [stack.formatArn({ service: 'events', resource: 'event-bus/default' })], {
      StringEquals: { 'events:source': RUN_ENDED.source },
    }),
    allow(['states:StartExecution'], [deployment.stateMachine]),
  ];

  return {
    stage: (stage: StageName) => [
      ...[list, ...storageKey, read(work, tokens, results), write(work)],
      ...(STAGE_ACCESS[stage] ?? []).flatMap((access) => byAccess[access]),
    ],
    begin: [
      ...[list, ...listSources, ...storageKey, read(input, models), write(work)],
      items('GetItem', 'PutItem', 'UpdateItem', 'Query'),
    ],
    finish: [...ending, read(work), objects(['s3:DeleteObject'], within([`${work}/*/${HANDS_FOLDER}`]))],
    // It ends a run that it finds dead.
    trigger: [...ending, describeExecutions],
    client: [
      ...[list, write(input, models), read(results, lake), items('GetItem', 'Query'), describeExecutions],
      objects(['s3:GetObject'], [`${input}/*/rubricate.json`]),
      allow(['cloudformation:DescribeStacks'], [stack.stackId]),
      ...storageKey,
    ],
    purge: [
      objects(['s3:DeleteObject'], within(Object.values(FOLDERS))),
      items('DeleteItem', 'Scan', 'BatchWriteItem'),
      partitions('GetPartitions', 'DeletePartition'),
    ],
  };
}
