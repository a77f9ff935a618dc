import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formOf } from '../../shared/text/forms.ts';
import { BLOT, redact } from '../../shared/text/personal-data.ts';
import { selectTexts } from '../../shared/text/texts.ts';
import { Tokenizer } from '../../shared/text/tokenizer.ts';
import { endOfAddress, endOfWord, normalizeWord } from '../../shared/text/words.ts';

const spell = ({ forms, tokens }) => Array.from(tokens, (token) => formOf(forms, token)).join(' ');

function tokenize(text, title = '') {
  const tokenizer = new Tokenizer();
  const hash = tokenizer.add(text, title);
  const texts = tokenizer.finish();
  return { hash, texts, spelled: spell(texts) };
}

/** The rules with no shortcut: try an address, then a word, at every place. */
function plainTokens(text) {
  const tokens = [];
  const pushBreak = (mark) => {
    if (tokens.at(-1) === ',') tokens[tokens.length - 1] = mark;
    else if (tokens.length > 0 && tokens.at(-1) !== '.') tokens.push(mark);
  };
  for (let at = 0; at < text.length; ) {
    const wordEnd = endOfWord(text, at);
    const addressEnd = wordEnd > at ? endOfAddress(text, at) : at;
    if (addressEnd > at || wordEnd - at > 64) pushBreak(',');
    else if (wordEnd > at) tokens.push(normalizeWord(text.slice(at, wordEnd)));
    else if (/^(?:[.!?]|\n(?![a-zа-яёﬁ]))/u.test(text.slice(at))) pushBreak('.');
    else if (/\S/.test(text[at])) pushBreak(',');
    at = addressEnd > at ? addressEnd : Math.max(wordEnd, at + 1);
  }
  pushBreak('.');
  return tokens.join(' ');
}

describe('the tokenizer', () => {
  it.each([
    ["It isn't the U.S. plan, end.Start", "It isn't the U.S. plan , end . Start ."],
    ['COVID-19 в Санкт-Петербурге: 1,000.5 случаев', 'COVID-19 в Санкт-Петербурге , 1,000.5 случаев .'],
    ['cafe\u0301 ｗｉｄｅ hy\u00adphen don’t', "café wide hyphen don't ."],
    ['See https://a.example/x?y=1, or write to jo.doe@example.org today', 'See , or write to , today .'],
    ['a line that was\r\nwrapped\r\nA new one', 'a line that was wrapped . A new one .'],
    ['हिन्दी भाषा। తెలుగు 𐐨𐐩 🙂 ok', 'हिन्दी भाषा . తెలుగు 𐐨𐐩 , ok .'],
    ['中国队在北京赢得NBA比赛。', '中国队 在 北京 赢得 NBA 比赛 .'],
    ['東京で新しい電車が走る', '東京 で 新しい 電車 が 走る .'],
    ['ฉันรักภาษาไทย', 'ฉัน รัก ภาษา ไทย .'],
    [`key ${'A1b2'.repeat(40)} end`, 'key , end .'],
    [' ... ', ''],
  ])('reads %j', (text, expected) => {
    expect(tokenize(text).spelled).toBe(expected);
  });

  it('marks both ends of a title, unless it has no words', () => {
    expect(tokenize('Body text', 'Big news!').spelled).toBe('| Big news | Body text .');
    expect(tokenize('Body text', '?!').spelled).toBe('Body text .');
  });

  const WORDS = ['cat', 'Dog', 'ёж', 'Мир', '42', '7', 'U', 'S', 'e\u0301', 'ﬁ', '𐐨', 'org', 'x'.repeat(40), '🙂'];
  const MARKS = ['', ' ', ' ', '  ', '\n', '. ', ', ', '.', ',', '-', "'", '’', '@', '! ', ' (', ') ', '/', '\u00ad'];
  const MORE_MARKS = ['\r\n', '_', '&', '!', '://', ':x', ' '.repeat(11), '     .     '];

  it.each([
    ['short texts', WORDS, [...MARKS, ...MORE_MARKS], { maxLength: 8 }, 3000],
    ['texts of many blocks', WORDS, [...MARKS, ...MORE_MARKS], { maxLength: 200, size: 'max' }, 100],
    [
      'long texts with nothing irregular',
      WORDS.slice(0, 4),
      [' ', '. ', '\n', ', '],
      { minLength: 5000, maxLength: 5100 },
      8,
    ],
  ])('agrees with a plain reading of its rules on %s', (_, words, marks, lengths, numRuns) => {
    const texts = fc
      .array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(...marks)), lengths)
      .map((parts) => parts.flat().join(''));
    fc.assert(
      fc.property(texts, (text) => {
        expect(tokenize(text).spelled).toBe(plainTokens(redact(text, undefined, BLOT)));
      }),
      { numRuns },
    );
  });

  it('gives a document the same tokens and hash among any others', () => {
    const others = Array.from({ length: 3000 }, (_, index) => `word${index} слово${index}`);
    fc.assert(
      fc.property(fc.string({ unit: 'grapheme' }), fc.nat(others.length), (text, count) => {
        const tokenizer = new Tokenizer();
        for (const other of others.slice(0, count)) tokenizer.add(other);
        const hash = tokenizer.add(text);
        const last = selectTexts(tokenizer.finish(), [count]);
        expect({ hash, texts: last }).toMatchObject({ hash: tokenize(text).hash, texts: tokenize(text).texts });
      }),
      { numRuns: 40 },
    );
  });

  it('keeps two tokenizers that work at once apart', () => {
    const [a, b] = [new Tokenizer(), new Tokenizer()];
    a.add('one');
    b.add('two');
    a.add('three');
    expect([spell(a.finish()), spell(b.finish())]).toEqual(['one . three .', 'two .']);
  });
});

it('keeps the start and the end of a long sampled document, and closes a title that it cuts', () => {
  const words = Array.from({ length: 1000 }, (_, index) => `w${index}`);
  const cut = (text, title) => spell(selectTexts(tokenize(text, title).texts, [0], 200));
  expect(cut(words.join(' '))).toBe([...words.slice(0, 120), '.', ...words.slice(-79), '.'].join(' '));
  expect(cut('body', words.join(' '))).toBe(['|', ...words.slice(0, 119), '|', 'body', '.'].join(' '));
});
