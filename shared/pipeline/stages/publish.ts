import { CLUSTERS_FILE, occupied, TOPIC_TERMS_FILE } from '../../output/clusters.ts';
import { REPORT_FILE } from '../../output/report-data.ts';
import { RESULT_FORMAT_VERSION, RUN_FILE } from '../../output/run-record.ts';
import { joinTableParts } from '../document-table.ts';
import { writeSummaryTables } from '../lake.ts';
import { isDefaultThroughout } from '../passes.ts';
import { writeReport } from '../reporting.ts';
import { recordRun, resultFiles, writeResultJson } from '../run-recording.ts';
import { workFiles } from '../work-files.ts';
import type { StageFunction } from '../workflows.ts';

/** Completes the result, and only then commits it. */
export const publish: StageFunction = async (run, _task, store) => {
  const files = workFiles(run, store);
  // A store may have moved the result away in committing it, and a repeat must not commit what is left.
  if (!(await files.model.exists())) return;
  const [{ shards }, { clusters }] = await Promise.all([files.manifest.read(), files.outcome.read()]);
  await (run.lake ? writeSummaryTables(run.lake, clusters, store) : joinTableParts(run, shards.length, store));
  await writeResultJson(run, CLUSTERS_FILE, { format_version: RESULT_FORMAT_VERSION, ...clusters }, store);
  if (run.options.outputFormat.includes('comprehend')) {
    const { toTopicTerms } = await import('../../output/comprehend.ts');
    await store.write(`${run.result}/${TOPIC_TERMS_FILE}`, toTopicTerms(clusters.topics));
  }
  if (!isDefaultThroughout(run.options)) {
    await (await import('../algorithm-outputs.ts')).writeAlgorithmOutputs(run, shards.length, store);
  }

  const record = await recordRun(run, files, await resultFiles(run, store, REPORT_FILE));
  await writeReport(run, record, occupied(clusters), store);
  await writeResultJson(run, RUN_FILE, record, store);
  await store.commit(run.result, run.destination);
};
