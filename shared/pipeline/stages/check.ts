import { surveyShards } from '../survey.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** Totals and checks the shards, in a workflow that takes no sample. */
export const check: StageFunction = (run, _task, store) => surveyShards(run, workFiles(run, store));
