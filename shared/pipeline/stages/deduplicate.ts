import { range, sum } from '../../math/grouping.ts';
import { rehash } from '../../math/hash.ts';
import type { Families } from '../../similar/families.ts';
import { familiesOf } from '../../similar/matches.ts';
import { byPrecedence, type Claimant, momentOf } from '../../similar/precedence.ts';
import { documentCountOf } from '../census.ts';
import type { Copies } from '../copies.ts';
import { identifier } from '../identities.ts';
import { inParallel } from '../in-parallel.ts';
import type { Options } from '../options.ts';
import { readAhead } from '../read-ahead.ts';
import { SampleDraw } from '../sample-draw.ts';
import { sampleLimits } from '../sample-limits.ts';
import type { Origin } from '../survey.ts';
import type { ShardIndex, ShardRecords } from '../token-shard.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

export interface CopyCounts {
  readonly distinct: number;
  readonly duplicates: number;
  readonly repeatedIds: number;
}

interface Original extends Claimant {
  readonly id: string;
  readonly shard: number;
  readonly document: number;
  readonly length: number;
}

/** Chooses one original among equal and nearly equal documents, so that they count once in the sample and in labels. */
export const deduplicate: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const [{ shards }, census] = await Promise.all([files.manifest.read(), files.census.read()]);
  const repeatedIds: number[] = [];
  const families = await familiesOf(documentCountOf(census), () =>
    readAhead(range(census.bucketCount), async (bucket) => {
      const findings = await files.matches(bucket).read();
      repeatedIds[bucket] = findings.repeatedIds;
      return findings;
    }),
  );

  const election = new Election(families, census.starts, run.options);
  const origins = await files.origins.readAll(shards.length);
  const loads = readAhead(shards, (shard, number) =>
    Promise.all([files.index(shard).read(), election.isContested(number) ? files.records(shard).read() : undefined]),
  );
  for await (const [shard, [index, records]] of loads) {
    election.enterLoners(shard, index);
    if (records) election.enterRivals(shard, index, records, origins[shard]);
  }

  const { tickets, ...counts } = election.close();
  await Promise.all([
    files.tickets.write(tickets),
    files.copyCounts.write({ ...counts, repeatedIds: sum(repeatedIds) }),
    inParallel(shards, (_, shard) => files.copies(shard).write(election.copiesIn(shard))),
  ]);
};

/** Goes through the shards in order. It holds the best claimant of each family so far, and the entrants for the sample. */
class Election {
  readonly #families: Families;
  readonly #starts: Uint32Array;
  readonly #seed: number;
  readonly #draw: SampleDraw;
  readonly #originals = new Map<number, Original>();
  #loners = 0;
  #rivals = 0;

  constructor(families: Families, starts: Uint32Array, options: Options) {
    this.#families = families;
    this.#starts = starts;
    this.#seed = options.seed;
    this.#draw = new SampleDraw(sampleLimits(options).most);
  }

  isContested(shard: number): boolean {
    return this.#rivalsIn(shard).length > 0;
  }

  /** A document with no duplicate is an original. */
  enterLoners(shard: number, { hashes, lengths }: ShardIndex): void {
    const start = this.#starts[shard];
    for (let document = 0; document < hashes.length; document++) {
      if (hashes[document] === 0 || !this.#families.isAlone(start + document)) continue;
      this.#draw.enter(rehash(hashes[document], this.#seed), shard, document, lengths[document]);
      this.#loners++;
    }
  }

  enterRivals(shard: number, index: ShardIndex, records: ShardRecords, origins: readonly Origin[]): void {
    const identify = identifier(records, index, origins);
    for (const document of this.#rivalsIn(shard)) {
      const { id, date } = identify(document);
      const [ownId, hash, length] = [records.ids[document], index.hashes[document], index.lengths[document]];
      const claimant = { id, ownId, moment: momentOf(date), hash, shard, document, length };
      const family = this.#families.of(this.#starts[shard] + document);
      const holder = this.#originals.get(family);
      if (!holder || byPrecedence(claimant, holder) < 0) this.#originals.set(family, claimant);
      this.#rivals++;
    }
  }

  close() {
    for (const { hash, shard, document, length } of this.#originals.values()) {
      this.#draw.enter(rehash(hash, this.#seed), shard, document, length);
    }
    const { size } = this.#originals;
    return { tickets: this.#draw.winners(), distinct: this.#loners + size, duplicates: this.#rivals - size };
  }

  copiesIn(shard: number): Copies {
    const originalOf = (document: number) =>
      this.#originals.get(this.#families.of(this.#starts[shard] + document)) as Original;
    const documents = this.#rivalsIn(shard).filter((document) => {
      const original = originalOf(document);
      return original.shard !== shard || original.document !== document;
    });
    const originals = documents.map(originalOf);
    return {
      documents: Uint32Array.from(documents),
      originalIds: originals.map(({ id }) => id),
      originalHashes: Float64Array.from(originals.map(({ hash }) => hash)),
    };
  }

  /** The shard's documents that have a duplicate. */
  #rivalsIn(shard: number): number[] {
    const [start, end] = [this.#starts[shard], this.#starts[shard + 1]];
    const rivals: number[] = [];
    for (let number = start; number < end; number++) if (!this.#families.isAlone(number)) rivals.push(number - start);
    return rivals;
  }
}
