import { setTimeout as sleep } from 'node:timers/promises';
import { Role, ServicePrincipal } from 'aws-cdk-lib/aws-iam';
import { afterAll, beforeAll, beforeEach } from 'vitest';
import { TopicPipeline } from '../../../infra/index.ts';
import { OUTPUT_DESCRIPTION } from '../../../shared/aws/deployment.ts';
import { rubricate } from '../../support/running.ts';
import { raisedAlarms } from './alarms.ts';
import { DynamoDb } from './dynamodb.ts';
import { Events } from './events.ts';
import { Gateway } from './gateway.ts';
import { Glue } from './glue.ts';
import { Iam } from './iam.ts';
import { Lambdas } from './lambda.ts';
import { S3 } from './s3.ts';
import { StepFunctions } from './step-functions.ts';
import { synthesize } from './template.ts';
import { Usage } from './usage.ts';

export { refusal } from './iam.ts';

/** Puts pipelines, given as props by construct id or as a function that adds one to a stack, in an AWS on loopback. */
export function createRig(pipelines = { Topics: {} }) {
  return new Rig(
    synthesize((stack) => {
      const client = new Role(stack, 'Client', { assumedBy: new ServicePrincipal('ec2.amazonaws.com') });
      if (typeof pipelines === 'function') return pipelines(stack).grantPurge(client);
      for (const [id, props] of Object.entries(pipelines)) new TopicPipeline(stack, id, props).grantClient(client);
    }),
  );
}

/**
 * Starts a rig that lasts for the test file. Each test starts with no hooks and with nothing counted, but with the data
 * and warm functions that the others left: give it a corpus of its own.
 */
export function deploy(pipelines) {
  const rig = createRig(pipelines);
  beforeAll(() => rig.start());
  beforeEach(() => rig.reset());
  afterAll(() => rig.close());
  return rig;
}

class Rig {
  /** How far the functions' clock is ahead of the real one, in milliseconds. */
  clockOffset = 0;
  usage = new Usage();
  /** What went wrong in the rig itself, and limits that were passed. `settle` throws the first. */
  faults = [];
  #pending = new Set();
  #waits = new Set();

  constructor(template) {
    this.template = template;
    this.iam = new Iam(template);
    this.gateway = new Gateway(this);
    this.s3 = new S3(this);
    this.dynamoDb = new DynamoDb(this);
    this.glue = new Glue(this);
    this.events = new Events(this);
    this.lambda = new Lambdas(this);
    this.stepFunctions = new StepFunctions(this);
  }

  async start() {
    await Promise.all([this.gateway.start(), this.dynamoDb.start()]);
    Object.assign(process.env, this.environmentFor(this.#clientRole));
  }

  async reset() {
    this.lambda.before = this.gateway.around = this.events.held = undefined;
    this.iam.revoked = [];
    await this.settle();
    this.usage = new Usage();
    const { iam, gateway, events, lambda, stepFunctions } = this;
    for (const list of [iam.denials, gateway.calls, events.all, events.dropped, lambda.logs]) list.length = 0;
    stepFunctions.executions.length = 0;
  }

  async close() {
    this.lambda.close();
    this.gateway.close();
    await Promise.all([this.s3.close(), this.dynamoDb.close()]);
  }

  /** One corpus of a pipeline, by default of the first. */
  corpus(name, pipeline) {
    const output = this.template.outputs.find(({ Description }) =>
      pipeline ? Description === OUTPUT_DESCRIPTION + pipeline : Description.startsWith(OUTPUT_DESCRIPTION),
    );
    return new Corpus(this, name, JSON.parse(output.Value), output.Description.slice(OUTPUT_DESCRIPTION.length));
  }

  /** Lets everything run to its end. Whenever nothing is left but waiting, the clock jumps ahead. */
  async settle() {
    while (this.#pending.size > 0) {
      const [wait] = this.#waits;
      // Each waiting execution is one pending thing.
      if (wait && this.#pending.size === this.#waits.size) {
        this.clockOffset += Math.max(0, wait.until - this.now());
        wait.end();
      }
      await sleep(2);
    }
    if (this.faults.length > 0) throw this.faults.splice(0)[0];
  }

  alarms() {
    return raisedAlarms(this);
  }

  /** Resolves when the condition holds, with the clock left alone. */
  async until(condition) {
    while (!(await condition())) await sleep(5);
  }

  now() {
    return Date.now() + this.clockOffset;
  }

  wait(seconds) {
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        this.#waits.delete(wait);
        resolve(null);
      };
      const wait = { until: this.now() + seconds * 1000, end };
      const timer = setTimeout(end, seconds * 1000);
      this.#waits.add(wait);
    });
  }

  endWaits() {
    for (const wait of this.#waits) wait.end();
  }

  /** Makes `settle` wait for some work. */
  track(work, { mayFail = false } = {}) {
    this.#pending.add(work);
    work.catch((error) => mayFail || this.faults.push(error)).finally(() => this.#pending.delete(work));
    return work;
  }

  environmentFor(role) {
    const loopback = Object.entries(process.env).filter(([name]) => name.startsWith('AWS_'));
    return { ...Object.fromEntries(loopback), AWS_ENDPOINT_URL: this.gateway.endpoint, AWS_ACCESS_KEY_ID: role };
  }

  get #clientRole() {
    return this.template.all('IAM::Role').find(({ name }) => name.startsWith('Client')).name;
  }
}

/** What a user can do to a corpus and see of it. */
class Corpus {
  #rig;

  constructor(rig, name, deployment, pipeline) {
    this.#rig = rig;
    Object.assign(this, { name, deployment, pipeline });
  }

  upload(files) {
    for (const [name, content] of Object.entries(files)) {
      this.#rig.s3.put(this.deployment.bucket, `input/${this.name}/${name}`, content);
    }
  }

  remove(name) {
    this.#rig.s3.remove(this.deployment.bucket, `input/${this.name}/${name}`);
  }

  /** Uploads, lets everything settle, and returns the item of the last run that had anything to do. */
  async run(files) {
    this.upload(files);
    await this.#rig.settle();
    return (await this.runs()).findLast(({ status }) => status !== 'unchanged');
  }

  /** Oldest first. */
  async runs() {
    return (await this.items()).filter(({ sk }) => sk.startsWith('RUN#'));
  }

  async items() {
    const items = await this.#rig.dynamoDb.items(this.deployment.table);
    return items.filter(({ pk }) => pk.split('#')[0] === this.name);
  }

  /** The item that holds its lock and names its current run. */
  async state() {
    return (await this.items()).find(({ sk }) => sk === 'CORPUS');
  }

  /** By name, the objects under a prefix of the bucket. */
  objects(prefix) {
    return this.#rig.s3.filesUnder(`s3://${this.deployment.bucket}/${prefix}`);
  }

  query(sql) {
    return this.#rig.glue.query(this.deployment.database, sql);
  }

  /** The ids of the documents that a query sees now, in order. */
  async documentIds() {
    const rows = await this.query(`SELECT id FROM documents WHERE corpus = '${this.name}' ORDER BY id`);
    return rows.map(({ id }) => id);
  }

  /** Runs the built `rubricate cloud COMMAND`, with no more rights than `grantClient` gives. */
  cloud(command, ...args) {
    return rubricate(['cloud', command, '--corpus', this.name, '--pipeline', this.pipeline, ...args]);
  }
}
