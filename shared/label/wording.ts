import { isCapitalized } from '../text/grammar/grammar.ts';
import { loadGrammar } from '../text/grammar/loading.ts';
import { fold, wordSet } from '../text/language.ts';
import type { Ban } from './bans.ts';
import type { Concordance } from './concordance.ts';
import type { Construction } from './constructions.ts';
import type { Excerpts } from './excerpts.ts';
import { labelFilters } from './filters.ts';
import { prefixReader, withPrefix } from './name-prefixes.ts';
import { isNounLike, type Role } from './roles.ts';
import { SpellingReader } from './spellings.ts';
import { stockShare } from './stock-text.ts';
import { UsageReader } from './usage.ts';

/** A construction as a label shows it. */
export interface Wording {
  readonly text: string;
  readonly role: Role;
  /** Whether it names a whole field, as a section heading does. */
  readonly isSubject: boolean;
  /** For a noun, the share of its uses that are in signatures, disclaimers and forms. */
  readonly stock: number;
}

/** In a script without spaces, two words of Latin, Greek or Cyrillic letters still need theirs. */
const NEEDLESS_SPACE = /(?<![!-\u04ff]) | (?![!-\u04ff])/g;

/** Returns a function that decides how a construction is written, or that it makes no label. */
export async function wordsmith(excerpts: Excerpts, terms: Concordance, isBanned: Ban) {
  const { language, ids, table } = excerpts;
  const usages = new UsageReader(excerpts);
  const spellingReader = new SpellingReader(excerpts, terms, usages);
  const grammar = await loadGrammar(language, (word) => spellingReader.isAttested(word));
  const prefixOf = prefixReader(excerpts);
  const subjects = wordSet(language.profile.subjectWords);
  const { rejects, isVague } = labelFilters(language, isBanned);

  return (construction: Construction): Wording | undefined => {
    const { places, length } = construction;
    const usage = usages.read(places, length);
    const spellings = spellingReader.read(construction);
    const reading = grammar.read(spellings, usage);
    if (!reading) return undefined;
    const preferred = length === 1 ? language.preferredWord(table.keyOf(ids[places[0]])) : undefined;
    const prefix = preferred ? undefined : prefixOf(construction);
    const words = preferred ? [preferred] : prefix ? withPrefix(prefix, reading.words) : reading.words;
    const draft = { words, folded: words.map(fold), usage, spelling: spellings[0] };
    if (rejects(draft)) return undefined;
    const text = language.separator ? words.join(' ') : words.join(' ').replace(NEEDLESS_SPACE, '');
    const isSubject = subjects.has(text);
    const role = isVague(draft) ? 'vague' : isSubject ? 'noun' : prefix ? 'name' : reading.role;
    return {
      text,
      role,
      isSubject,
      stock: isNounLike(role) ? stockShare(construction, excerpts.tokens, role === 'name' || isCapitalized(text)) : 0,
    };
  };
}
