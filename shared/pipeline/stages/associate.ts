import { categoryKey } from '../../classify/category-values.ts';
import { type Collexemes, rankCollexemes } from '../../collostruction/collexemes.ts';
import { type Analysis, analysisOf, type PhraseQuery } from '../../collostruction/query.ts';
import { loadWordKeys } from '../../collostruction/word-keys.ts';
import { InputError } from '../../errors.ts';
import type { AssociationName } from '../../label/methods.ts';
import { range } from '../../math/grouping.ts';
import { NO_USAGE } from '../../text/grammar/grammar.ts';
import { loadGrammar } from '../../text/grammar/loading.ts';
import { loadLanguage } from '../../text/language.ts';
import { readAhead } from '../read-ahead.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

export interface PhraseAnalysis extends Collexemes {
  readonly analysis: Analysis;
  readonly language: string;
  readonly association: AssociationName;
  readonly warnings: readonly string[];
}

const SPELLINGS_READ = 4;
const VALUES_SHOWN = 10;

/** Adds up the shards' collocations and ranks them. */
export const associate: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const query = run.query as PhraseQuery;
  const [{ shards }, { languages, ...corpus }, survey] = await Promise.all([
    files.manifest.read(),
    files.corpus.read(),
    files.survey.read(),
  ]);
  const language = await loadLanguage(languages[0].code, languages[0].customWords);
  const [{ keyOf }, grammar] = await Promise.all([loadWordKeys(query, language), loadGrammar(language)]);

  const values = new Set<string>();
  async function* readShards() {
    for await (const [, shard] of readAhead(range(shards.length), (shard) => files.collocations(shard).read(), 2)) {
      for (const value of shard.values) values.add(value);
      yield shard;
    }
  }
  const show = (forms: readonly (readonly [string, number])[]) => {
    const spellings = forms
      .slice(0, SPELLINGS_READ)
      .map(([form, count]) => ({ words: [language.spell(form)], count, usageOf: () => NO_USAGE }));
    return (grammar.read(spellings, NO_USAGE) ?? spellings[0]).words[0];
  };
  const { association } = run.options;
  const collexemes = await rankCollexemes(readShards, { query, association, keyOf, show });

  const keys = [...values].map(categoryKey);
  const missing = query.groups?.find((group) => !keys.includes(categoryKey(group)));
  if (missing !== undefined) {
    const known = values.size > 0 ? `Among its values are ${[...values].slice(0, VALUES_SHOWN).join(', ')}.` : '';
    throw new InputError(`No document has "${missing}" in the field "${query.by}". ${known}`.trim());
  }
  const others = languages.slice(1).map(({ code }) => code);
  const warnings = [...survey.warnings, ...corpus.warnings];
  if (others.length > 0) warnings.push(`Documents in ${others.join(', ')} were left out. Choose with --language.`);
  await files.phrases.write({
    analysis: analysisOf(query),
    language: language.code,
    association,
    ...collexemes,
    warnings,
  });
};
