import { withArena } from '../math/arena.ts';
import { pick } from '../math/grouping.ts';
import { pickKeys } from '../math/key-index.ts';
import { kernels } from './kernels.ts';

/** The spelling of each token, with its capitals. There is no string per form, as most forms are never looked at. */
export interface Forms {
  readonly length: number;
  /** All the forms, end to end. */
  readonly spellings: string;
  readonly ends: Uint32Array;
  /** Two numbers a form, which identify it in any shard. */
  readonly fingerprints: Uint32Array;
  /** Bits that codes.ts names. */
  readonly traits: Uint32Array;
}

function startOfForm({ ends }: Forms, token: number): number {
  return token === 0 ? 0 : ends[token - 1];
}

export function formOf(forms: Forms, token: number): string {
  return forms.spellings.slice(startOfForm(forms, token), forms.ends[token]);
}

/** The token of a form, or −1. It reads all the forms, so it is for a few questions only. */
export function findForm(forms: Forms, form: string): number {
  for (let token = 0; token < forms.length; token++) {
    const start = startOfForm(forms, token);
    if (forms.ends[token] - start === form.length && forms.spellings.startsWith(form, start)) return token;
  }
  return -1;
}

/** The forms of distinct tokens, numbered in the order given. */
export function selectForms(forms: Forms, tokens: Uint32Array): Forms {
  return withArena((arena) => {
    const [source, units] = [0, 1].map(() => {
      const { buffer, byteOffset, byteLength } = arena.blank(Uint16Array, forms.spellings.length);
      return Buffer.from(buffer, byteOffset, byteLength);
    });
    source.write(forms.spellings, 'utf16le');
    const ends = arena.blank(Uint32Array, tokens.length);
    const unitCount = kernels.copySpellings(source, forms.ends, tokens, tokens.length, units, ends);
    return {
      length: tokens.length,
      spellings: units.toString('utf16le', 0, 2 * unitCount),
      ends,
      fingerprints: pickKeys(forms.fingerprints, tokens),
      traits: pick(forms.traits, tokens),
    };
  });
}
