// One binary format for work files and models: JSON, with each typed array or long string replaced by its place
// among the aligned sections that follow.
// Loading parses the JSON and lays views over the rest.
//
//   "RBRC" | JSON length, u32 little-endian | JSON | padding to 8 bytes | section | padding | section ...

import { roundUp } from '../math/grouping.ts';

const MAGIC = 'RBRC';
const HEADER_BYTES = 8;
const ALIGNMENT = 8;
/** Smaller pieces are quicker to join than to write one by one. */
const LEAST_MEAN_PIECE = 16_384;
const LONG_STRING = 16_384;
const VIEWS = { Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array, Float64Array };

interface Section {
  readonly $view: keyof typeof VIEWS | 'String';
  readonly offset: number;
  readonly length: number;
}

/** Whether a value can have no section in it. Walks stop there: a replacer or reviver would visit a list's every item. */
function isLeaf(value: unknown): boolean {
  const isScalar = (item: unknown) => typeof item !== 'object' || item === null;
  return isScalar(value) || (Array.isArray(value) && value.every(isScalar));
}

/** Takes JSON values and typed arrays. Returns the file's bytes in pieces, of which the large ones are not copies. */
export function pack(value: unknown): Uint8Array[] {
  const sections: Uint8Array[] = [];
  let size = 0;
  const setAside = (view: Uint8Array, $view: Section['$view']): Section => {
    const { length, buffer, byteOffset, byteLength } = view;
    const section = { $view, offset: size, length };
    sections.push(new Uint8Array(buffer, byteOffset, byteLength));
    size += roundUp(byteLength, ALIGNMENT);
    return section;
  };
  const outline = (item: unknown): unknown => {
    if (typeof item === 'string')
      return item.length < LONG_STRING ? item : setAside(Buffer.from(item, 'utf16le'), 'String');
    if (ArrayBuffer.isView(item)) return setAside(item as Uint8Array, (item as Uint8Array)[Symbol.toStringTag]);
    if (isLeaf(item)) return item;
    if (Array.isArray(item)) return item.map(outline);
    return Object.fromEntries(Object.entries(item as object).map(([key, part]) => [key, outline(part)]));
  };
  const json = JSON.stringify(outline(value));

  const head = Buffer.from(MAGIC.padEnd(HEADER_BYTES) + json);
  head.writeUInt32LE(head.length - HEADER_BYTES, MAGIC.length);
  const paddingOf = ({ length }: Uint8Array) => new Uint8Array(roundUp(length, ALIGNMENT) - length);
  const pieces = [head, ...sections].flatMap((piece) => [piece, paddingOf(piece)]).filter(({ length }) => length > 0);
  return size < pieces.length * LEAST_MEAN_PIECE ? [Buffer.concat(pieces)] : pieces;
}

export function unpack(bytes: Uint8Array): unknown {
  const aligned = bytes.byteOffset % ALIGNMENT === 0 ? bytes : new Uint8Array(bytes);
  const packed = Buffer.from(aligned.buffer, aligned.byteOffset, aligned.byteLength);
  if (packed.toString('latin1', 0, MAGIC.length) !== MAGIC) throw new Error('Not a Rubricate binary file.');
  const jsonEnd = HEADER_BYTES + packed.readUInt32LE(MAGIC.length);
  const start = roundUp(jsonEnd, ALIGNMENT);

  const revive = (value: unknown): unknown => {
    if (isLeaf(value)) return value;
    if ('$view' in (value as object)) {
      const { $view, offset, length } = value as Section;
      if ($view === 'String') return packed.toString('utf16le', start + offset, start + offset + length);
      return new VIEWS[$view](packed.buffer as ArrayBuffer, packed.byteOffset + start + offset, length);
    }
    const holder = value as Record<string | number, unknown>;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(holder)) {
      if (typeof holder[key] === 'object') holder[key] = revive(holder[key]);
    }
    return value;
  };
  return revive(JSON.parse(packed.toString('utf8', HEADER_BYTES, jsonEnd)));
}
