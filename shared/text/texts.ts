import { type Arena, withArena } from '../math/arena.ts';
import { concatenate, pick } from '../math/grouping.ts';
import { numberKeys } from '../math/key-index.ts';
import { FIRST_WORD, PHRASE_BREAK, SENTENCE_BREAK, TITLE_MARK } from './codes.ts';
import { type Forms, selectForms } from './forms.ts';
import { kernels, textsRecord } from './kernels.ts';

export { FIRST_WORD, PHRASE_BREAK, SENTENCE_BREAK, TITLE_MARK };

/** Raise it whenever the same text would give other tokens: stored token shards are keyed by it. */
export const TOKENIZER_VERSION = 4;

/** Documents as one stream of integers. A document that has any token ends in a sentence break or a title mark. */
export interface Texts {
  readonly forms: Forms;
  readonly tokens: Uint32Array;
  /** Document `d` owns the tokens from `offsets[d]` up to `offsets[d + 1]`. */
  readonly offsets: Uint32Array;
}

export function countTexts(texts: Texts): number {
  return texts.offsets.length - 1;
}

export function longestText({ offsets }: Texts): number {
  let longest = 0;
  for (let next = 1; next < offsets.length; next++) longest = Math.max(longest, offsets[next] - offsets[next - 1]);
  return longest;
}

/**
 * The given documents, with their forms numbered as they first appear, so that no trace of the source is left. One over
 * `mostTokens` keeps its start and its end.
 */
export function selectTexts(source: Texts, documents: ArrayLike<number>, mostTokens = 2 ** 30): Texts {
  let room = 0;
  for (let i = 0; i < documents.length; i++) {
    room += Math.min(mostTokens + 1, source.offsets[documents[i] + 1] - source.offsets[documents[i]]);
  }
  return withArena((arena) => {
    const out = { tokens: arena.blank(Uint32Array, room), offsets: arena.integers(documents.length + 1) };
    const [numbers, sources] = [arena.integers(source.forms.length), arena.blank(Uint32Array, source.forms.length)];
    const chosen = new Uint32Array(documents);
    const formCount = kernels.excerptTexts(
      textsRecord(source),
      chosen,
      mostTokens,
      [numbers, sources, 0],
      textsRecord(out),
    );
    const forms = selectForms(source.forms, sources.subarray(0, formCount));
    return { forms, tokens: out.tokens.subarray(0, out.offsets[documents.length]), offsets: out.offsets };
  });
}

/** The documents of each part in turn, with their tokens in the arena. */
export function joinTexts(parts: readonly Texts[], arena: Arena): Texts {
  const fingerprints = concatenate(parts.map(({ forms }) => forms.fingerprints));
  const repeating: Forms = {
    length: fingerprints.length / 2,
    spellings: parts.map(({ forms }) => forms.spellings).join(''),
    ends: chain(parts.map(({ forms }) => forms.ends)).subarray(1),
    fingerprints,
    traits: concatenate(parts.map(({ forms }) => forms.traits)),
  };
  const { numbers, count } = numberKeys(fingerprints);
  const examples = new Uint32Array(count);
  for (let form = 0; form < numbers.length; form++) examples[numbers[form]] = form;

  const offsets = chain(parts.map((part) => part.offsets.subarray(1)));
  const tokens = arena.blank(Uint32Array, offsets[offsets.length - 1]);
  let [firstForm, firstToken] = [0, 0];
  for (const part of parts) {
    const own = numbers.subarray(firstForm, firstForm + part.forms.length);
    withArena(() => tokens.set(pick(own, arena.hold(part.tokens)), firstToken));
    firstForm += part.forms.length;
    firstToken += part.tokens.length;
  }
  return { forms: selectForms(repeating, examples), tokens, offsets };
}

/** A zero, and then lists of running totals as one, each going on from where the last ended. */
function chain(lists: readonly Uint32Array[]): Uint32Array {
  const totals = concatenate([new Uint32Array(1), ...lists]);
  let at = 1;
  for (const { length } of lists) {
    for (const [before, end] = [totals[at - 1], at + length]; at < end; at++) totals[at] += before;
  }
  return totals;
}

/** Empties the documents that are not kept, so that all keep their numbers. */
export function keepTexts({ forms, tokens, offsets }: Texts, isKept: (document: number) => boolean): Texts {
  const kept = { forms, tokens: new Uint32Array(tokens.length), offsets: new Uint32Array(offsets.length) };
  for (let document = 0; document < offsets.length - 1; document++) {
    const own = tokens.subarray(offsets[document], offsets[document + Number(isKept(document))]);
    kept.tokens.set(own, kept.offsets[document]);
    kept.offsets[document + 1] = kept.offsets[document] + own.length;
  }
  return { ...kept, tokens: kept.tokens.subarray(0, kept.offsets.at(-1)) };
}
