import { fromSerial } from '../dates.ts';
import { checkHeldBytes, checkRecordLength } from '../limits.ts';
import { peek } from '../peeking.ts';
import type { Reader } from '../reader.ts';
import { findHeader, HEAD_ROWS, type Row, readTable } from '../table.ts';
import { type OfficePackage, openPackage } from '../xml.ts';

interface Workbook {
  readonly sheets: { readonly name: string; readonly part: string }[];
  readonly strings: string[];
  /** For each cell style, whether it shows a date. */
  readonly dateStyles: boolean[];
  /** Days to add to a date's number: old Macs count from 1904. */
  epoch: number;
}

/** The built-in number formats that show a day (ECMA-376, 18.8.30). */
const DATE_FORMATS = [14, 15, 16, 17, 22, 27, 28, 29, 30, 31, 36, 50, 51, 54, 57, 58];
const LAST_SERIAL = 2_958_465;
/** What a shared string costs beyond its characters. */
const STRING_BYTES = 32;

/** Reads each sheet whose header names the text, or else the first that has any rows. */
export const read: Reader = async function* (content) {
  const file = await openPackage(content);
  const book = await readWorkbook(file, content.name);
  const sheets = [];
  for (const sheet of book.sheets) {
    const { head, close } = await peek(rowsOf(file, sheet.part, book, content.name), HEAD_ROWS);
    await close();
    const rows = head.flat().slice(0, HEAD_ROWS);
    if (rows.length > 0) sheets.push({ ...sheet, isNamed: findHeader(rows, content.options) !== undefined });
  }
  const chosen = sheets.some(({ isNamed }) => isNamed) ? sheets.filter(({ isNamed }) => isNamed) : sheets.slice(0, 1);
  for (const { name, part } of chosen) {
    for await (const records of readTable(rowsOf(file, part, book, content.name), content)) {
      yield { ...records, sheet: chosen.length > 1 ? name : undefined };
    }
  }
  for (const { name } of sheets.filter((sheet) => !chosen.includes(sheet))) {
    yield { records: [], omission: `has a sheet "${name}" with no text column, left unread` };
  }
};

async function readWorkbook(file: OfficePackage, name: string): Promise<Workbook> {
  const book: Workbook = { sheets: [], strings: [], dateStyles: [], epoch: 0 };
  // Parts by their id, and by their kind.
  const parts = new Map<string, string>();
  await file.visit('xl/_rels/workbook.xml.rels', {
    open(_, { Id, Type = '', Target = '' }) {
      const part = Target.startsWith('/') ? Target.slice(1) : `xl/${Target}`;
      parts.set(Id, part).set(Type.slice(Type.lastIndexOf('/') + 1), part);
    },
  });
  await file.visit('xl/workbook.xml', {
    open(element, attributes) {
      if (element === 'workbookPr' && /1|true/.test(attributes.date1904)) book.epoch = 1462;
      if (element !== 'sheet') return;
      const id = Object.entries(attributes).find(([key]) => key.endsWith(':id'))?.[1] ?? '';
      book.sheets.push({ name: attributes.name, part: parts.get(id) ?? `sheet ${attributes.name}` });
    },
  });
  const [styles = '', strings = ''] = [parts.get('styles'), parts.get('sharedStrings')];

  const dateFormats = new Set(DATE_FORMATS);
  let isCellStyle = false;
  if (file.has(styles)) {
    await file.visit(styles, {
      open(element, { numFmtId, formatCode = '' }) {
        if (/[dy]/i.test(formatCode.replace(/"[^"]*"|\[[^[\]]*\]|\\./g, ''))) dateFormats.add(Number(numFmtId));
        isCellStyle ||= element === 'cellXfs';
        if (isCellStyle && element === 'xf') book.dateStyles.push(dateFormats.has(Number(numFmtId)));
      },
    });
  }

  let held = 0;
  const value = new CellText(name);
  if (file.has(strings)) {
    await file.visit(strings, {
      open: (element) => value.open(element),
      text: (text) => value.add(text),
      close(element) {
        value.close(element);
        if (element !== 'si') return;
        held += STRING_BYTES + book.strings[book.strings.push(value.take()) - 1].length;
        checkHeldBytes(held, name);
      },
    });
  }
  return book;
}

async function* rowsOf(file: OfficePackage, part: string, book: Workbook, name: string): AsyncIterable<Row[]> {
  const rows: Row[] = [];
  const value = new CellText(name);
  let cells: string[] = [];
  let cell: Record<string, string> = {};
  let column = -1;
  const pauses = file.stream(part, {
    open(element, attributes) {
      value.open(element);
      if (element === 'c') [cell, column] = [attributes, attributes.r ? columnOf(attributes.r) : column + 1];
    },
    text: (text) => value.add(text),
    close(element) {
      value.close(element);
      if (element === 'c') {
        const text = shown(value.take(), cell, book);
        while (text && cells.length <= column) cells.push('');
        if (text) cells[column] = text;
      } else if (element === 'row') {
        if (cells.length > 0) rows.push({ cells, isSparse: true });
        [cells, column] = [[], -1];
      }
    },
  });
  for await (const _ of pauses) yield rows.splice(0);
}

function columnOf(reference: string): number {
  const letters = /^[A-Z]{0,3}/.exec(reference)?.[0] ?? '';
  return [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function shown(stored: string, { t: type = 'n', s: style }: Record<string, string>, book: Workbook): string {
  if (!stored || type === 'e') return '';
  if (type === 'b') return String(stored === '1');
  if (type === 's') {
    if (!(stored in book.strings)) throw new Error(`a cell refers to string ${stored}, which is missing`);
    return book.strings[Number(stored)];
  }
  if (type !== 'n') return stored;
  const isDate = book.dateStyles[Number(style)] && Number(stored) >= 1 && Number(stored) < LAST_SERIAL;
  if (isDate) return fromSerial(Number(stored) + book.epoch);
  // A fraction is stored with 17 digits and shown with 15.
  return /^-?\d{1,15}\.\d+(E-\d+)?$/i.test(stored)
    ? String(Number(Number(stored).toPrecision(15)))
    : stored.replace(/\.0$/, '');
}

/** Gathers a cell's or a shared string's runs of text, without formulas and pronunciation guides. */
class CellText {
  readonly #file: string;
  #text = '';
  #isValue = false;
  #isGuide = false;

  constructor(file: string) {
    this.#file = file;
  }

  open(element: string): void {
    this.#isGuide ||= element === 'rPh';
    this.#isValue = !this.#isGuide && (element === 't' || element === 'v');
  }

  add(text: string): void {
    if (this.#isValue) this.#text += text;
    checkRecordLength(this.#text.length, this.#file);
  }

  close(element: string): void {
    this.#isValue = false;
    if (element === 'rPh') this.#isGuide = false;
  }

  take(): string {
    const text = this.#text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
    this.#text = '';
    return text.trim();
  }
}
