import { fileURLToPath } from 'node:url';
import { Aws, Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import { PolicyStatement, Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import type { IKey } from 'aws-cdk-lib/aws-kms';
import { Architecture, Code, Function as Lambda, LoggingFormat, Runtime } from 'aws-cdk-lib/aws-lambda';
import { LogGroup, type RetentionDays } from 'aws-cdk-lib/aws-logs';
import { Construct } from 'constructs';
import { type Deployment, FUNCTION_SECONDS } from '../shared/aws/deployment.ts';
import { acknowledge } from './acknowledge.ts';

/** The same path from `infra/` and from `dist/`. */
const BUNDLE = fileURLToPath(new URL('../dist/functions', import.meta.url));

export const FUNCTION_TIMEOUT = Duration.seconds(FUNCTION_SECONDS);

interface FunctionSpec {
  /** A file in `functions/`. */
  readonly handler: 'trigger' | 'begin' | 'stage' | 'finish';
  readonly description: string;
  readonly memoryMb: number;
  readonly grants: readonly PolicyStatement[];
  readonly settings?: Readonly<Record<string, unknown>>;
}

/** A pipeline's functions. They share one bundle and one log group, and each has a role of its own. */
export class Functions extends Construct {
  readonly logGroup: LogGroup;
  readonly #code = Code.fromAsset(BUNDLE);
  readonly #deployment: Deployment;

  constructor(scope: Construct, deployment: Deployment, retention: RetentionDays, encryptionKey?: IKey) {
    super(scope, 'Functions');
    this.#deployment = deployment;
    acknowledge(this, 'L1', 'The runtime is the one that the bundles are tested for, and moves with a release.');
    this.logGroup = new LogGroup(this, 'Logs', { retention, encryptionKey, removalPolicy: RemovalPolicy.DESTROY });
    encryptionKey?.addToResourcePolicy(
      new PolicyStatement({
        principals: [new ServicePrincipal(`logs.${Aws.REGION}.amazonaws.com`)],
        actions: ['kms:Encrypt', 'kms:Decrypt', 'kms:ReEncrypt*', 'kms:GenerateDataKey*', 'kms:DescribeKey'],
        resources: ['*'],
        // Naming the log group would make the key and the group wait for each other.
        conditions: {
          ArnLike: {
            'kms:EncryptionContext:aws:logs:arn': `arn:${Aws.PARTITION}:logs:${Aws.REGION}:${Aws.ACCOUNT_ID}:*`,
          },
        },
      }),
    );
  }

  add(name: string, { handler, description, memoryMb, grants, settings }: FunctionSpec): Lambda {
    const role = new Role(this, `${name}Role`, { assumedBy: new ServicePrincipal('lambda.amazonaws.com') });
    this.logGroup.grantWrite(role);
    for (const statement of grants) role.addToPolicy(statement);
    acknowledge(
      role,
      'IAM5',
      'Keys and executions are named at run time. Each wildcard covers one folder or workflow.',
    );
    const variables = Object.entries({ DEPLOYMENT: this.#deployment, ...settings });
    return new Lambda(this, name, {
      description: `Rubricate: ${description}`,
      runtime: Runtime.NODEJS_24_X,
      architecture: Architecture.ARM_64,
      code: this.#code,
      handler: `${handler}.handler`,
      memorySize: memoryMb,
      timeout: FUNCTION_TIMEOUT,
      role,
      logGroup: this.logGroup,
      loggingFormat: LoggingFormat.JSON,
      environment: Object.fromEntries(
        variables.map(([key, value]) => [`RUBRICATE_${key}`, Stack.of(this).toJsonString(value)]),
      ),
    });
  }
}
