import { promisify } from 'node:util';
import type { Parse, Tag } from 'az';
import { fold } from '../language.ts';
import { isCapitalized } from './grammar.ts';

/** A word's possible analyses, likeliest first. One that does not decline by Russian rules has none. */
export type Parser = (word: string) => readonly Parse[];

const MOST_REMEMBERED_WORDS = 100_000;
/** As a share of the best analysis's score. */
const LEAST_SCORE = 0.02;
const PARSERS = ['Dictionary', 'HyphenWords', 'PrefixKnown', 'SuffixKnown'];

let loading: Promise<Parser> | undefined;

/** The dictionary takes a tenth of a second to load, so it is loaded once a process and only when asked for. */
export function loadParser(): Promise<Parser> {
  loading ??= load();
  return loading;
}

async function load(): Promise<Parser> {
  const { Morph } = (await import('az')).default;
  await promisify(Morph.init)();
  const analyse = (word: string, parsers: string[]) => Morph(word, { ignoreCase: true, stutter: 0, parsers });
  const remembered = new Map<string, Parse[]>();
  return (word) => {
    let parses = remembered.get(word);
    if (!parses) {
      if (remembered.size === MOST_REMEMBERED_WORDS) remembered.clear();
      const all = /[а-яё]$/.test(word) ? analyse(word, PARSERS) : [];
      const head = word.slice(word.lastIndexOf('-') + 1);
      let common = isCapitalized(head) ? all : all.filter((parse) => !isProper(parse));
      // The dictionary knows «дронов» only as a surname.
      if (common.length === 0 && all.length > 0 && head === head.toLowerCase())
        common = analyse(word, ['SuffixKnown']).filter((parse) => !isProper(parse));
      parses = (common.length > 0 ? common : all).filter(({ score }, _, [best]) => score >= LEAST_SCORE * best.score);
      remembered.set(word, parses);
    }
    return parses;
  };
}

export const FROM_CORPUS = 'Corpus';
export const isFromCorpus = ({ parser }: Parse) => parser === FROM_CORPUS;
export const isGuessed = ({ parser }: Parse) => parser.endsWith('Known');

export function isProper({ tag }: Parse): boolean {
  return Boolean(tag.Name || tag.Surn || tag.Patr || tag.Geox);
}

/** Writes another form of a word with the capitals, and the choice of е or ё, that the word itself has. */
export function writeLike(word: string, inflected: Parse | false): string {
  if (!inflected) return word;
  if (!/[^а-я]/.test(word)) return inflected.toString().replaceAll('ё', 'е');
  const parts = word.split('-');
  return inflected
    .toString()
    .split('-')
    .map((form, index) => {
      const model = parts[index] ?? '';
      const [plainForm, plainModel] = [fold(form), fold(model)];
      let shared = 0;
      while (shared < form.length && plainForm[shared] === plainModel[shared]) shared++;
      return model.slice(0, shared) + (word.includes('ё') ? form : plainForm).slice(shared);
    })
    .join('-');
}

/** Scores come from a corpus of other texts, so they only tilt the vote. */
export function likelihoodOf(parse: Parse, all: readonly Parse[]): number {
  return (parse.score / all[0].score || 0.01) ** 0.25 * (parse.tag.plur ? 0.9 : 1);
}

export const isAdjective = (tag: Tag) => Boolean((tag.ADJF && !tag.Apro) || tag.PRTF);
export const caseOf = ({ CAse }: Tag) => (CAse === 'gen2' ? 'gent' : CAse === 'loc2' ? 'loct' : CAse);
const grammemes = (...values: Tag[string][]) => values.filter((value) => typeof value === 'string');
const genderOf = (tag: Tag) => ['masc', 'femn', 'neut'].find((gender) => tag[gender]);

export function agrees(word: Tag, head: Tag): boolean {
  if (caseOf(word) !== caseOf(head) || word.NMbr !== head.NMbr) return false;
  return Boolean(head.plur) || !genderOf(word) || !genderOf(head) || genderOf(word) === genderOf(head);
}

/** The nominative of a word in the number and gender that it has. */
export function nominative(word: string, parse: Parse): string {
  const { tag } = parse;
  if (tag.nomn || tag.Fixd) return word;
  const kept = grammemes(
    tag.POST,
    tag.NMbr,
    tag.sing && genderOf(tag),
    tag.TEns,
    tag.VOic,
    tag.Supr && 'Supr',
    tag.Anum && 'Anum',
  );
  return writeLike(word, parse.inflect(['nomn', ...kept]));
}
