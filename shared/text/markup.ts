import { decodeHTMLStrict } from 'entities/decode';

const INLINE = 'a|abbr|b|big|cite|code|em|font|i|mark|s|small|span|strong|sub|sup|tt|u';
const BLOCK =
  'article|aside|blockquote|body|br|center|dd|div|dl|dt|figcaption|figure|footer|h[1-6]|head|header|hr|html|' +
  'iframe|img|li|main|nav|ol|p|pre|script|section|style|table|tbody|td|th|thead|title|tr|ul';
const ATTRIBUTES = String.raw`(?:\s[^<>]{0,2000})?/?`;

const HIDDEN =
  /<(script|style)\b[^<>]{0,2000}>(?:[^<]|<(?!\/?\1)){0,200000}<\/\1>|<!--(?:[^<]|<(?!!--)){0,20000}?-->/gi;
const INLINE_TAG = new RegExp(`</?(?:${INLINE})${ATTRIBUTES}>`, 'gi');
// A bare name in angle brackets may be text, such as a ticker, so an unknown tag must show that it is one.
const BLOCK_TAG = new RegExp(
  String.raw`<(?:(?:${BLOCK}|!doctype|\?xml)${ATTRIBUTES}|/[\w:-]+|[\w:-]+\s+[\w:-]+=[^<>]{0,2000}|[\w:-]+\s*/)>`,
  'gi',
);

const ANY_TAG = new RegExp([HIDDEN, INLINE_TAG, BLOCK_TAG].map(({ source }) => source).join('|'), 'iy');

// A scraper that drops tags leaves their scripts behind: long runs of code punctuation, with a function among them.
const CODE = /[\w.]{0,40}[{}=;(](?:[^{}=;(\n]{0,150}[{}=;(]){5,2000}/g;
const FUNCTION = /\bfunction\s*\w*\([^()]{0,100}\)\s*\{/;
const ESCAPES = /\\u([\da-fA-F]{4})|\\x([0-7][\da-fA-F])/g;

/** Removes the HTML that text fields often carry, escaped or not. A block element leaves a paragraph break. */
export function stripMarkup(source: string): string {
  // Feeds often escape twice.
  let text = source.includes('&') ? decodeHTMLStrict(decodeHTMLStrict(source)) : source;
  if (hasTag(text)) text = text.replace(HIDDEN, ' ').replace(INLINE_TAG, '').replace(BLOCK_TAG, '\n\n');
  if (text.includes('\\')) text = text.replace(ESCAPES, unescapeUnit);
  if (!text.includes('{') || !FUNCTION.test(text)) return text;
  return text.replace(CODE, (run) => (/[{}]/.test(run) ? '\n\n' : run));
}

/** `indexOf` passes over text far more quickly than a pattern does. */
function hasTag(text: string): boolean {
  for (let at = text.indexOf('<'); at >= 0; at = text.indexOf('<', at + 1)) {
    ANY_TAG.lastIndex = at;
    if (ANY_TAG.test(text)) return true;
  }
  return false;
}

function unescapeUnit(_: string, long: string | undefined, short: string): string {
  return String.fromCharCode(Number.parseInt(long ?? short, 16));
}
