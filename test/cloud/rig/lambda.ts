import { fork } from 'node:child_process';
import { join, resolve } from 'node:path';
import { refusal } from './iam.ts';

/** The concurrency of a new account. */
const QUOTA = 10;
/** To run the bundles on another Node, such as Lambda's own version. */
export const NODE = process.env.RIG_NODE ?? process.execPath;

/** The template's functions, from their real bundles, each environment a process that stays warm. */
export class Lambdas {
  /** Called with `{name, event}` before each invocation. It may wait, throw, or return an answer in the function's place. */
  before;
  /** If so, only one function works at a time, so that none is timed while it waits for a core. */
  takesTurns = false;
  logs = [];
  #rig;
  #environments = new Set();
  #running = 0;
  #turn;

  constructor(rig) {
    this.#rig = rig;
    this.functions = rig.template.all('Lambda::Function').map((definition) => {
      const stage = definition.Environment.Variables.RUBRICATE_STAGE;
      return { ...definition, shortName: stage ? JSON.parse(stage) : definition.Handler.split('.')[0] };
    });
  }

  find(nameOrArn) {
    return this.functions.find(({ name, arn }) => name === nameOrArn || arn === nameOrArn);
  }

  /** Throws what Step Functions would see: the function's error, or Lambda's own. */
  async invoke(nameOrArn, event) {
    const definition = this.find(nameOrArn);
    const answer = await this.before?.({ name: definition.shortName, event });
    if (answer !== undefined) return answer;
    if (this.#running >= QUOTA) throw refusal('Lambda.TooManyRequestsException', 429);

    const environment =
      [...this.#environments].find((warm) => warm.definition === definition && !warm.isBusy) ?? this.#start(definition);
    environment.isBusy = true;
    this.#running++;
    this.#turn = Promise.resolve(this.takesTurns && this.#turn).then(() => this.#serve(environment, event));
    const { result, error, ...use } = await this.#turn;
    environment.isBusy = false;
    this.#running--;
    this.#rig.usage.countInvocation(definition, { ...use, tasks: result?.taskCount });
    if (use.peakMb > definition.MemorySize) throw refusal('Runtime.OutOfMemory');
    if (error) throw Object.assign(refusal(error.errorType, 200, JSON.stringify(error)), { payload: error });
    return result;
  }

  /** Kills the environment that has this session token. */
  kill(session) {
    [...this.#environments].find((environment) => environment.session === session).child.kill('SIGKILL');
  }

  /** Ends every environment, so that each function's next start is cold. */
  close() {
    for (const { child } of this.#environments) child.kill('SIGKILL');
    this.#environments.clear();
  }

  async #serve(environment, event) {
    const start = performance.now();
    const timer = setTimeout(() => environment.child.kill('SIGKILL'), environment.definition.Timeout * 1000);
    const outcome = await new Promise((settle) => {
      environment.settle = settle;
      environment.child.send({ event, clockOffset: this.#rig.clockOffset });
    });
    clearTimeout(timer);
    return { ...outcome, seconds: (performance.now() - start) / 1000 };
  }

  #start(definition) {
    const session = crypto.randomUUID();
    const child = fork(resolve('test/cloud/rig/lambda-runtime.mjs'), [definition.Handler], {
      cwd: join(this.#rig.template.outdir, definition.Metadata['aws:asset:path']),
      env: {
        ...this.#rig.environmentFor(definition.Role),
        AWS_SESSION_TOKEN: session,
        ...definition.Environment.Variables,
      },
      execPath: NODE,
      execArgv: ['--no-warnings'],
    });
    const environment = { definition, child, session };
    this.#environments.add(environment);
    child.on('message', (message) => ('log' in message ? this.logs.push(message.log) : environment.settle(message)));
    child.on('exit', () => {
      this.#environments.delete(environment);
      environment.settle?.({ error: { errorType: 'Runtime.ExitError', errorMessage: 'Runtime exited' } });
    });
    return environment;
  }
}
