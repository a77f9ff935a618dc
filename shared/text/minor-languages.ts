// A language with a topic's worth of documents can be missing from the few hundred that the detector reads. Scripts and
// stop words are cheap enough for the whole sample, and pick out the documents that are worth the detector's time.

import { groupIndices, indicesWhere } from '../math/grouping.ts';
import { formOf } from './forms.ts';
import { stopListOf } from './language.ts';
import { type CorpusLanguage, chooseLanguages, isProse } from './language-choice.ts';
import { languagesInScript, plainnessTest } from './language-detection.ts';
import { PROFILES } from './languages/profiles.ts';
import { scriptsOf, TOKENS_PROBED, usualLanguageOf } from './scripts.ts';
import { selectTexts, type Texts } from './texts.ts';

export interface CountedLanguage {
  readonly language: CorpusLanguage;
  /** Its documents among those read. */
  readonly size: number;
}

const TOKENS = { glanced: 20, read: 60 };
const LEAST_DOCUMENTS = 5;

/** The languages of a sample beyond those that are known, even if only a handful of documents are in them. */
export async function findMinorLanguages(sample: Texts, known: readonly CorpusLanguage[]): Promise<CountedLanguage[]> {
  const texts = selectTexts(sample, await doubtfulDocuments(sample, known[0]), 2 * TOKENS_PROBED);
  const scripts = scriptsOf(texts);
  const found: CountedLanguage[] = [];
  for (const script of new Set(scripts)) {
    const own = known.filter((language) => language.script === script).map(({ code }) => code);
    if (!script || (own.length > 0 && usualLanguageOf(script))) continue;
    const isPlain = await plainnessTest(texts, own[0]);
    const open = indicesWhere(scripts.length, (document) => scripts[document] === script && !isPlain(document));
    if (open.length < LEAST_DOCUMENTS) continue;
    // Latin letters alone are no sign of a language, as names and code are written in them everywhere.
    const foreign = own.length > 0 || script === 'Latn' ? open.filter(await foreignProseTest(texts, own)) : open;
    if (foreign.length < LEAST_DOCUMENTS) continue;

    const codes = new Set([...own, ...(await languagesInScript(texts, foreign, script))]);
    const rivals = Array.from(codes, (code) => ({ code, script, isMinor: !own.includes(code) }));
    // Within a known script only running text counts, or a stray "de" or "die" in many tables would make a language.
    const chosen = await chooseLanguages(selectTexts(texts, own.length > 0 ? foreign : open), rivals);
    const counted = groupIndices(chosen, rivals.length).map(({ length }, at) => ({
      language: rivals[at],
      size: length,
    }));
    found.push(...counted.slice(own.length).filter(({ size }) => size >= LEAST_DOCUMENTS));
  }
  return found;
}

/** Those that a glance at a few words does not show to be in the main language. */
async function doubtfulDocuments(sample: Texts, { code, script }: CorpusLanguage): Promise<number[]> {
  const scripts = scriptsOf(sample, TOKENS.glanced);
  const isPlain = script && usualLanguageOf(script) ? () => true : await plainnessTest(sample, code, TOKENS.glanced);
  return indicesWhere(scripts.length, (document) => scripts[document] !== script || !isPlain(document));
}

/** Tells whether a document is running text, with far more different stop words of some language than of its `own`. */
async function foreignProseTest({ forms, tokens, offsets }: Texts, own: readonly string[]) {
  const codes = Object.keys(PROFILES);
  const speakers = new Map<string, number[]>();
  for (const [language, code] of codes.entries()) {
    for (const word of new Set((await stopListOf(PROFILES[code])).split(/\s+/))) {
      if (!/^[a-z]?$/.test(word)) speakers.set(word, [...(speakers.get(word) ?? []), language]);
    }
  }
  const speakersOfToken = new Array<readonly number[] | undefined>(forms.length);
  const counts = new Uint32Array(codes.length);
  const ownLanguages = own.map((code) => codes.indexOf(code));
  return (document: number): boolean => {
    const words = tokens.subarray(offsets[document], Math.min(offsets[document + 1], offsets[document] + TOKENS.read));
    counts.fill(0);
    let most = 0;
    for (let at = 0; at < words.length; at++) {
      const token = words[at];
      speakersOfToken[token] ??= speakers.get(formOf(forms, token)) ?? [];
      if (speakersOfToken[token].length === 0 || words.indexOf(token) < at) continue;
      for (const language of speakersOfToken[token]) most = Math.max(most, ++counts[language]);
    }
    return isProse(most, words.length) && ownLanguages.every((language) => most > 1.5 * (counts[language] ?? 0));
  };
}
