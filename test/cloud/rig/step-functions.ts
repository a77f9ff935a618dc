import { StateMachine } from 'aws-local-stepfunctions';
import { refusal } from './iam.ts';

Promise.withResolvers ??= () => {
  const resolvers = {};
  resolvers.promise = new Promise((resolve, reject) => Object.assign(resolvers, { resolve, reject }));
  return resolvers;
};

const PAYLOAD_LIMIT = 256 * 1024;
const RETRY_MS = 10;
/** The interpreter passes over what it does not know, so the rig refuses that. */
const KNOWN_FIELDS = new Set([
  ...['Type', 'Next', 'End', 'Resource', 'Parameters', 'ResultPath', 'TimeoutSeconds', 'Retry', 'Catch', 'Choices'],
  ...[
    'Default',
    'SecondsPath',
    'Error',
    'Cause',
    'ItemsPath',
    'ItemSelector',
    'ItemProcessor',
    'MaxConcurrency',
    'Label',
  ],
]);

/** The template's state machines, on an independent interpreter. */
export class StepFunctions {
  executions = [];
  #rig;

  constructor(rig) {
    this.#rig = rig;
    for (const { DefinitionString } of rig.template.all('StepFunctions::StateMachine')) {
      // The constructor validates.
      new StateMachine(JSON.parse(DefinitionString));
    }
  }

  StartExecution({ stateMachineArn, name, input }) {
    const executionArn = `${stateMachineArn.replace(':stateMachine:', ':execution:')}:${name}`;
    if (!/^[\w-]{1,80}$/.test(name)) throw refusal('InvalidName');
    const known = this.executions.find((execution) => execution.executionArn === executionArn);
    if (known && (known.status !== 'RUNNING' || known.input !== input)) throw refusal('ExecutionAlreadyExists');
    if (!known) {
      const execution = { executionArn, stateMachineArn, name, input, status: 'RUNNING' };
      this.executions.push(execution);
      this.#rig.track(this.#run(execution));
    }
    return { executionArn, startDate: 0 };
  }

  DescribeExecution({ executionArn }) {
    const known = this.executions.find((execution) => execution.executionArn === executionArn);
    if (!known) throw refusal('ExecutionDoesNotExist');
    return known;
  }

  /** As the console's Stop does. A function that is running runs on. */
  abort() {
    for (const execution of this.executions.filter(({ status }) => status === 'RUNNING')) {
      execution.status = 'ABORTED';
      execution.abort();
      this.#rig.endWaits();
    }
  }

  async #run(execution) {
    const rig = this.#rig;
    const machine = rig.template
      .all('StepFunctions::StateMachine')
      .find(({ arn }) => arn === execution.stateMachineArn);
    const definition = JSON.parse(machine.DefinitionString);
    const overrides = { taskResourceLocalHandlers: {}, retryIntervalOverrides: {} };
    this.#adapt(definition.States, { machine, execution, overrides, since: new Date(rig.now()).toISOString() });
    const { result, abort, eventLogs } = new StateMachine(definition, { validationOptions: { noValidate: true } }).run(
      JSON.parse(execution.input),
      { overrides },
    );
    execution.abort = abort;
    const ending = result.then(
      () => ({ status: 'SUCCEEDED' }),
      (error) => ({ status: 'FAILED', error: error.cause?.name }),
    );
    for await (const { type, state } of eventLogs) {
      if (type === 'StateEntered' || type === 'StateRetried') rig.usage.transitions++;
      if (type === 'StateEntered') this.#weigh(state.input);
      if (type === 'StateExited') this.#weigh(state.output);
    }
    const outcome = await ending;
    if (execution.status === 'RUNNING') Object.assign(execution, outcome);
    const detail = JSON.parse(JSON.stringify(execution));
    rig.events.put({ source: 'aws.states', 'detail-type': 'Step Functions Execution Status Change', detail });
  }

  /** Points tasks at the rig's functions and waits at its clock. Returns nothing, as it changes the states in place. */
  #adapt(states, context, inMap = false) {
    const { machine, execution, overrides, since } = context;
    const { iam, lambda } = this.#rig;
    for (const [name, state] of Object.entries(states)) {
      const unknown = Object.keys(state).find((field) => !KNOWN_FIELDS.has(field));
      if (unknown) throw new Error(`The interpreter is not known to implement ${unknown}.`);
      overrides.retryIntervalOverrides[name] = RETRY_MS;
      if (state.Type === 'Wait') {
        Object.assign(state, { Type: 'Task', Parameters: { 'seconds.$': state.SecondsPath }, ResultPath: null });
        overrides.taskResourceLocalHandlers[name] = ({ seconds }) => this.#rig.wait(seconds);
      } else if (state.Type === 'Task') {
        // The interpreter would take the start from the real clock.
        for (const [key, path] of Object.entries(state.Parameters ?? {})) {
          if (path !== '$$.Execution.StartTime') continue;
          delete state.Parameters[key];
          state.Parameters[key.slice(0, -2)] = since;
        }
        overrides.taskResourceLocalHandlers[name] = async (event) => {
          if (execution.status !== 'RUNNING') return null;
          if (inMap) iam.check(machine.RoleArn, 'states:StartExecution', machine.arn);
          // Starting a Distributed Map's child is taken to be billed besides the child's own state.
          if (inMap) this.#rig.usage.transitions++;
          iam.check(machine.RoleArn, 'lambda:InvokeFunction', state.Resource);
          return this.#weigh(await this.#rig.track(lambda.invoke(state.Resource, event), { mayFail: true }));
        };
      } else if (state.Type === 'Map') {
        const children = state.ItemProcessor.States;
        this.#adapt(children, context, true);
        // A Distributed Map does not pass on a child's error, and its results count as a payload even if discarded.
        const failure = `${name} failure`;
        for (const child of Object.values(children)) child.Catch ??= [{ ErrorEquals: ['States.ALL'], Next: failure }];
        children[failure] = { Type: 'Fail', Error: 'States.ExceedToleratedFailureThreshold' };
        if (state.ResultPath === null) state.ResultPath = '$.discarded';
      }
    }
  }

  #weigh(payload) {
    const { usage } = this.#rig;
    usage.largestPayload = Math.max(usage.largestPayload, Buffer.byteLength(JSON.stringify(payload) ?? ''));
    if (usage.largestPayload > PAYLOAD_LIMIT) this.#rig.faults.push(new Error('States.DataLimitExceeded'));
    return payload;
  }
}
