import { formOf } from './forms.ts';
import { type Language, loadLanguage } from './language.ts';
import { type Script, scriptsOf, TOKENS_PROBED } from './scripts.ts';
import { countTexts, FIRST_WORD, type Texts } from './texts.ts';

/** One of a corpus's languages. */
export interface CorpusLanguage {
  readonly code: string;
  /** Left out when the user named the language. */
  readonly script?: Script;
  /** It is so rare that chance stop words in other documents would outnumber its own, so it takes only running text. */
  readonly isMinor?: boolean;
}

/** Running text has this many stop words, by count and as a share of its tokens. Tables and code do not. */
const PROSE = { stopWords: 2, share: 0.14 };

export function isProse(stopWords: number, tokens: number): boolean {
  return stopWords >= Math.max(PROSE.stopWords, PROSE.share * tokens);
}

/**
 * For each document, the index of its language among a corpus's: by script, and within a script by stop words.
 * Where neither tells, the earlier language wins, so the commonest should come first.
 */
export async function chooseLanguages(texts: Texts, candidates: readonly CorpusLanguage[]): Promise<Uint8Array> {
  if (candidates.length === 1) return new Uint8Array(countTexts(texts));
  const languages = await Promise.all(candidates.map(({ code }) => loadLanguage(code)));
  const counters = languages.map((language) => stopWordCounter(texts, language));
  const rivalsByScript = new Map<Script | undefined, number[]>();
  for (const [index, { script }] of candidates.entries()) {
    rivalsByScript.set(script, [...(rivalsByScript.get(script) ?? []), index]);
  }
  return Uint8Array.from(scriptsOf(texts), (script, document) => {
    const rivals = rivalsByScript.get(script) ?? [0];
    if (rivals.length === 1) return rivals[0];
    const length = Math.min(TOKENS_PROBED, texts.offsets[document + 1] - texts.offsets[document]);
    const counts = rivals.map((rival) => {
      const count = counters[rival](document);
      return candidates[rival].isMinor && !isProse(count, length) ? 0 : count;
    });
    return rivals[counts.indexOf(Math.max(...counts))];
  });
}

/** Counts the stop words among a document's first tokens. */
export function stopWordCounter(
  { forms, tokens, offsets }: Texts,
  language: Language,
  probed = TOKENS_PROBED,
): (document: number) => number {
  const UNKNOWN = 2;
  const isStopWord = new Uint8Array(forms.length).fill(UNKNOWN, FIRST_WORD);
  return (document) => {
    const end = Math.min(offsets[document + 1], offsets[document] + probed);
    let count = 0;
    for (let at = offsets[document]; at < end; at++) {
      const token = tokens[at];
      if (isStopWord[token] === UNKNOWN) isStopWord[token] = Number(language.isStopWord(formOf(forms, token)));
      count += isStopWord[token];
    }
    return count;
  };
}
