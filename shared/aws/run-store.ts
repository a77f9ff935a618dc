import { posix } from 'node:path';
import { InputError } from '../errors.ts';
import { addDayCounts, type Calendar } from '../history/day-counts.ts';
import { sum } from '../math/grouping.ts';
import { CLUSTERS_FILE, type Clusters } from '../output/clusters.ts';
import { RUN_FILE, type RunRecord } from '../output/run-record.ts';
import type { Content, Store } from '../pipeline/store.ts';
import { workFiles } from '../pipeline/work-files.ts';
import { readDocumentPart } from './document-parts.ts';
import { doubtOf } from './guard.ts';
import { DAY_MS, LONGEST_RUN_DAYS, type RunPointer, TOKEN_DAYS } from './layout.ts';
import type { Order, Pipeline } from './pipeline.ts';
import { type S3Object, S3Store } from './s3-store.ts';

/** The extra day covers a shard's other files, which are written a little before the one that is looked for. */
const TOKENS_TRUSTED_MS = (TOKEN_DAYS - LONGEST_RUN_DAYS - 1) * DAY_MS;

/** The store as one run's stages see it. */
export class RunStore extends S3Store implements Store {
  readonly #pipeline: Pipeline;
  readonly #pointer: RunPointer;
  readonly #order: Order;
  readonly #places: ReturnType<Pipeline['places']>;

  constructor(pipeline: Pipeline, pointer: RunPointer, order: Order) {
    super();
    this.#pipeline = pipeline;
    this.#pointer = pointer;
    this.#order = order;
    this.#places = pipeline.places(pointer);
  }

  /** The input is as it was listed when the run began, so the result is the one that its fingerprint stands for. */
  override async *list(folder: string): AsyncIterable<S3Object> {
    const isInput = this.#order.run.inputs.includes(folder);
    yield* isInput ? await this.#pipeline.notes(this.#pointer).listing.read() : super.list(folder);
  }

  /** A token shard that might expire before the run ends counts as gone, to every stage alike, and so is written anew. */
  override async stat(key: string) {
    if (this.#order.run.inputs.includes(key)) return undefined;
    const object = await super.stat(key);
    const isToken = key.startsWith(`${this.#places.tokens}/`);
    return object && isToken && this.#order.begunAt - object.writtenAt > TOKENS_TRUSTED_MS ? undefined : object;
  }

  override async write(key: string, content: Content): Promise<void> {
    await super.write(key, content);
    const table = this.#order.run.classifier ? 'classified' : 'documents';
    if (this.#pipeline.deployment.documentItems && posix.dirname(key) === this.#places.lake[table]) {
      const rows = await readDocumentPart(content instanceof Uint8Array ? content : await this.read(key), table);
      await this.#pipeline.catalog.putDocuments(this.#pointer, posix.basename(key, '.parquet'), rows);
    }
  }

  async commit(result: string): Promise<void> {
    const pipeline = this.#pipeline;
    await this.#guard(result);
    const summary = `${result}/${CLUSTERS_FILE}`;
    if (await this.stat(summary)) {
      await pipeline.catalog.putClusters(this.#pointer, await pipeline.json<Clusters>(summary).read());
    }
    await pipeline.lock.commit(this.#pointer, this.#order);
  }

  async #guard(result: string): Promise<void> {
    const { expectation } = this.#order;
    if (!expectation) return;
    const { counts } = await this.#pipeline.json<RunRecord>(`${result}/${RUN_FILE}`).read();
    const doubt = doubtOf(counts, expectation.today === undefined ? new Map() : await this.#countDays(), expectation);
    if (!doubt) return;
    throw new InputError(
      `${doubt} The current result stays. If the input is as it should be, run \`rubricate cloud submit --force\`.`,
    );
  }

  async #countDays(): Promise<Map<number, number>> {
    const calendar: Calendar = new Map();
    addDayCounts(calendar, await workFiles(this.#order.run, this).days.read());
    return new Map([...calendar].map(([day, counts]) => [day, sum(Object.values(counts))]));
  }
}
