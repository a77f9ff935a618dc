import type { GivenQuery } from '../phrase-options.ts';
import type { PhraseAnalysis } from '../stages/associate.ts';
import { workFiles } from '../work-files.ts';
import { FileStore } from './file-store.ts';
import type { Inputs } from './local-inputs.ts';
import { runWorkflow, type Settings } from './local-workflow.ts';

export interface PhraseSettings extends Omit<Settings, 'out'>, GivenQuery {}

/** Makes a collostructional analysis of a corpus, by Fisher's exact test unless told otherwise. */
export async function findPhrases(inputs: Inputs, settings: PhraseSettings = {}): Promise<PhraseAnalysis> {
  const { query, rest } = (await import('../phrase-options.ts')).resolveQuery(settings);
  const keepFields = query.by === undefined ? undefined : [query.by];
  return runWorkflow(
    inputs,
    { association: 'fisher', ...rest, categoryField: query.by, keepFields },
    {
      workflow: 'phrases',
      prepare: (run) => ({ ...run, query }),
      collect: (run) => workFiles(run, new FileStore()).phrases.read(),
    },
  );
}
