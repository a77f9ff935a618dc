import { censusOf } from '../census.ts';
import { findFiles, originsOf } from '../survey.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** Places each shard in its files and in the corpus, which settles their documents' ids and how their dates are read. */
export const locate: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  const findings = await findFiles(files);
  await files.origins.write(originsOf(findings, run.options));
  await files.census.write(censusOf(findings.starts, run.options.workers));
};
