import { cutChinese } from './jieba.ts';

// Thai and Lao, Burmese, Khmer, kana, Han.
const UNSPACED = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\u3400-\u9fff]/;
const UNSPACED_RUNS = new RegExp(`${UNSPACED.source}+`, 'g');
const LEAST_UNSPACED_SHARE = 0.01;
const NOT_CHINESE = /[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u3096\u30a1-\u30fa]/g;
/** Japanese has at least this share of kana; Chinese that quotes a few has less. */
const LEAST_KANA_SHARE = 0.05;
/** `Intl.Segmenter` takes quadratic time on long strings, so it gets a clause at a time. */
const CLAUSE = /[^\s。、！？]{1,500}|[\s。、！？]+/gu;

/** Used again for each text. */
let room = new Uint16Array(0);
let segmenter: Intl.Segmenter | undefined;

function cutByUnicodeRules(text: string): string[] {
  segmenter ??= new Intl.Segmenter('ja', { granularity: 'word' });
  const pieces: string[] = [];
  for (const [clause] of text.matchAll(CLAUSE)) {
    for (const { segment } of segmenter.segment(clause)) pieces.push(segment);
  }
  return pieces;
}

/** Puts spaces around the words of scripts that are written without them, and leaves all else as it is. */
export function separateWords(text: string): string {
  if (!hasUnspacedText(text)) return text;
  const isChinese = (text.match(NOT_CHINESE)?.length ?? 0) < text.length * LEAST_KANA_SHARE;
  const pieces = isChinese ? cutChinese(text) : cutByUnicodeRules(text);

  if (room.length < 3 * text.length) room = new Uint16Array(4 * text.length);
  const units = room;
  let from = 0;
  let to = 0;
  for (const { length } of pieces) {
    const isWord = isUnspaced(text.charCodeAt(from)) || isUnspaced(text.charCodeAt(from + length - 1));
    if (isWord && units[to - 1] !== 0x20) units[to++] = 0x20;
    for (const end = from + length; from < end; from++) units[to++] = text.charCodeAt(from);
    if (isWord) units[to++] = 0x20;
  }
  return Buffer.from(units.buffer, 0, to * 2).toString('utf16le');
}

/** A name quoted in its own script, in a text of another, can stay one word and is not worth loading a dictionary. */
function hasUnspacedText(text: string): boolean {
  let count = 0;
  for (const [run] of UNSPACED.test(text) ? text.matchAll(UNSPACED_RUNS) : []) {
    count += run.length;
    if (count >= LEAST_UNSPACED_SHARE * text.length) return true;
  }
  return false;
}

function isUnspaced(unit: number): boolean {
  if (unit >= 0x3400) return unit <= 0x9fff;
  return unit >= 0x0e00 && UNSPACED.test(String.fromCharCode(unit));
}
