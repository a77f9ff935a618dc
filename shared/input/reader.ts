import type { FormatName } from './format-names.ts';
import type { Expansion } from './limits.ts';
import type { ByteRange, Source } from './source.ts';

/** All the options that can change what a file gives to a token shard. */
export interface ReadingOptions {
  readonly inputFormat?: FormatName;
  readonly encoding?: string;
  readonly textField?: readonly string[];
  readonly titleField?: string;
  readonly idField?: string;
  readonly dateField?: string;
  /** What is being learnt or measured. It is never taken for the text or the title, which would give the answer away. */
  readonly categoryField?: string;
  readonly keepFields?: readonly string[];
  readonly where?: readonly string[];
  readonly latestBy?: string;
  readonly redact?: readonly string[];
  readonly omitExcerpts?: boolean;
}

/** One file's content, without any compression around it. A reader takes either its `text` or its `source`. */
export interface Content {
  readonly name: string;
  readonly options: ReadingOptions;
  readonly expansion: Expansion;
  /** The share of the file to read, in a format that can be cut. `text` is already cut to it. */
  readonly range?: ByteRange;
  readonly text: AsyncIterable<string>;
  source(): Promise<Source>;
}

/** A record as its file has it, before its fields are understood. */
export interface RawRecord {
  readonly position: number;
  /** An object, a bare text, or the cells of a table's row. */
  readonly value?: unknown;
  readonly problem?: string;
  /** The record again, with numbers as they were written. */
  readonly exactly?: () => unknown;
}

export interface Records {
  readonly records: readonly RawRecord[];
  /** In a format that can be cut: how many positions have been passed. */
  readonly span?: number;
  readonly table?: Table;
  /** Which of a workbook's sheets they are from, if several are read. */
  readonly sheet?: string;
  /** Something in the file that was not read, worded to follow its name. */
  readonly omission?: string;
}

export interface Table {
  readonly names: readonly string[];
  /** The column that holds the text, if no name tells. */
  readonly textColumn?: string;
}

export type Reader = (content: Content) => AsyncIterable<Records>;
