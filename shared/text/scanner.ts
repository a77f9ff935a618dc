import { OPENINGS } from './quotations.ts';
import { SCANNER_BASE64 } from './scanner.generated.ts';
import { describeUnit } from './units.ts';

type Address = WebAssembly.Global<'i32'>;

/** The exports of `assembly/scanner.ts`, which documents them. */
export interface Scanner
  extends Record<
    'word' | 'clues' | 'tokens' | 'formCount' | 'fingerprints' | 'traits' | 'ends' | 'spellings' | 'spellingLength',
    Address
  > {
  readonly memory: WebAssembly.Memory;
  reset(): void;
  prepare(length: number): number;
  addOpening(address: number): void;
  findClues(): number;
  scan(from: number): number;
  internWord(length: number): number;
  pushWord(length: number): void;
  breakPhrase(): void;
  beginTitle(): void;
  endTitle(): void;
  endDocument(): number;
  countTokens(): number;
  writeTraits(): void;
}

let compiled: WebAssembly.Module | undefined;
/** The last one used. The next shard reuses its memory and its classes. */
let spare: Scanner | undefined;

export function takeScanner(): Scanner {
  const scanner = spare ?? newScanner();
  spare = undefined;
  scanner.reset();
  return scanner;
}

function newScanner(): Scanner {
  compiled ??= new WebAssembly.Module(Buffer.from(SCANNER_BASE64, 'base64'));
  const scanner = new WebAssembly.Instance(compiled, { units: { describeUnit } }).exports as unknown as Scanner;
  const bytes = Buffer.from(scanner.memory.buffer);
  for (const opening of OPENINGS) {
    bytes.write(opening, scanner.word.value, 'utf16le');
    scanner.addOpening(scanner.word.value);
  }
  return scanner;
}

export function returnScanner(scanner: Scanner): void {
  spare = scanner;
}

/** Lets a collection free the memory that a shard took. */
export function dropSpareScanner(): void {
  spare = undefined;
}
