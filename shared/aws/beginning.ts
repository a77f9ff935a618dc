import { createHash } from 'node:crypto';
import manifest from '../../package.json' with { type: 'json' };
import { InputError } from '../errors.ts';
import { dayReader } from '../history/calendar.ts';
import { endsOf, pinWindow } from '../history/window.ts';
import { resolveOptions } from '../pipeline/option-parsing.ts';
import type { Options } from '../pipeline/options.ts';
import { isNeeded, isOptional, type StageName, WORKFLOWS, type WorkflowName } from '../pipeline/workflows.ts';
import { findProbes, SAMPLE_OPTIONS } from './checking.ts';
import { listCorpus, newestIn, uploadedOptions } from './corpus-input.ts';
import { type CorpusItem, errandOf } from './corpus-lock.ts';
import type { CorpusSettings, PipelineSettings } from './corpus-settings.ts';
import { STALE_INPUT } from './deployment.ts';
import { classifierKey, historyFolder, type RunPointer } from './layout.ts';
import type { Order, Pipeline } from './pipeline.ts';
import { rollBack } from './rolling-back.ts';

/** What the state machine is to do next. */
export type Verdict =
  | { readonly next: 'wait'; readonly seconds: number }
  | { readonly next: 'unchanged' | 'restored' }
  | { readonly next: WorkflowName; readonly needs: Readonly<Partial<Record<StageName, boolean>>> };

/** A waiting run looks this often for a marker. */
const LOOK_SECONDS = 5;
/** A corpus that never goes quiet still gets its runs. */
const LONGEST_WAIT_MS = 2 * 3_600_000;

/** Once uploads are quiet, settles what the run reads and with which options. */
export async function beginRun(
  pipeline: Pipeline,
  pointer: RunPointer,
  waitingSince: number,
  settings: PipelineSettings,
): Promise<Verdict> {
  const { corpus, id } = pointer;
  const waiting = await pipeline.lock.read(corpus);
  const { holder, next_run, hurried, quiet_at = 0 } = waiting;
  if (holder !== id) throw new Error('Executions are started by uploads, schedules and `rubricate cloud submit`.');
  const seconds = Math.ceil((Math.min(quiet_at, waitingSince + LONGEST_WAIT_MS) - Date.now()) / 1000);
  if (next_run === id && seconds > 0 && !hurried) return { next: 'wait', seconds: Math.min(seconds, LOOK_SECONDS) };
  const state = (next_run === id && (await pipeline.lock.begin(pointer))) || waiting;
  await pipeline.catalog.putRun({ corpus, id, status: 'running', started_at: new Date(Date.now()).toISOString() });

  const errand = errandOf(state, id);
  if (errand?.kind !== 'rollback') return placeOrder(pipeline, pointer, state, settings);
  await rollBack(pipeline, pointer, errand.from);
  return { next: 'restored' };
}

async function placeOrder(
  pipeline: Pipeline,
  pointer: RunPointer,
  state: CorpusItem,
  settings: PipelineSettings,
): Promise<Verdict> {
  const { corpus, id } = pointer;
  const { scheduled_run, scheduled_at, forced_run, latest_run, latest_fingerprint, latest_model } = state;
  const declared: CorpusSettings = settings.corpora.find(({ name }) => name === corpus) ?? {};
  const errand = errandOf(state, id);
  const isOrdinary = !errand && forced_run !== id;
  // A run that starts late, or is retried, still covers the window that it was meant for.
  const now = new Date((scheduled_run === id && scheduled_at) || Date.now());
  const given = { ...settings.options, ...declared.options, ...(await uploadedOptions(pipeline, corpus)) };
  const asked = errand?.kind === 'backfill' ? backfilling(given, errand.asOf) : given;
  // Without a number of workers, shards have a fixed size, and later runs can reuse them.
  const options = pinWindow(
    resolveOptions(errand?.kind === 'check' ? SAMPLE_OPTIONS : { ...asked, workers: undefined }),
    now,
  );

  const { folder, listing } = await listCorpus(pipeline, corpus, declared, options);
  const ageMs = Date.now() - (newestIn(folder, listing)?.writtenAt ?? 0);
  if (!errand && declared.staleSeconds && ageMs > declared.staleSeconds * 1000) {
    console.warn({ step: 'begin', corpus, run: id, [STALE_INPUT]: true });
  }

  const classifier = options.model === undefined ? undefined : await findClassifier(pipeline, options.model);
  const { asOf, ...lasting } = options;
  const setup = hashOf([manifest.version, pipeline.deployment.documentItems, lasting, classifier?.version]);
  const content = hashOf([listing.map(({ key, version }) => [key, version]), asOf]);
  const fingerprintOf = (workflow: WorkflowName) => [setup, content, workflow].join(' ');
  const mayAssign = declared.assignUploads && !errand && scheduled_run !== id && latest_fingerprint?.startsWith(setup);
  const fitting = mayAssign ? 'assign' : 'run';
  const workflow = classifier ? 'classify' : fitting;
  // A refit has assigned its documents too, but assigning is no refit.
  const isDone = ([workflow, 'run'] as const).some((done) => fingerprintOf(done) === latest_fingerprint);
  if (isDone && isOrdinary) return { next: 'unchanged' };

  const earlier = latest_model && pipeline.places({ corpus, id: latest_model }).result;
  const sources = { run: { previous: earlier }, assign: { adopted: earlier }, classify: { classifier } };
  const history = options.window && `${historyFolder(pipeline.deployment.bucket, corpus)}/run=${id}`;
  const current = isOrdinary && latest_run ? await pipeline.catalog.run({ corpus, id: latest_run }) : undefined;
  const isDaily = declared.source && options.window && !classifier;
  const today = isDaily ? dayReader(options.timeZone)(now.toISOString()) : undefined;
  const order: Order = {
    run: { id, options, ...sources[workflow], ...pipeline.places(pointer), inputs: [folder], history },
    workflow,
    fingerprint: fingerprintOf(workflow),
    begunAt: Date.now(),
    isErrand: errand !== undefined,
    expectation: current?.counts && { ...declared.guard, counts: current.counts, today },
    probes: errand?.kind === 'check' ? await findProbes(settings, pipeline.store) : [],
  };
  const notes = pipeline.notes(pointer);
  await Promise.all([notes.listing.write(listing), notes.order.write(order)]);
  const needs = WORKFLOWS[workflow].filter(isOptional).map((stage) => [stage, isNeeded(stage, order.run)]);
  return { next: workflow, needs: Object.fromEntries(needs) };
}

function backfilling(given: object, asOf: string): Options {
  const options = resolveOptions({ ...given, asOf });
  if (endsOf(options)[1] === asOf) return options;
  throw new InputError(`--as-of moves a window such as 30d, and the corpus's is ${options.window}.`);
}

function hashOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('hex');
}

async function findClassifier({ store, deployment }: Pipeline, model: string) {
  const key = classifierKey(deployment.bucket, model);
  const classifier = await store.stat(key);
  if (classifier) return classifier;
  throw new InputError(`The options name the model "${model}", but ${key} does not exist.`);
}
