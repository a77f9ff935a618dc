// A token shard is several files, so that each later stage reads only what it needs: the `Texts`, the `ShardRecords`,
// the `ShardExcerpts`, the two parts of the `Signatures` and the `ShardIndex`. The index is written last, so a shard
// that has one is whole.

import { type DateOrder, parseDate } from '../input/dates.ts';
import type { ReadingOptions } from '../input/reader.ts';
import type { Batch } from '../input/reading.ts';
import type { Arena } from '../math/arena.ts';
import { hashText } from '../math/hash.ts';
import { excerptOf, excerptOfOwnText } from '../output/excerpt.ts';
import { isAutoReply } from '../text/auto-replies.ts';
import { Tokenizer } from '../text/tokenizer.ts';
import { Screen } from './screen.ts';
import { codeOfReason } from './setting-aside.ts';
import { ShardExcerptsBuilder } from './shard-excerpts.ts';
import { ShardVersionsBuilder } from './shard-versions.ts';

/** What each document's output row needs. A string is empty where the input has no such value. */
export interface ShardRecords {
  readonly ids: readonly string[];
  /** In a slice, counted from its start. */
  readonly positions: Uint32Array;
  /** As `parseDate` gave them: `settleDate` makes each one ISO 8601. */
  readonly dates: readonly string[];
  readonly links: readonly string[];
  /** Each document's kept fields; empty if none are kept. */
  readonly kept: readonly (readonly (string | null)[])[];
  readonly problems: readonly (readonly [document: number, problem: string])[];
}

export interface ShardIndex {
  /** Of each document's tokens; 0 if it has no word, or is set aside. */
  readonly hashes: Float64Array;
  /** Of each document's id; 0 if the user gave none. */
  readonly idHashes: Float64Array;
  /** Each document's number of tokens. */
  readonly lengths: Uint32Array;
  /** Why each document is set aside, if it is, for `whySetAside` to read. */
  readonly setAside: Uint8Array;
  readonly parts: readonly PartSummary[];
}

/** How many records of some kind there are, and the first of them. */
export interface Cases {
  count: number;
  readonly position: number;
  readonly example: string;
}

export type CaseKind = 'unreadable' | 'notDate' | 'personalId' | DateOrder | 'either';

/** What the shard holds of one file, or of one member or sheet of it. */
export interface PartSummary extends Omit<Batch, 'documents' | 'omission'> {
  /** Which of the shard's files. */
  readonly input: number;
  readonly documents: number;
  readonly omissions: readonly string[];
  readonly cases: Partial<Record<CaseKind, Cases>>;
}

export class TokenShardBuilder {
  readonly #tokenizer = new Tokenizer();
  readonly #excerpts = new ShardExcerptsBuilder();
  readonly #hashes: number[] = [];
  readonly #setAside: number[] = [];
  readonly #ids: string[] = [];
  readonly #positions: number[] = [];
  readonly #dates: string[] = [];
  readonly #links: string[] = [];
  readonly #kept: (readonly (string | null)[])[] = [];
  readonly #problems: [number, string][] = [];
  readonly #parts: PartSummary[] = [];
  readonly #versions?: ShardVersionsBuilder;
  readonly #screen: Screen;
  readonly #keepsExcerpts: boolean;

  constructor(options: ReadingOptions) {
    this.#screen = new Screen(options);
    this.#versions = options.latestBy === undefined ? undefined : new ShardVersionsBuilder();
    this.#keepsExcerpts = !options.omitExcerpts;
  }

  add(input: number, { documents, omission, ...reading }: Batch): void {
    const last = this.#parts.at(-1);
    const before = last?.input === input && last.member === reading.member ? this.#parts.pop() : undefined;
    const cases = before?.cases ?? {};
    const omissions = [...new Set([...(before?.omissions ?? []), ...(omission ? [omission] : [])])];
    this.#parts.push({ ...reading, input, documents: (before?.documents ?? 0) + documents.length, omissions, cases });
    const note = (kind: CaseKind, position: number, example: string) => {
      cases[kind] ??= { count: 0, position, example: this.#screen.example(example) };
      cases[kind].count++;
    };
    const readDate = (written: string | undefined, position: number) => {
      const parsed = written ? parseDate(written) : undefined;
      if (written && (!parsed || parsed.order)) note(parsed?.order ?? 'notDate', position, written);
      return parsed?.value ?? '';
    };

    for (const document of documents) {
      const { id = '', kept, version, position, problem } = document;
      const { title, text, link, hidesId } = this.#screen.pass(document);
      if (hidesId) note('personalId', position, '');
      if (problem !== undefined) {
        this.#problems.push([this.#ids.length, problem]);
        note('unreadable', position, problem);
      }
      const date = readDate(document.date, position);
      if (kept) this.#kept[this.#ids.length] = kept;
      const reason = document.isFiltered ? 'filtered' : isAutoReply(title, text) ? 'auto_reply' : undefined;
      this.#setAside.push(codeOfReason(reason));
      const hash = reason ? this.#tokenizer.add('') : this.#tokenizer.add(text, title);
      this.#hashes.push(hash);
      // A machine's answer on a ticket must not take the ticket's place.
      const key = reason === 'auto_reply' ? undefined : version?.key;
      this.#versions?.add(key, readDate(version?.changed, position) || date, document, hash);
      this.#addExcerpt(title, reason ? text : undefined);
      this.#ids.push(hidesId ? '' : id);
      this.#positions.push(position);
      this.#dates.push(date);
      this.#links.push(link);
    }
  }

  /** The text is the one that was last tokenized, unless another is given. */
  #addExcerpt(title: string, unreadText?: string): void {
    if (this.#keepsExcerpts) {
      const text = unreadText === undefined ? excerptOfOwnText(this.#tokenizer.ownText) : excerptOf(unreadText, 'body');
      this.#excerpts.add(title && excerptOf(title, 'line'), text);
    } else this.#excerpts.add('', '');
  }

  finish(arena: Arena) {
    const texts = this.#tokenizer.finish(arena);
    const records: ShardRecords = {
      ids: this.#ids,
      positions: Uint32Array.from(this.#positions),
      dates: this.#dates,
      links: this.#links,
      kept: Array.from(this.#kept, (values) => values ?? []),
      problems: this.#problems,
    };
    const index: ShardIndex = {
      hashes: Float64Array.from(this.#hashes),
      idHashes: Float64Array.from(this.#ids, (id) => (id ? hashText(id) : 0)),
      lengths: texts.offsets.subarray(1).map((end, document) => end - texts.offsets[document]),
      setAside: Uint8Array.from(this.#setAside),
      parts: this.#parts,
    };
    return { texts, records, excerpts: this.#excerpts.finish(), versions: this.#versions?.finish(), index };
  }
}
