import type { Language } from '../text/language.ts';
import type { LanguageProfile } from '../text/languages/profile.ts';
import type { Ban } from './bans.ts';
import { type Draft, PARTS } from './naming.ts';

/** How a language writes a name. */
export interface HouseStyle extends Pick<LanguageProfile, 'headings'> {
  /** Between its parts. */
  readonly comma: string;
  /** After its heading. */
  readonly colon: string;
  /** The headings that the user has ruled out, and likewise what joins two. */
  readonly banned: readonly string[];
}

export function houseStyle({ code, profile: { headings, sections } }: Language, isBanned: Ban): HouseStyle {
  const all = [...Object.keys(sections ?? {}), ...Object.values(headings ?? {})];
  const banned = all.filter((heading) => isBanned(heading.trim().split(' ')));
  const [comma, colon] = ['zh', 'ja'].includes(code) ? ['、', '：'] : [', ', ': '];
  return { comma, colon, headings, banned };
}

function headingOf({ sections }: Draft, { headings, banned }: HouseStyle): string | undefined {
  if (!sections || !headings) return undefined;
  const heading = sections.join(headings.and) || headings.miscellany;
  const pieces = sections.length > 1 ? [...sections, headings.and] : [heading];
  return pieces.some((piece) => banned.includes(piece)) ? undefined : heading;
}

/** Joins each cluster's heading and first parts, and takes more parts where two would have the same name. */
export function writeNames(drafts: readonly Draft[], style: HouseStyle): string[] {
  const { comma, colon } = style;
  const taken = new Set<string>();
  return drafts.map((draft) => {
    const heading = headingOf(draft, style);
    const texts = draft.parts.map(({ nominee }) => nominee.text).filter((text) => !draft.sections?.includes(text));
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
