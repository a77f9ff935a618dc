import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { refusal } from './iam.ts';
import { arn, STACK } from './template.ts';

const element = (name, text) => `<${name}>${text.replace(/[<>&]/g, (sign) => `&#${sign.charCodeAt(0)};`)}</${name}>`;

/** For each service: what IAM calls a request, and how it is answered. */
const SERVICES = {
  s3: {
    describe: (rig, request) => rig.s3.describe(request),
    serve: (rig, call) => rig.s3.serve(call.request, call.body, call),
  },
  dynamodb: {
    resources: ({ TableName, RequestItems }) => [arn('dynamodb', `table/${TableName ?? Object.keys(RequestItems)[0]}`)],
    serve: (rig, { request, input, role, resources, name }) => {
      const table = rig.template.all('DynamoDB::Table').find(({ arn }) => arn === resources[0]);
      rig.iam.checkKey(role, 'kms:Decrypt', table.SSESpecification?.KMSMasterKeyId, 'dynamodb');
      return rig.dynamoDb.serve(request, input, name);
    },
  },
  states: {
    resources: (input) => [input.stateMachineArn ?? input.executionArn],
    serve: (rig, { operation, input }) => ({ json: rig.stepFunctions[operation](input) }),
  },
  glue: {
    resources: ({ DatabaseName, Name, TableName = Name }) =>
      ['catalog', `database/${DatabaseName}`, `table/${DatabaseName}/${TableName}`].map((name) => arn('glue', name)),
    serve: (rig, { operation, input }) => ({ json: rig.glue[operation](input) }),
  },
  events: {
    resources: () => [arn('events', 'event-bus/default')],
    context: ({ Entries }) => ({ 'events:source': Entries[0].Source }),
    serve(rig, { input }) {
      for (const { Source, DetailType, Resources, Detail } of input.Entries) {
        rig.events.put({ source: Source, 'detail-type': DetailType, resources: Resources, detail: JSON.parse(Detail) });
      }
      return { json: { FailedEntryCount: 0 } };
    },
  },
  lambda: {
    describe: (rig, { url }) => ({
      action: 'lambda:InvokeFunction',
      resources: [rig.lambda.find(url.split('/')[3]).arn],
    }),
    serve: (rig, { resources, body }) =>
      rig.track(rig.lambda.invoke(resources[0], JSON.parse(body)), { mayFail: true }).then(
        (json) => ({ json }),
        (error) =>
          error.payload
            ? { json: error.payload, headers: { 'x-amz-function-error': 'Unhandled' } }
            : Promise.reject(error),
      ),
  },
  cloudformation: {
    describe: () => ({
      action: 'cloudformation:DescribeStacks',
      resources: [arn('cloudformation', `stack/${STACK}/1`)],
    }),
    serve(rig, { body }) {
      const name = new URLSearchParams(String(body)).get('StackName');
      if (name !== STACK) throw refusal('ValidationError', 400, `Stack with id ${name} does not exist`);
      const outputs = rig.template.outputs.map(
        ({ Description, Value }) =>
          `<member>${element('Description', Description)}${element('OutputValue', Value)}</member>`,
      );
      const stacks = `<Stacks><member><Outputs>${outputs.join('')}</Outputs></member></Stacks>`;
      return {
        body: `<DescribeStacksResponse><DescribeStacksResult>${stacks}</DescribeStacksResult></DescribeStacksResponse>`,
      };
    },
  },
};

/** The one address of every service. It checks each call against IAM, counts it, and lets a test step in. */
export class Gateway {
  /**
   * Called with each `call` ({name of the function, action, key or input, kill()}) and `serve`, which gives the
   * service's answer. It returns an answer, or throws a `refusal`.
   */
  around;
  /** Every call that was allowed. */
  calls = [];
  #rig;
  #server = createServer((request, response) => this.#answer(request, response));

  constructor(rig) {
    this.#rig = rig;
    this.#server.keepAliveTimeout = 0;
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.endpoint = `http://127.0.0.1:${this.#server.address().port}`;
  }

  close() {
    this.#server.closeAllConnections();
    this.#server.close();
  }

  async #answer(request, response) {
    const [, role, service] = /Credential=([^/]+)\/\d+\/[^/]+\/([^/]+)/.exec(request.headers.authorization);
    const body = await buffer(request).catch(() => undefined);
    // The caller was killed while sending.
    if (!body) return;
    const answer = await this.#serve(request, body, role, service).catch((error) => {
      if (!error.status) this.#rig.faults.push(error);
      const xml = `<Error>${element('Code', error.name)}${element('Message', error.message)}</Error>`;
      const documents = { s3: xml, cloudformation: `<ErrorResponse>${xml}</ErrorResponse>` };
      return {
        status: error.status ?? 400,
        body: documents[service],
        json: { __type: error.name, message: error.message },
      };
    });
    response.writeHead(answer.status ?? 200, answer.headers).end(answer.body ?? JSON.stringify(answer.json));
  }

  async #serve(request, body, role, name) {
    const rig = this.#rig;
    const service = SERVICES[name];
    const operation = request.headers['x-amz-target']?.split('.')[1];
    const input = operation && JSON.parse(body);
    const call = {
      ...(service.describe?.(rig, request) ?? { action: `${name}:${operation}`, resources: service.resources(input) }),
      name: rig.lambda.functions.find(({ Role }) => Role === role)?.shortName,
      ...{ role, operation, input, request, body },
      kill: () => rig.lambda.kill(request.headers['x-amz-security-token']),
    };
    for (const resource of call.resources)
      rig.iam.check(role, call.action, resource, call.context ?? service.context?.(input));
    rig.usage.countRequest(call);
    this.calls.push({
      name: call.name,
      action: call.action,
      bucket: call.bucket,
      key: call.key,
      context: call.context,
    });
    const serve = () => service.serve(rig, call);
    return (await this.around?.(call, serve)) ?? serve();
  }
}
