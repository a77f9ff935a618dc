// The memory that kernels work in. It is handed out and taken back like a stack, so a run touches few fresh pages and
// leaves the garbage collector little to do.

export type Numbers = Uint8Array | Uint16Array | Uint32Array | Int32Array | Float32Array | Float64Array;

interface View<Items> {
  new (buffer: ArrayBufferLike, byteOffset: number, length: number): Items;
  readonly BYTES_PER_ELEMENT: number;
}

/** By tag, as a `Buffer` is copied to a plain array of bytes. */
const VIEWS = { Uint8Array, Uint16Array, Uint32Array, Int32Array, Float32Array, Float64Array };

const PAGE_BYTES = 65_536;
const CACHE_LINE_BYTES = 64;
/** A kernel may read or write a few vectors past an array's end. */
const SLACK_BYTES = 64;
const LEAST_GROWTH_PAGES = 256;
const ZEROS = new Uint8Array(4096);

// No other thread sees this memory. It is shared because growing a shared memory leaves earlier views valid.
export const memory = new WebAssembly.Memory({ initial: 1, maximum: 65_536, shared: true });

let { buffer } = memory;
let top = PAGE_BYTES;
/** Nothing past here has been handed out, so it is still zero. */
let highest = top;

function allocate<Items>(View: View<Items>, length: number): Items {
  const address = top;
  const end =
    address + Math.ceil((length * View.BYTES_PER_ELEMENT + SLACK_BYTES) / CACHE_LINE_BYTES) * CACHE_LINE_BYTES;
  if (end > buffer.byteLength) {
    memory.grow(Math.max(LEAST_GROWTH_PAGES, Math.ceil((end - buffer.byteLength) / PAGE_BYTES)));
    buffer = memory.buffer;
  }
  top = end;
  highest = Math.max(highest, top);
  return new View(buffer, address, length);
}

function isHeld({ buffer }: Numbers): boolean {
  return buffer instanceof SharedArrayBuffer;
}

/** Hands out arrays that kernels can reach. They are valid until the innermost scope ends. */
const arena = {
  /** With whatever was there before: for a kernel to fill. */
  blank: allocate,

  zeros<Items extends Numbers>(View: View<Items>, length: number): Items {
    const used = highest - top;
    const items = allocate(View, length);
    // V8 fills shared memory with a number one item at a time, but Node repeats a pattern with `memcpy`.
    Buffer.from(buffer, items.byteOffset, Math.min(used, items.byteLength)).fill(ZEROS);
    return items;
  },

  floats: (length: number): Float32Array => arena.zeros(Float32Array, length),
  integers: (length: number): Uint32Array => arena.zeros(Uint32Array, length),

  copy<Items extends Numbers>(items: Items): Items {
    const copy = allocate(VIEWS[items[Symbol.toStringTag]] as View<Numbers>, items.length) as Items;
    copy.set(items);
    return copy;
  },

  /** Inside a lasting scope, an inner one that lasts too. Nothing else of the outer one may run meanwhile. */
  async within<Result>(work: () => Promise<Result>): Promise<Result> {
    const mark = top;
    try {
      return rescue(await work(), mark);
    } finally {
      top = mark;
    }
  },

  /** The value with every array of it in the arena, copied there unless it already is. */
  hold<Value>(value: Value): Value {
    return mapArrays(value, (items) => (isHeld(items) ? items : arena.copy(items)));
  },
};

export type Arena = typeof arena;

/** Runs synchronous work in a scope of its own. Any of the scope's arrays that it returns leave as copies. */
export function withArena<Result>(work: (arena: Arena) => Result): Result {
  const mark = top;
  try {
    return rescue(work(arena), mark);
  } finally {
    top = mark;
  }
}

/** Leaves the result where the source is. So a caller who holds the source saves both copies, and owns what is made. */
export function beside<Result>(source: Numbers, work: (arena: Arena) => Result): Result {
  return isHeld(source) ? work(arena) : withArena(work);
}

let lastTurn = Promise.resolve();
const ignore = () => {};

/** A scope that lasts through waiting. Such scopes take turns, and do not nest. */
export function withLastingArena<Result>(work: (arena: Arena) => Promise<Result>): Promise<Result> {
  const turn = lastTurn.then(() => arena.within(() => work(arena)));
  lastTurn = turn.then(ignore, ignore);
  return turn;
}

function rescue<Result>(result: Result, mark: number): Result {
  return mapArrays(result, (items) => (isHeld(items) && items.byteOffset >= mark ? items.slice() : items));
}

/** Replaces the typed arrays in plain objects and lists of objects, at any depth. */
function mapArrays<Value>(value: Value, replace: (items: Numbers) => Numbers): Value {
  if (typeof value !== 'object' || value === null) return value;
  if (ArrayBuffer.isView(value)) return replace(value as unknown as Numbers) as Value;
  if (Array.isArray(value)) {
    return typeof value[0] === 'object' ? (value.map((item) => mapArrays(item, replace)) as Value) : value;
  }
  if (value.constructor !== Object) return value;
  const mapped = { ...value };
  for (const key in mapped) mapped[key] = mapArrays(mapped[key], replace);
  return mapped;
}
