import type { Language } from '../text/language.ts';
import type { LanguageProfile } from '../text/languages/profile.ts';
import { type Draft, PARTS } from './naming.ts';

/** How a language writes a name. */
export interface HouseStyle extends Pick<LanguageProfile, 'headings'> {
  /** Between its parts. */
  readonly comma: string;
  /** After its heading. */
  readonly colon: string;
}

export function houseStyle({ code, profile: { headings } }: Language): HouseStyle {
  return ['zh', 'ja'].includes(code) ? { comma: '、', colon: '：', headings } : { comma: ', ', colon: ': ', headings };
}

/** Joins each cluster's heading and first parts, and takes more parts where two would have the same name. */
export function writeNames(drafts: readonly Draft[], { comma, colon, headings }: HouseStyle): string[] {
  const taken = new Set<string>();
  return drafts.map(({ sections, parts }) => {
    const heading = sections && headings && (sections.join(headings.and) || headings.miscellany);
    const texts = parts.map(({ nominee }) => nominee.text).filter((text) => !sections?.includes(text));
    const write = (chosen: string[]) => [heading, chosen.join(comma)].filter(Boolean).join(colon) || 'Other';
    const keyOf = (count: number) => write(texts.slice(0, count).sort());
    let count = Math.min(PARTS, texts.length);
    while (count < texts.length && taken.has(keyOf(count))) count++;

    let suffix = '';
    for (let number = 2; taken.has(keyOf(count) + suffix); number++) suffix = ` (${number})`;
    taken.add(keyOf(count) + suffix);
    return write(texts.slice(0, count)) + suffix;
  });
}
