import { FIRST_WORD } from '../text/texts.ts';
import type { Construction } from './constructions.ts';

/** Tokens on one side that must be the same for two places to be in the same passage, which may begin or end there. */
const REACH = 5;

/**
 * The share of a construction's places that tell nothing new: those that repeat the passage of another, as signatures,
 * disclaimers and quotations do, or all of them if it is the heading of a form's field and stands between breaks.
 */
export function stockShare({ places, length }: Construction, tokens: Uint32Array, isName: boolean): number {
  const [leads, sequels] = [new Set<number>(), new Set<number>()];
  let alone = 0;
  for (const place of places) {
    leads.add(hashOf(tokens, Math.max(0, place - REACH), place));
    sequels.add(hashOf(tokens, place + length, Math.min(tokens.length, place + length + REACH)));
    if (tokens[place - 1] < FIRST_WORD && tokens[place + length] < FIRST_WORD) alone++;
  }
  const repeated = 1 - Math.min(leads.size, sequels.size) / places.length;
  // A name stands between breaks whenever it is in quotation marks.
  return isName ? repeated : Math.max(repeated, (alone / places.length) ** 4);
}

function hashOf(tokens: Uint32Array, start: number, end: number): number {
  let hash = 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ tokens[at], 0x9e3779b1) >> 2;
  return hash;
}
