import { fold } from '../text/language.ts';
import type { Nominee } from './candidates.ts';
import type { Weighted } from './weighting.ts';

/** Whether two nominees would spend two slots on one idea. */
export type Overlap = (a: Nominee, b: Nominee) => boolean;

/** Stems miss some inflections, which dictionary forms then show. */
export const sameWording: Overlap = (a, b) => a.text.length === b.text.length && fold(a.text) === fold(b.text);

export const oneContainsOther: Overlap = (a, b) =>
  a.terms.every((term) => b.terms.includes(term)) ||
  b.terms.every((term) => a.terms.includes(term)) ||
  sameWording(a, b);

export const shareAnIdea: Overlap = (a, b) =>
  haveKin(a.terms, b.terms) || abbreviates(a, b) || abbreviates(b, a) || sameWording(a, b);

function haveKin(a: readonly string[], b: readonly string[]): boolean {
  for (let i = 0; i < a.length; i++) for (let j = 0; j < b.length; j++) if (areKin(a[i], b[j])) return true;
  return false;
}

/** "Iraq" and "Iraqi", "mail" and "e-mail", "atheism" and "atheist", 大学 and 大学生. */
function areKin(a: string, b: string): boolean {
  if (a.length > b.length) return areKin(b, a);
  if (a.charCodeAt(0) >= 0x3400) return b.includes(a);
  if (a.length === b.length) return a === b || (a.endsWith('is', a.length - 1) && a.slice(0, -1) === b.slice(0, -1));
  return b.endsWith(`-${a}`) || (a.length >= 4 && b.length - a.length <= 3 && b.startsWith(a));
}

/** "EU" and "European Union". */
function abbreviates(short: Nominee, long: Nominee): boolean {
  if (short.terms.length > 1 || long.terms.length < 2 || short.terms[0][0] !== long.terms[0][0]) return false;
  return fold(short.text) === long.terms.map((term) => term[0]).join('');
}

/** The `count` weightiest entries that do not overlap. */
export function fillSlots(entries: readonly Weighted[], overlap: Overlap, count: number): Weighted[] {
  const chosen: Weighted[] = [];
  for (const entry of entries.toSorted((a, b) => b.weight - a.weight)) {
    if (chosen.length === count) break;
    if (!chosen.some(({ evidence }) => overlap(evidence.nominee, entry.evidence.nominee))) chosen.push(entry);
  }
  return chosen;
}
