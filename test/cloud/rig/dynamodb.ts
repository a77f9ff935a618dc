import { once } from 'node:events';
import { DynamoDB as Client } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocument, paginateScan } from '@aws-sdk/lib-dynamodb';
import dynalite from 'dynalite';

/** The template's tables, in dynalite. */
export class DynamoDb {
  #rig;
  #server = dynalite({ createTableMs: 0 });
  #endpoint;
  #client;

  constructor(rig) {
    this.#rig = rig;
  }

  async start() {
    await once(this.#server.listen(0, '127.0.0.1'), 'listening');
    this.#endpoint = `http://127.0.0.1:${this.#server.address().port}`;
    this.#client = new Client({ endpoint: this.#endpoint });
    for (const { name, KeySchema, AttributeDefinitions, BillingMode } of this.#rig.template.all('DynamoDB::Table')) {
      await this.#client.createTable({ TableName: name, KeySchema, AttributeDefinitions, BillingMode });
    }
  }

  async serve({ headers }, input, caller) {
    const passed = ['authorization', 'content-type', 'x-amz-date', 'x-amz-target'].map((name) => [name, headers[name]]);
    const answer = await fetch(this.#endpoint, { method: 'POST', headers: passed, body: JSON.stringify(input) });
    this.#countUnits(headers['x-amz-target'].split('.')[1], input, caller);
    return { status: answer.status, json: await answer.json() };
  }

  async items(TableName) {
    const items = [];
    for await (const page of paginateScan({ client: DynamoDBDocument.from(this.#client) }, { TableName })) {
      items.push(...page.Items);
    }
    return items;
  }

  close() {
    this.#client.destroy();
    this.#server.closeAllConnections();
    return new Promise((resolve) => this.#server.close(resolve));
  }

  /** By the size of the request's JSON, which is somewhat more than DynamoDB counts. */
  #countUnits(operation, input, caller) {
    if (!/^(Put|Update|Delete|BatchWrite)Item$/.test(operation)) return;
    for (const item of input.RequestItems ? Object.values(input.RequestItems).flat() : [input]) {
      this.#rig.usage.countWriteUnits(caller, Math.ceil(Buffer.byteLength(JSON.stringify(item)) / 1024));
    }
  }
}
