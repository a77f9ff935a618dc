// The definition of a word. The tokenizer's own loop only takes a shortcut for the plainest ones.

const INITIALS = String.raw`(?:\p{L}\.){2,8}|(?:\p{Lu}\.){1,7}\p{Lu}(?![\p{L}\p{Nd}])`;
const RUN = String.raw`[\p{L}\p{Nd}](?:[\p{L}\p{Nd}\p{M}\u00ad\u200c\u200d\u2060]){0,255}`;
const JOINER = String.raw`[-‐‑'’]|(?<=\p{Nd})[.,．](?=\p{Nd})|(?<=\p{Lu})&(?=\p{Lu})`;
const WORD = new RegExp(`${INITIALS}|${RUN}(?:(?:${JOINER})${RUN}){0,32}`, 'uy');

const PATH = String.raw`[^\s<>"«»，。；）]`;
const URL = String.raw`(?:[a-zA-Z]{2,10}://|(?:www|WWW)\.|mailto:)${PATH}*(?<![.,;:!?)])`;
const SUFFIX = 'com|org|net|edu|gov|info|io|ru|рф|cn|uk|de';
const HOST = String.raw`(?:[\p{Ll}\d-]{1,63}\.){1,8}(?:${SUFFIX})(?![\p{L}\d])`;
const HOST_WITH_PATH = String.raw`(?:[a-zA-Z\d-]{1,63}\.){1,8}[a-z]{2,6}/${PATH}+(?<![.,;:!?)])`;
const ADDRESS = new RegExp(`${URL}|${HOST_WITH_PATH}|${HOST}`, 'uy');

function endOf(pattern: RegExp, text: string, start: number): number {
  pattern.lastIndex = start;
  return pattern.test(text) ? pattern.lastIndex : start;
}

/** Where the word that begins at `start` ends; `start` if none does. */
export function endOfWord(text: string, start: number): number {
  return endOf(WORD, text, start);
}

/** Where the web address that begins at `start` ends; `start` if none does. E-mail addresses are blotted out before. */
export function endOfAddress(text: string, start: number): number {
  return endOf(ADDRESS, text, start);
}

/** One spelling for all the ways of encoding a word. Joiners stay, as Persian and Indic spelling needs them. */
export function normalizeWord(word: string): string {
  if (!/[^ -~]/.test(word)) return word;
  return word
    .replace(/\u00ad|\u2060|\ufe0f/g, '')
    .normalize('NFKC')
    .replaceAll('‐', '-')
    .replaceAll('’', "'");
}

export function isNumeral(form: string): boolean {
  return /^\d[\d.,-]*$/.test(form);
}
