import { FIRST_WORD, type Texts } from './texts.ts';

/** ISO 15924 codes, each with the language to assume for it. Where several are likely, a detector decides. */
const SCRIPT_LANGUAGES = {
  Latn: undefined,
  Cyrl: undefined,
  Arab: undefined,
  Deva: undefined,
  Hani: 'zh',
  Hira: 'ja',
  Hang: 'ko',
  Grek: 'el',
  Hebr: 'he',
  Armn: 'hy',
  Geor: 'ka',
  Thai: 'th',
  Laoo: 'lo',
  Khmr: 'km',
  Mymr: 'my',
  Beng: 'bn',
  Guru: 'pa',
  Gujr: 'gu',
  Orya: 'or',
  Taml: 'ta',
  Telu: 'te',
  Knda: 'kn',
  Mlym: 'ml',
  Sinh: 'si',
  Ethi: 'am',
  Zzzz: 'und',
} as const;

export type Script = keyof typeof SCRIPT_LANGUAGES;

const SCRIPTS = Object.keys(SCRIPT_LANGUAGES) as Script[];
const NO_SCRIPT = SCRIPTS.length;

/** Latin names turn up in every other script, and Japanese is mostly Han, so those words are weaker evidence. */
const EVIDENCE = SCRIPTS.map((script) => ({ Latn: 1, Hira: 40 })[script as string] ?? 4);

/** A document's first words settle its script and language. */
export const TOKENS_PROBED = 200;

export function usualLanguageOf(script: Script): string | undefined {
  return SCRIPT_LANGUAGES[script];
}

/** One more than each character's place in `SCRIPTS`, filled as characters are met. */
const characterScripts = new Uint8Array(0x20000);

function scriptOfCodePoint(codePoint = 0): number {
  const code = Math.min(codePoint, characterScripts.length - 1);
  characterScripts[code] ||= 1 + scriptOfCharacter(String.fromCodePoint(code));
  return characterScripts[code] - 1;
}

function scriptOfCharacter(character: string): number {
  if (!/\p{L}/u.test(character)) return NO_SCRIPT;
  if (/\p{Script=Kana}/u.test(character)) return SCRIPTS.indexOf('Hira');
  return SCRIPTS.findIndex((script) => script === 'Zzzz' || new RegExp(`\\p{Script=${script}}`, 'u').test(character));
}

/** Each document's main script, or `undefined` if it has no letters. */
export function scriptsOf({ forms, tokens, offsets }: Texts, probed = TOKENS_PROBED): (Script | undefined)[] {
  const formScripts = new Uint8Array(forms.length).fill(NO_SCRIPT);
  for (let token = FIRST_WORD; token < forms.length; token++) {
    formScripts[token] = scriptOfCodePoint(forms.spellings.codePointAt(forms.ends[token - 1]));
  }
  const counts = new Uint32Array(SCRIPTS.length + 1);
  return Array.from({ length: offsets.length - 1 }, (_, document) => {
    counts.fill(0);
    const end = Math.min(offsets[document + 1], offsets[document] + probed);
    for (let at = offsets[document]; at < end; at++) counts[formScripts[tokens[at]]]++;
    let best = 0;
    for (let script = 1; script < SCRIPTS.length; script++) {
      if (counts[script] * EVIDENCE[script] > counts[best] * EVIDENCE[best]) best = script;
    }
    return counts[best] > 0 ? SCRIPTS[best] : undefined;
  });
}
