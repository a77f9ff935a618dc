import { Duration } from 'aws-cdk-lib';
import type { IFunction } from 'aws-cdk-lib/aws-lambda';
import {
  Choice,
  Condition,
  DistributedMap,
  Fail,
  type IChainable,
  JitterType,
  JsonPath,
  Succeed,
  TaskInput,
  Timeout,
  Wait,
  WaitTime,
} from 'aws-cdk-lib/aws-stepfunctions';
import { LambdaInvoke, type LambdaInvokeProps } from 'aws-cdk-lib/aws-stepfunctions-tasks';
import { Construct } from 'constructs';
import type { PipelineSettings } from '../shared/aws/corpus-settings.ts';
import { type DeployedStageName, isOptional, STAGES, WORKFLOWS } from '../shared/pipeline/workflows.ts';
import { FUNCTION_TIMEOUT } from './functions.ts';

interface WorkflowParts {
  readonly begin: IFunction;
  readonly stages: Readonly<Record<DeployedStageName, IFunction>>;
  readonly finish: IFunction;
  readonly concurrency: number;
  readonly settings: PipelineSettings;
}

const POINTER = { corpus: JsonPath.stringAt('$.corpus'), id: JsonPath.stringAt('$.id') };

/** Waits until the run may begin, goes through one workflow of the table, and finishes, whatever failed on the way. */
export function defineWorkflow(
  parent: Construct,
  { begin, stages, finish, concurrency, settings }: WorkflowParts,
): IChainable {
  const scope = new Construct(parent, 'States');
  const finishing = invoke(scope, 'Finish', finish, { resultPath: JsonPath.DISCARD });
  const failed = new Fail(scope, 'Failed', { error: 'RunFailed', cause: '`rubricate cloud status` says why.' });
  finishing.next(
    new Choice(scope, 'Failed?').when(Condition.isPresent('$.caught'), failed).otherwise(new Succeed(scope, 'Done')),
  );
  const caughtAs = (step: string) => ({ resultPath: `$.caught.${step}` });

  function defineStage(workflow: string, stage: DeployedStageName, next: IChainable): IChainable {
    const name = `${workflow} ${stage}`;
    const opening = invoke(scope, name, stages[stage], {
      payload: TaskInput.fromObject(POINTER),
      resultPath: '$.step',
    });
    opening.addCatch(finishing, caughtAs(stage));
    if (STAGES[stage].per === 'run') return opening.next(next);

    const fanOut = new DistributedMap(scope, `${name} tasks`, {
      label: `${workflow}-${stage}`,
      itemsPath: '$.step.ranges',
      itemSelector: { ...POINTER, tasks: JsonPath.objectAt('$$.Map.Item.Value') },
      maxConcurrency: concurrency,
      resultPath: JsonPath.DISCARD,
    });
    fanOut.itemProcessor(invoke(scope, `${name} range`, stages[stage])).addCatch(finishing, caughtAs(stage));
    return opening.next(
      new Choice(scope, `${name} many?`).when(Condition.isPresent('$.step.ranges'), fanOut.next(next)).otherwise(next),
    );
  }

  /** One choice passes over any number of optional stages in a row, so that an idle one costs no call. */
  function defineStages(workflow: string, names: readonly DeployedStageName[]): IChainable {
    let next: IChainable = finishing;
    let certain: IChainable = finishing;
    let optional: [DeployedStageName, IChainable][] = [];
    for (const stage of names.toReversed()) {
      const start = defineStage(workflow, stage, next);
      if (isOptional(stage)) {
        optional = [[stage, start], ...optional];
        const choice = new Choice(scope, `${workflow} ${stage}?`).otherwise(certain);
        for (const [name, state] of optional)
          choice.when(Condition.booleanEquals(`$.verdict.needs.${name}`, true), state);
        next = choice;
      } else [next, certain, optional] = [start, start, []];
    }
    return next;
  }

  const beginning = invoke(scope, 'Begin', begin, {
    payload: TaskInput.fromObject({ ...POINTER, since: JsonPath.executionStartTime, settings }),
    resultPath: '$.verdict',
  });
  beginning.addCatch(finishing, caughtAs('begin'));
  const waiting = new Wait(scope, 'Wait for quiet', { time: WaitTime.secondsPath('$.verdict.seconds') });
  const isNext = (name: string) => Condition.stringEquals('$.verdict.next', name);
  const choice = new Choice(scope, 'What next?').when(isNext('wait'), waiting.next(beginning));
  for (const [workflow, names] of Object.entries<readonly DeployedStageName[]>(WORKFLOWS)) {
    choice.when(isNext(workflow), defineStages(workflow, names));
  }
  return beginning.next(choice.otherwise(finishing));
}

function invoke(scope: Construct, name: string, lambdaFunction: IFunction, props?: Partial<LambdaInvokeProps>) {
  const backOff = { interval: Duration.seconds(2), maxDelay: Duration.minutes(1), jitterStrategy: JitterType.FULL };
  return (
    new LambdaInvoke(scope, name, {
      lambdaFunction,
      payloadResponseOnly: true,
      retryOnServiceExceptions: false,
      taskTimeout: Timeout.duration(FUNCTION_TIMEOUT.plus(Duration.minutes(1))),
      ...props,
    })
      .addRetry({ errors: ['InputError'], maxAttempts: 0 })
      // Waiting for a share of the account's concurrency is no fault, so it gets about half an hour.
      .addRetry({ errors: ['Lambda.TooManyRequestsException'], maxAttempts: 60, ...backOff })
      .addRetry({ errors: ['States.ALL'], maxAttempts: 3, ...backOff })
  );
}
