import { groupIndices, range, rankBy, sum } from '../math/grouping.ts';
import { formOf } from './forms.ts';
import { loadLanguage } from './language.ts';
import { type CorpusLanguage, chooseLanguages, stopWordCounter } from './language-choice.ts';
import { type Script, scriptsOf, TOKENS_PROBED, usualLanguageOf } from './scripts.ts';
import { selectTexts, type Texts } from './texts.ts';

const DOCUMENTS_PROBED = 1000;
const DOCUMENTS_DETECTED = 300;
const TOKENS_DETECTED = 80;
/** A second language needs this share of the documents probed. A script is surer evidence than a detector's guess. */
const LEAST_SHARE = { ofScript: 0.02, detected: 0.05, confirmed: 0.03 };
/** As a share of a document's tokens. Other languages have words such as "in" and "a", but not this many. */
const LEAST_ENGLISH_STOP_WORDS = 0.14;
/** A letter that Russian lacks, or the hard sign as a Bulgarian vowel. */
const NOT_RUSSIAN = /[\u0452-\u052f]|ъ[б-джзк-нп-щ]/;
const LEAST_DETECTED = 3;
const PLAIN_LANGUAGES: Partial<Record<Script, string>> = { Latn: 'en', Cyrl: 'ru' };

/** Languages that the detector takes for a neighbour, so that their stop words have to speak for them. */
const UNDETECTED: Partial<Record<Script, string[]>> = { Latn: ['eo', 'ga', 'st'], Deva: ['ne'], Hebr: ['yi'] };
/** Stop words a document. */
const LEAST_UNDETECTED_RATE = 1;

/** Learns which languages a corpus has, commonest first, from distinct documents in random order. */
export async function detectLanguages(sample: Texts): Promise<CorpusLanguage[]> {
  const texts = selectTexts(sample, range(Math.min(sample.offsets.length - 1, DOCUMENTS_PROBED)));
  const scripts = scriptsOf(texts);
  const found: CorpusLanguage[] = [];
  for (const script of new Set(scripts)) {
    const documents = range(scripts.length).filter((document) => scripts[document] === script);
    if (!script || documents.length < LEAST_SHARE.ofScript * scripts.length) continue;
    const codes = await languagesInScript(texts, documents, script);
    found.push(...codes.map((code) => ({ code, script })));
  }
  if (found.length === 0) return [{ code: 'und' }];

  const groups = groupIndices(await chooseLanguages(texts, found), found.length);
  return rankBy(range(found.length), (index) => groups[index].length).map((index) => found[index]);
}

/** The languages of some documents in one script, commonest first. */
export async function languagesInScript(texts: Texts, all: number[], script: Script): Promise<string[]> {
  const documents = all.slice(0, DOCUMENTS_DETECTED);
  const usual = usualLanguageOf(script) ?? (await plainLanguage(texts, documents, script));
  const [first = 'und', ...others] = usual ? [usual] : await detect(texts, documents);
  const stopWordCounts = async (code: string) => documents.map(stopWordCounter(texts, await loadLanguage(code)));
  const firstCounts = await stopWordCounts(first);
  /** In how many documents a language clearly beats the first on stop words, which no misreading does. */
  const wins = async (code: string) =>
    (await stopWordCounts(code)).filter((count, document) => count > 1.5 * firstCounts[document]).length;

  for (const code of UNDETECTED[script] ?? []) {
    if (sum(await stopWordCounts(code)) > 2 * sum(firstCounts) + LEAST_UNDETECTED_RATE * documents.length)
      return [code];
  }
  const confirmed = [first];
  for (const code of others) {
    if ((await wins(code)) >= Math.max(LEAST_DETECTED, LEAST_SHARE.confirmed * documents.length)) confirmed.push(code);
  }
  return confirmed;
}

/** English or Russian, if so few documents could be anything else that loading the detector would only cost time. */
async function plainLanguage(texts: Texts, documents: number[], script: Script): Promise<string | undefined> {
  const code = PLAIN_LANGUAGES[script];
  const isPlain = await plainnessTest(texts, code);
  const others = documents.filter((document) => !isPlain(document));
  return others.length < LEAST_SHARE.detected * documents.length ? code : undefined;
}

/** Tells whether a document is plainly in the given language. Only English and Russian have such a test. */
export async function plainnessTest(
  texts: Texts,
  code?: string,
  probed = TOKENS_PROBED,
): Promise<(document: number) => boolean> {
  const { forms, tokens, offsets } = texts;
  if (code === 'ru') {
    const isForeign = new Array<boolean | undefined>(forms.length);
    return (document) => {
      const end = Math.min(offsets[document + 1], offsets[document] + Math.min(probed, TOKENS_DETECTED));
      for (let at = offsets[document]; at < end; at++) {
        isForeign[tokens[at]] ??= NOT_RUSSIAN.test(formOf(forms, tokens[at]));
        if (isForeign[tokens[at]]) return false;
      }
      return true;
    };
  }
  if (code !== 'en') return () => false;
  const stopWords = stopWordCounter(texts, await loadLanguage('en'), probed);
  const length = (document: number) => Math.min(probed, offsets[document + 1] - offsets[document]);
  return (document) => stopWords(document) >= LEAST_ENGLISH_STOP_WORDS * length(document);
}

function openingOf({ forms, tokens, offsets }: Texts, document: number): string {
  const opening = tokens.subarray(offsets[document], offsets[document + 1]).subarray(0, TOKENS_DETECTED);
  return Array.from(opening, (token) => formOf(forms, token)).join(' ');
}

/** The languages that the detector finds in a fair share of the documents, commonest first. */
async function detect(texts: Texts, documents: number[]): Promise<string[]> {
  const { eld } = await import('eld/extrasmall');
  const votes = new Map<string, number>();
  for (const document of documents) {
    const { language } = eld.detect(openingOf(texts, document));
    // The detector cannot tell Indonesian from Malay, and only the former has a stemmer.
    const code = language === 'ms' ? 'id' : language;
    if (code) votes.set(code, (votes.get(code) ?? 0) + 1);
  }
  return rankBy([...votes], ([, count]) => count)
    .filter(([, count], rank) => rank === 0 || count >= LEAST_SHARE.detected * documents.length)
    .map(([code]) => code);
}
