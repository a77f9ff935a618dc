// Finds candidates in documents. This is the one loop of labelling that sees every token of the corpus.

import { Integers, Keys } from '../../math/assembly/arrays';
import { KeyIndex, pairKey } from '../../math/assembly/key-index';
import { Texts } from '../../text/assembly/records';
import { TITLE_MARK } from '../../text/codes';

/** Of a document without a title, this many tokens stand in for one. */
const OPENING_TOKENS = 15;
/** Emphasis is the number of mentions in a document, up to a limit; one in the title counts as several. */
const MOST_EMPHASIS = 8;
const TITLE_EMPHASIS = 3;

/** The candidates. A node's number is one more than its link's; the root is 0. */
@unmanaged
class Trie {
  links!: KeyIndex;
  /** By key, the node that it leads to from the root. */
  firstNodes!: Integers;
  /** By node, a bit for each key that goes on from it. Keys share bits, so a set one only says that it may. */
  nextKeys!: Keys;
}

@unmanaged
class Counter {
  texts!: Texts;
  keyOfForm!: Integers;
  trie!: Trie;
  /** Of each node in the document being read. */
  mentions!: Integers;
  /** The nodes with mentions. */
  met!: Integers;
  /** The places of the document's tokens that have keys. */
  places!: Integers;
  totals!: Integers;
  cellWidth!: i32;
}

/** A link is two numbers: a node, and the key that leads from there. */
export function addLinks(trie: Trie, links: Integers, count: i32): void {
  for (let link = 0; link < count; link++) {
    const parent = links[2 * link];
    const key = links[2 * link + 1];
    trie.links.add(pairKey(parent, key));
    if (parent === 0) trie.firstNodes[key] = link + 1;
    else trie.nextKeys[parent] |= (<u64>1) << key;
  }
}

/** Counts the candidates that begin among some tokens. Returns the new number of nodes met. */
function scan(counter: Counter, start: i32, end: i32, metCount: i32): i32 {
  const tokens = counter.texts.tokens;
  const keyOfForm = counter.keyOfForm;
  const mentions = counter.mentions;
  const met = counter.met;
  const places = counter.places;
  const trie = counter.trie;
  // Places and nodes are always stored, and kept by moving an end, as a branch here would often be mispredicted.
  let placeCount = 0;
  for (let at = start; at < end; at++) {
    places[placeCount] = at;
    placeCount += <i32>(keyOfForm[tokens[at]] > 0);
  }
  let count = metCount;
  for (let i = 0; i < placeCount; i++) {
    let at = places[i];
    let node = trie.firstNodes[keyOfForm[tokens[at]]];
    do {
      met[count] = node;
      count += <i32>(mentions[node]++ === 0);
      // A document ends in a break, which has no key, so no match leaves it.
      const key = keyOfForm[tokens[++at]];
      if ((<i32>(trie.nextKeys[node] >> key) & <i32>(key > 0)) === 0) break;
      node = trie.links.find(pairKey(node, key)) + 1;
    } while (node !== 0);
  }
  return count;
}

function countDocument(counter: Counter, document: i32): void {
  const tokens = counter.texts.tokens;
  const start = counter.texts.offsets[document];
  const end = counter.texts.offsets[document + 1];
  let body = start + 1;
  if (tokens[start] === TITLE_MARK) while (body < end && tokens[body] !== TITLE_MARK) body++;
  else body = start + OPENING_TOKENS;
  body = min(body, end);

  const inTitle = scan(counter, start, body, 0);
  const width = counter.cellWidth;
  for (let i = 0, count = scan(counter, body, end, inTitle); i < count; i++) {
    const node = counter.met[i];
    const mentions = counter.mentions[node];
    const grade = width === 2 ? 1 : 32 - clz(<i32>ceil((1000.0 * mentions) / (end - start)));
    counter.totals[node * width] += min(MOST_EMPHASIS, mentions + <i32>(i < inTitle) * TITLE_EMPHASIS);
    counter.totals[node * width + grade]++;
    counter.mentions[node] = 0;
  }
}

/** Adds some documents to the totals. */
export function countMentions(counter: Counter, documents: Integers, count: i32): void {
  for (let i = 0; i < count; i++) countDocument(counter, documents[i]);
}
