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

/** Takes JSON values and typed arrays. Returns the file's bytes in pieces, of which the large ones are not copies. */
export function pack(value: unknown): Uint8Array[] {
  const sections: Uint8Array[] = [];
  let size = 0;
  const json = JSON.stringify(value, (_, item: unknown) => {
    const isLongString = typeof item === 'string' && item.length >= LONG_STRING;
    if (!isLongString && !ArrayBuffer.isView(item)) return item;
    const view = isLongString ? Buffer.from(item, 'utf16le') : (item as Uint8Array);
    const { length, buffer, byteOffset, byteLength } = view;
    const section: Section = { $view: isLongString ? 'String' : view[Symbol.toStringTag], offset: size, length };
    sections.push(new Uint8Array(buffer, byteOffset, byteLength));
    size += roundUp(byteLength, ALIGNMENT);
    return section;
  });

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

  // A walk of our own, because a reviver would be called for every string of a long list.
  const revive = (value: unknown): unknown => {
    if (typeof value !== 'object' || value === null) return value;
    if ('$view' in value) {
      const { $view, offset, length } = value as Section;
      if ($view === 'String') return packed.toString('utf16le', start + offset, start + offset + length);
      return new VIEWS[$view](packed.buffer as ArrayBuffer, packed.byteOffset + start + offset, length);
    }
    const holder = value as Record<string | number, unknown>;
    for (const key of Array.isArray(value) ? value.keys() : Object.keys(value)) {
      if (typeof holder[key] === 'object') holder[key] = revive(holder[key]);
    }
    return value;
  };
  return revive(JSON.parse(packed.toString('utf8', HEADER_BYTES, jsonEnd)));
}
