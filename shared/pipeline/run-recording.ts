import { assessmentFrom, LEAST_ASSESSED, LEAST_SEPARATION } from '../evaluate/assessment.ts';
import { sum } from '../math/grouping.ts';
import { roundTo } from '../math/rounding.ts';
import { type Clusters, occupied } from '../output/clusters.ts';
import { type BaseRecord, GENERATOR, RESULT_FORMAT_VERSION, RUN_FILE, type RunRecord } from '../output/run-record.ts';
import { BLOT, redact } from '../text/personal-data.ts';
import { recordedKeyOf } from './option-parsing.ts';
import { HEEDS } from './option-scopes.ts';
import { passWarnings } from './passes.ts';
import type { Run } from './run.ts';
import type { Store } from './store.ts';
import type { WorkFiles } from './work-files.ts';
import { isFollowing, isNeeded, LOCAL_WORKFLOWS } from './workflows.ts';

const MOST_BAD_FIT = 0.1;

/** Gathers what the stages chose and found. */
export async function recordRun(run: Run, files: WorkFiles, names: string[]): Promise<RunRecord> {
  const [survey, outcome] = await Promise.all([files.survey.read(), files.outcome.read()]);
  const clusters = occupied(outcome.clusters);
  const languages: Record<string, number> = {};
  for (const { language, size } of clusters.themes) languages[language] = (languages[language] ?? 0) + size;
  const { sampled, warnings, ...figures } = await (run.adopted
    ? recordAdoption(files)
    : recordFit(run, files, clusters));

  return {
    ...(await recordBasics(run.adopted ? 'assign' : 'run', run, files, warnings)),
    languages,
    counts: {
      read: survey.documents,
      assigned: sum(clusters.themes.map(({ size }) => size)),
      skipped: outcome.skipped,
      distinct: survey.distinct,
      duplicates: survey.duplicates,
      sampled,
      themes: clusters.themes.length,
      topics: clusters.topics.length,
    },
    ...figures,
    files: names,
  };
}

/** What every workflow records, but for its files. */
export async function recordBasics(
  workflow: keyof typeof HEEDS,
  run: Run,
  files: WorkFiles,
  warnings: readonly string[],
): Promise<Omit<BaseRecord, 'files'>> {
  const stages = LOCAL_WORKFLOWS[workflow].filter((stage) => isNeeded(stage, run));
  const [plan, survey, starts] = await Promise.all([
    files.plan.read(),
    files.survey.read(),
    Promise.all(stages.map((stage) => files.started(stage).read())),
  ]);
  const ends = [...starts.slice(1), Date.now()];
  // A pattern may spell out the very name that it hides.
  const patterns = run.options.redact?.map(() => BLOT);
  const recorded = { ...run.options, redact: patterns, where: run.options.where?.map((clause) => redact(clause)) };
  const heeded = Object.entries(recorded).filter(([key]) => HEEDS[workflow](key));
  return {
    generator: GENERATOR,
    format_version: RESULT_FORMAT_VERSION,
    id: run.id,
    started_at: new Date(starts[0]).toISOString(),
    options: Object.fromEntries(heeded.map(([key, value]) => [recordedKeyOf(key), value])),
    inputs: survey.inputs,
    warnings: [...plan.warnings, ...survey.warnings, ...warnings],
    stage_seconds: Object.fromEntries(stages.map((stage, index) => [stage, (ends[index] - starts[index]) / 1000])),
  };
}

export function writeResultJson(run: Run, name: string, value: object, store: Store): Promise<void> {
  return store.write(`${run.result}/${name}`, `${JSON.stringify(value, null, 2)}\n`);
}

async function recordFit(run: Run, files: WorkFiles, { themes, topics }: Clusters) {
  const [corpus, assessments, succession] = await Promise.all([
    files.corpus.read(),
    files.assessments.read(),
    isFollowing(run) ? files.succession.read() : undefined,
  ]);
  const quality = corpus.languages.map(({ code }, language) => ({
    language: code,
    ...assessmentFrom((figure) => roundTo(assessments[language][figure], 3)),
  }));
  const found = run.options.curation?.hide || run.options.minScore > 0 ? await files.model.read() : { themes, topics };
  const warnings = [
    ...corpus.warnings,
    ...passWarnings(run.options, { themes: found.themes.length, topics: found.topics.length }),
    ...corpus.languages.flatMap(({ documents }, language) => structureWarnings(quality[language], documents.length)),
    ...(succession?.warnings ?? []),
  ];
  return { sampled: corpus.sampleSize, quality, warnings };
}

async function recordAdoption(files: WorkFiles) {
  const { record, badFit } = await files.adoption.read();
  const warning = `${Math.round(100 * badFit)}% of the documents fit the model badly, and may be about subjects that it lacks. Refit it with "rubricate run --previous".`;
  return {
    sampled: 0,
    quality: record.quality,
    adoption: { model_run: record.adoption?.model_run ?? record.id, bad_fit: roundTo(badFit, 3) },
    warnings: badFit > MOST_BAD_FIT ? [warning] : [],
  };
}

/** The names of the files that are in the result so far, of any that are to come, and of the record that lists them. */
export async function resultFiles(run: Run, store: Store, ...coming: string[]): Promise<string[]> {
  const written = new Set([RUN_FILE, ...coming]);
  for await (const { key } of store.list(run.result)) written.add(key.slice(run.result.length + 1));
  return [...written].sort();
}

function structureWarnings({ language, separation }: RunRecord['quality'][number], documentCount: number): string[] {
  if (documentCount < LEAST_ASSESSED) {
    return [
      `There are too few distinct documents in ${language} to tell topics from chance: ${documentCount}, where it takes at least ${LEAST_ASSESSED}.`,
    ];
  }
  return separation < LEAST_SEPARATION
    ? [`The documents in ${language} show no clear groups (separation ${separation}), so their topics may be chance.`]
    : [];
}
