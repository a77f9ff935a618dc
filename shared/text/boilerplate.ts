import { beside, withArena } from '../math/arena.ts';
import { countValues, indicesWhere, pick } from '../math/grouping.ts';
import { bareKernels } from '../math/kernels.ts';
import { findKeys, numberKeys, pickKeys } from '../math/key-index.ts';
import { SKETCH_BITS } from './codes.ts';
import { findForm, formOf } from './forms.ts';
import { listPassages, type Passages } from './passages.ts';
import { countTexts, FIRST_WORD, type Texts } from './texts.ts';

/** What a corpus repeats around its content: sentences such as disclaimers, and bylines such as "(Reuters)". */
export type Boilerplate = Pick<Passages, 'sketches' | 'keys'>;

const LEAST_REPEATS = 5;
const LEAST_SHARE = 0.002;
/** A repeated sentence is the content itself, as in a stock complaint, unless its documents have words of their own. */
const LEAST_OWN_WORDS = 10;
/** A byline has a word that the corpus hardly uses otherwise: at least this share of its uses are at the edges. */
const LEAST_SHARE_AT_EDGES = 0.75;

/** Learns a corpus's boilerplate from distinct documents. */
export function findBoilerplate(texts: Texts): Boilerplate {
  return withArena(() => {
    const passages = listPassages(texts);
    const isByline = bylineTest(texts, passages);
    const found = surroundingPassages(texts, passages).filter(
      (at) =>
        isSentence(texts, passages.ends[at]) || isByline(texts.tokens.subarray(passages.starts[at], passages.ends[at])),
    );
    const places = new Uint32Array(found);
    return { sketches: pick(passages.sketches, places), keys: pickKeys(passages.keys, places) };
  });
}

function isSentence({ tokens }: Texts, end: number): boolean {
  return tokens[end - 1] < FIRST_WORD;
}

/**
 * Each document votes on its repeated passages: are they around its content, or are they its content? Returns a place
 * in `passages` for each of the first kind.
 */
function surroundingPassages(texts: Texts, { documents, starts, ends, keys }: Passages): number[] {
  const least = Math.max(LEAST_REPEATS, LEAST_SHARE * countTexts(texts));
  const { numbers, count } = numberKeys(keys);
  const uses = countValues(numbers, count);
  /** For each passage that is used often, its first place in each document. */
  const holdings = new Map<number, number[]>();
  for (const at of indicesWhere(numbers.length, (at) => uses[numbers[at]] >= least)) {
    const places = holdings.get(numbers[at]);
    if (!places) holdings.set(numbers[at], [at]);
    else if (documents[places[places.length - 1]] !== documents[at]) places.push(at);
  }

  const repeated = [...holdings.values()].filter(({ length }) => length >= least);
  const borrowed = new Uint32Array(countTexts(texts));
  for (const places of repeated) for (const at of places) borrowed[documents[at]] += ends[at] - starts[at];
  const hasOwnWords = (document: number) =>
    texts.offsets[document + 1] - texts.offsets[document] - borrowed[document] >= LEAST_OWN_WORDS;
  return repeated
    .filter((places) => 2 * places.filter((at) => hasOwnWords(documents[at])).length > places.length)
    .map(([first]) => first);
}

/** A byline is a name, and one of its words is seldom found anywhere else, with or without its capital. */
function bylineTest(texts: Texts, { starts, ends }: Passages): (clause: Uint32Array) => boolean {
  const { forms, tokens } = texts;
  const usesAtEdges = new Uint32Array(forms.length);
  for (let passage = 0; passage < starts.length; passage++) {
    if (isSentence(texts, ends[passage])) continue;
    for (let at = starts[passage]; at < ends[passage]; at++) usesAtEdges[tokens[at]]++;
  }
  let uses: Uint32Array | undefined;
  const keepsToEdges = (token: number) => {
    uses ??= countValues(tokens, forms.length);
    const isMostlyAtEdges = (all: number) => usesAtEdges[token] >= LEAST_SHARE_AT_EDGES * all;
    if (!isMostlyAtEdges(uses[token])) return false;
    const lower = findForm(forms, formOf(forms, token).toLowerCase());
    return lower < 0 || isMostlyAtEdges(uses[token] + uses[lower]);
  };
  return (clause) => clause.every((token) => /^\p{Lu}/u.test(formOf(forms, token))) && clause.some(keepsToEdges);
}

/** The texts without their boilerplate. A document that has nothing else stays whole. This uses up the given tokens. */
export function stripBoilerplate(texts: Texts, boilerplate: Boilerplate): Texts {
  const cuts = withArena(() => cutsOf(texts, boilerplate));
  if (cuts.length === 0) return texts;
  return beside(texts.tokens, (arena) => {
    const tokens = arena.hold(texts.tokens);
    const offsets = texts.offsets.slice();
    let [removed, done, next] = [0, 0, 1];
    const keepUpTo = (end: number) => bareKernels.moveWithin(tokens.byteOffset, done - removed, done, end);
    for (const { document, start, end } of cuts) {
      // A byline may lie inside a sentence that was cut.
      if (start < done) continue;
      for (; next <= document; next++) offsets[next] -= removed;
      keepUpTo(start);
      removed += end - start;
      done = end;
    }
    for (; next < offsets.length; next++) offsets[next] -= removed;
    keepUpTo(tokens.length);
    return { forms: texts.forms, tokens: tokens.subarray(0, tokens.length - removed), offsets };
  });
}

/** In order of start, and the longer first. */
function cutsOf(texts: Texts, { sketches, keys }: Boilerplate) {
  if (sketches.length === 0) return [];
  const wanted = new Uint8Array(2 ** SKETCH_BITS);
  for (const sketch of sketches) wanted[sketch] = 1;
  const passages = listPassages(texts, wanted);
  const matches = findKeys(passages.keys, keys);
  const cuts = indicesWhere(matches.length, (at) => matches[at] >= 0).map((at) => ({
    document: passages.documents[at],
    start: passages.starts[at],
    end: passages.ends[at],
  }));
  const borrowed = new Uint32Array(countTexts(texts));
  for (const { document, start, end } of cuts) if (isSentence(texts, end)) borrowed[document] += end - start;
  return cuts
    .filter(({ document }) => borrowed[document] < texts.offsets[document + 1] - texts.offsets[document])
    .sort((a, b) => a.start - b.start || b.end - a.end);
}
