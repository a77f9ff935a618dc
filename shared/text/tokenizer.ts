import type { Arena } from '../math/arena.ts';
import { IntegerList } from '../math/integer-list.ts';
import { LONGEST_WORD } from './codes.ts';
import { stripMarkup } from './markup.ts';
import { BLOT, findPersonalData, redact } from './personal-data.ts';
import { isForward, ownWords } from './quotations.ts';
import { returnScanner, takeScanner } from './scanner.ts';
import { separateWords } from './segmentation.ts';
import type { Texts } from './texts.ts';
import { endOfAddress, endOfWord, normalizeWord } from './words.ts';

/** The forms of the tokens below `FIRST_WORD`. */
const BREAK_FORMS = [',', '.', '|'];

/** Where a text may have personal data, and where the lines start that may begin a quotation or a signature. */
interface Clues {
  readonly personal: number[];
  readonly lines: number[];
}

const NO_CLUES: Clues = { personal: [], lines: [] };

/** Turns documents into `Texts`, without personal data or borrowed words, making no string for a plain word. */
export class Tokenizer {
  /** The last document's text as it may be shown: without markup, borrowed words or personal data. */
  ownText = '';
  readonly #scanner = takeScanner();
  readonly #wordAddress = this.#scanner.word.value;
  readonly #offsets = new IntegerList();
  #bytes = Buffer.alloc(0);

  constructor() {
    for (const form of BREAK_FORMS) this.#scanner.internWord(this.#hand(form));
    this.#offsets.push(0);
  }

  /** Appends a document. Returns the hash of its tokens, which is the same in any shard, or 0 if it has no word. */
  add(text: string, title = ''): number {
    const scanner = this.#scanner;
    if (title) {
      scanner.beginTitle();
      this.#scan(stripMarkup(title), false);
      scanner.endTitle();
    }
    this.ownText = this.#scan(stripMarkup(text), !isForward(title));
    const hash = scanner.endDocument();
    this.#offsets.push(scanner.countTokens());
    return hash;
  }

  /** Ends the tokenizer's use. The texts are in the arena, if it is given. */
  finish(arena?: Arena): Texts {
    const scanner = this.#scanner;
    scanner.writeTraits();
    const { memory, formCount, spellings, spellingLength, ends, fingerprints, traits, tokens } = scanner;
    const copy = (address: number, length: number) => {
      const items = new Uint32Array(memory.buffer, address, length);
      return arena ? arena.copy(items) : items.slice();
    };
    const forms = {
      length: formCount.value,
      spellings: Buffer.from(memory.buffer, spellings.value, 2 * spellingLength.value).toString('utf16le'),
      ends: copy(ends.value, formCount.value),
      fingerprints: copy(fingerprints.value, 2 * formCount.value),
      traits: copy(traits.value, formCount.value),
    };
    const texts = { forms, tokens: copy(tokens.value, scanner.countTokens()), offsets: this.#offsets.view() };
    returnScanner(scanner);
    return texts;
  }

  /** Returns the writer's own part of the text, with the kind of any personal data in its place. */
  #scan(plain: string, mayQuote: boolean): string {
    let clues = this.#load(plain);
    const own = mayQuote && clues.lines.length > 0 ? ownWords(plain, clues.lines) : plain;
    if (own !== plain) clues = this.#load(own);
    const spans = clues.personal.length > 0 ? findPersonalData(own, clues.personal) : undefined;
    const text = separateWords(spans ? redact(own, spans, BLOT) : own);
    if (text !== own) this.#write(text, this.#scanner.prepare(text.length));
    let at = this.#scanner.scan(0);
    while (at >= 0) at = this.#scanner.scan(this.#readIrregular(text, at));
    return spans ? redact(own, spans) : own;
  }

  #load(text: string): Clues {
    this.#write(text, this.#scanner.prepare(text.length));
    const count = this.#scanner.findClues();
    if (count === 0) return NO_CLUES;
    const clues: Clues = { personal: [], lines: [] };
    const list = this.#scanner.clues.value;
    for (let i = 0; i < count; i++) {
      const place = this.#bytes.readInt32LE(list + 4 * i);
      if (place < 0) clues.lines.push(~place);
      else clues.personal.push(place);
    }
    return clues;
  }

  /** Reads an address, a word that is not plain, or a stray unit. Returns where it ends. */
  #readIrregular(text: string, start: number): number {
    const addressEnd = endOfAddress(text, start);
    const end = addressEnd > start ? addressEnd : endOfWord(text, start);
    if (addressEnd > start || end === start || end - start > LONGEST_WORD) this.#scanner.breakPhrase();
    else this.#scanner.pushWord(this.#hand(normalizeWord(text.slice(start, end))));
    return Math.max(end, start + 1);
  }

  /** Gives the scanner one word, and returns its length. */
  #hand(form: string): number {
    this.#write(form, this.#wordAddress);
    return form.length;
  }

  #write(text: string, address: number): void {
    // Growing the memory empties every view of it.
    if (this.#bytes.length === 0) this.#bytes = Buffer.from(this.#scanner.memory.buffer);
    this.#bytes.write(text, address, 'utf16le');
  }
}
