import { setTimeout as sleep } from 'node:timers/promises';
import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { type BatchWriteCommandInput, DynamoDBDocument, paginateQuery, paginateScan } from '@aws-sdk/lib-dynamodb';
import { range } from '../math/grouping.ts';
import { inParallel } from '../pipeline/in-parallel.ts';
import { CLIENT_SETTINGS, ignoring } from './client-settings.ts';

const ITEM_FORMAT_VERSION = 1;
const BATCH_SIZE = 25;
const BATCH_ATTEMPTS = 9;
const FIRST_PAUSE_MS = 25;

const dynamo = DynamoDBDocument.from(new DynamoDBClient(CLIENT_SETTINGS), {
  marshallOptions: { removeUndefinedValues: true },
});

export interface ItemKey {
  readonly pk: string;
  readonly sk: string;
}

type Write = NonNullable<BatchWriteCommandInput['RequestItems']>[string][number];

/** DynamoDB expressions. `values` has each `:placeholder` without its colon. */
interface Change {
  readonly set?: readonly string[];
  readonly remove?: readonly string[];
  readonly onlyIf?: string;
  readonly values: Readonly<Record<string, unknown>>;
}

/** A pipeline's DynamoDB table. Reads are consistent, and every item gets a format version. */
export class Table {
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  async get<Item>(key: ItemKey): Promise<Item | undefined> {
    const { Item } = await dynamo.get({ TableName: this.#name, Key: key, ConsistentRead: true });
    return Item && withoutKey(Item);
  }

  /** The items of a partition whose sort keys have this prefix, from the last one backwards. */
  async last<Item>({ pk, sk }: ItemKey, count?: number): Promise<Item[]> {
    const query = {
      TableName: this.#name,
      KeyConditionExpression: 'pk = :pk AND begins_with(sk, :sk)',
      ExpressionAttributeValues: { ':pk': pk, ':sk': sk },
      ScanIndexForward: false,
      ConsistentRead: true,
    };
    const items: Item[] = [];
    for await (const { Items = [] } of paginateQuery({ client: dynamo, pageSize: count }, query)) {
      if (items.push(...Items.map(withoutKey<Item>)) >= (count ?? Number.POSITIVE_INFINITY)) break;
    }
    return items.slice(0, count);
  }

  /** Writes an item, unless the one in its place already has the attribute `unlessHas`. */
  async put(item: ItemKey, unlessHas: string): Promise<void> {
    await dynamo
      .put({ TableName: this.#name, Item: versioned(item), ConditionExpression: `attribute_not_exists(${unlessHas})` })
      .catch(ignoring('ConditionalCheckFailedException'));
  }

  /** Returns the item as changed, or `undefined` if the condition did not hold. */
  async update<Item>(key: ItemKey, { set = [], remove, onlyIf, values }: Change): Promise<Item | undefined> {
    const placeholders = Object.entries({ ...values, version: ITEM_FORMAT_VERSION });
    const changed = await dynamo
      .update({
        TableName: this.#name,
        Key: key,
        UpdateExpression: `SET ${[...set, 'format_version = :version'].join()}${remove ? ` REMOVE ${remove.join()}` : ''}`,
        ConditionExpression: onlyIf,
        ExpressionAttributeValues: Object.fromEntries(placeholders.map(([name, value]) => [`:${name}`, value])),
        ReturnValues: 'ALL_NEW',
      })
      .catch(ignoring('ConditionalCheckFailedException'));
    return changed?.Attributes && withoutKey(changed.Attributes);
  }

  putAll(items: readonly ItemKey[]): Promise<void> {
    return this.#writeAll(items.map((item) => ({ PutRequest: { Item: versioned(item) } })));
  }

  /** False if the condition did not hold. */
  async remove(key: ItemKey, onlyIf: string, values: Record<string, unknown>): Promise<boolean> {
    const removed = await dynamo
      .delete({ TableName: this.#name, Key: key, ConditionExpression: onlyIf, ExpressionAttributeValues: values })
      .catch(ignoring('ConditionalCheckFailedException'));
    return removed !== undefined;
  }

  removeAll(keys: readonly ItemKey[]): Promise<void> {
    return this.#writeAll(keys.map(({ pk, sk }) => ({ DeleteRequest: { Key: { pk, sk } } })));
  }

  /** Returns how many items it removed. With `below`, it scans the table for partitions whose keys begin with that too. */
  async removePartition(pk: string, below?: string): Promise<number> {
    const keysOnly = { TableName: this.#name, ProjectionExpression: 'pk, sk', ConsistentRead: true };
    const pages = below
      ? paginateScan(
          { client: dynamo },
          {
            ...keysOnly,
            FilterExpression: 'pk = :pk OR begins_with(pk, :below)',
            ExpressionAttributeValues: { ':pk': pk, ':below': below },
          },
        )
      : paginateQuery(
          { client: dynamo },
          { ...keysOnly, KeyConditionExpression: 'pk = :pk', ExpressionAttributeValues: { ':pk': pk } },
        );
    let count = 0;
    for await (const { Items = [] } of pages) {
      await this.removeAll(Items as ItemKey[]);
      count += Items.length;
    }
    return count;
  }

  async #writeAll(writes: readonly Write[]): Promise<void> {
    await inParallel(range(Math.ceil(writes.length / BATCH_SIZE)), (batch) =>
      this.#writeBatch(writes.slice(batch * BATCH_SIZE, (batch + 1) * BATCH_SIZE)),
    );
  }

  async #writeBatch(writes: Write[]): Promise<void> {
    let unwritten: BatchWriteCommandInput['RequestItems'] = { [this.#name]: writes };
    for (let attempt = 0; attempt < BATCH_ATTEMPTS; attempt++) {
      unwritten = (await dynamo.batchWrite({ RequestItems: unwritten })).UnprocessedItems;
      if (!unwritten?.[this.#name]?.length) return;
      await sleep(Math.random() * FIRST_PAUSE_MS * 2 ** attempt);
    }
    throw new Error(`DynamoDB left items unwritten ${BATCH_ATTEMPTS} times in a row.`);
  }
}

function versioned(item: ItemKey): Record<string, unknown> {
  return { ...item, format_version: ITEM_FORMAT_VERSION };
}

function withoutKey<Item>({ pk: _pk, sk: _sk, ...item }: Record<string, unknown>): Item {
  return item as Item;
}
