import { HYPHENATED } from './codes.ts';
import { type Forms, formOf } from './forms.ts';
import type { Language } from './language.ts';
import type { Texts } from './texts.ts';

/** Marks a single Han character, which counts both as a word and as a part of longer ones. */
const CHARACTER = '#';
const CHARACTER_WEIGHT = 0.3;

const HAN_WORD = /^\p{Script=Han}+$/u;
/** By code point. A string that is used again need not be hashed again. */
const characterFeatures = new Map<number, string>();

/** What a form contributes to its document's row: its term, and the parts that it shares with related words. */
export function featuresOfToken(forms: Forms, token: number, language: Language): string[] {
  const term = language.termOfToken(forms, token);
  if (term === undefined) return [];
  if (language.separator === '' && HAN_WORD.test(term)) return hanFeatures(term);
  const features = [term];
  if ((forms.traits[token] & HYPHENATED) === 0) return features;
  for (const part of formOf(forms, token).split('-')) {
    const partTerm = language.termOf(part);
    if (partTerm !== undefined) features.push(partTerm);
  }
  return features;
}

function hanFeatures(term: string): string[] {
  const features = [term];
  for (let at = 0; at < term.length; at++) {
    const code = term.codePointAt(at) as number;
    if (code > 0xffff) at++;
    if (!characterFeatures.has(code)) characterFeatures.set(code, CHARACTER + String.fromCodePoint(code));
    features.push(characterFeatures.get(code) as string);
  }
  return features.length === 2 ? [features[1]] : features;
}

/** The main feature of each word of a short text that a user typed, which is read as a document's would be. */
export function featuresOfWords({ forms, tokens }: Texts, language: Language): string[] {
  return [...tokens].flatMap((token) => featuresOfToken(forms, token, language).slice(0, 1));
}

export function weightOfKind(feature: string): number {
  return feature.startsWith(CHARACTER) ? CHARACTER_WEIGHT : 1;
}

export function spellFeature(feature: string): string {
  return feature.startsWith(CHARACTER) ? feature.slice(CHARACTER.length) : feature;
}
