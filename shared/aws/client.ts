import { setTimeout as sleep } from 'node:timers/promises';
import { InvokeCommand, LambdaClient } from '@aws-sdk/client-lambda';
import { InputError } from '../errors.ts';
import { isDate } from '../history/calendar.ts';
import { OPTIONS_FILE } from '../input/format-names.ts';
import type { Classification } from '../pipeline/local/classification.ts';
import { FileStore } from '../pipeline/local/file-store.ts';
import { optionsBeside } from '../pipeline/local/local-inputs.ts';
import { findClassifier } from '../pipeline/local/model-folders.ts';
import type { Result } from '../pipeline/local/result-reading.ts';
import type { Progress } from '../pipeline/local/stage-running.ts';
import { parseConfig, resolveOptions } from '../pipeline/option-parsing.ts';
import type { GivenOptions } from '../pipeline/options.ts';
import { STAGES } from '../pipeline/workflows.ts';
import type { RunItem } from './catalog.ts';
import { sampleFile } from './checking.ts';
import { CLIENT_SETTINGS } from './client-settings.ts';
import type { DeploymentOutput, Errand, ErrandRequest, RunRequest } from './deployment.ts';
import { howExecutionEnded } from './executions.ts';
import { fetchResult } from './fetching.ts';
import { CHECK_CORPUS, checkCorpusName, classifierKey, inputFolder, type RunPointer } from './layout.ts';
import { Pipeline } from './pipeline.ts';
import { lastStarted } from './progress.ts';
import { type Purged, purgeCorpus } from './removal.ts';
import { uploadInputs } from './uploads.ts';

export interface CorpusStatus {
  readonly corpus: string;
  /** The id of the run whose result is current. */
  readonly current?: string;
  /** The most recent, newest first. */
  readonly runs: readonly RunItem[];
}

export interface FollowSettings {
  readonly onProgress?: (progress: Progress) => void;
  /** Stops following. The run goes on. */
  readonly signal?: AbortSignal;
}

const RUNS_SHOWN = 10;
const POLL_MS = 1000;

/** A deployed pipeline, from outside. Credentials and the region come from the AWS SDK's usual places. */
export class CloudClient {
  readonly #pipeline: Pipeline;
  readonly #deployment: DeploymentOutput;
  readonly #lambda = new LambdaClient(CLIENT_SETTINGS);

  constructor(deployment: DeploymentOutput) {
    this.#pipeline = new Pipeline(deployment);
    this.#deployment = deployment;
  }

  /** Adds files and folders to a corpus and asks for a run. Options, if any are given, replace those that it had. */
  async submit(
    corpus: string,
    inputs: readonly string[],
    given: GivenOptions = {},
    { force = false } = {},
  ): Promise<RunPointer> {
    const { store, deployment } = this.#pipeline;
    const folder = inputFolder(deployment.bucket, checkCorpusName(corpus));
    if (inputs.length > 0 && this.#deployment.sourced.includes(corpus)) {
      throw new InputError(`The corpus ${corpus} reads a source, and no uploads. Submit it without files.`);
    }
    // Where each upload replaces the last, its files belong together by their folder.
    const upload = this.#deployment.replacing.includes(corpus)
      ? `${folder}/${new Date().toISOString().replace(/\D/g, '')}`
      : folder;
    const stated = Object.entries(given).filter(([, value]) => value !== undefined);
    const options: GivenOptions = { ...(await optionsBeside(inputs)), ...Object.fromEntries(stated) };
    resolveOptions(options);
    // The bucket keeps a corpus's model under the corpus's name.
    const classifier = given.model === undefined ? undefined : await findClassifier(given.model);
    if (classifier) options.model = corpus;

    // S3 says nothing of a file until it is whole, so a slow upload would pass for quiet.
    const stillUploading = () => this.#request({ corpus, cause: 'upload' }).catch(() => {});
    const heartbeat = setInterval(stillUploading, (deployment.quietSeconds * 1000) / 2);
    try {
      if (classifier)
        await store.write(classifierKey(deployment.bucket, corpus), new FileStore().stream(classifier.key));
      if (inputs.length > 0) await uploadInputs(inputs, options, upload, store);
      if (Object.keys(options).length > 0) await this.#replaceOptions(`${folder}/${OPTIONS_FILE}`, options);
    } finally {
      clearInterval(heartbeat);
    }
    return this.#request({ corpus, cause: 'now', force });
  }

  /** Options that keep text out of a result stay until they are given anew, so that no other flag lifts them. */
  async #replaceOptions(key: string, options: object): Promise<void> {
    const { store } = this.#pipeline;
    const stored = (await store.stat(key)) ? parseConfig(new TextDecoder().decode(await store.read(key)), key) : {};
    const { redact, omitExcerpts, where } = stored;
    await this.#pipeline.json(key).write({ redact, omitExcerpts, where, ...options });
  }

  /** Runs the corpus's window as of an earlier day, for the history. The current result stays. */
  async backfill(corpus: string, asOf: string): Promise<RunPointer> {
    if (!isDate(asOf)) throw new InputError(`--as-of must be a date such as 2024-04-30, not ${JSON.stringify(asOf)}.`);
    return this.#sendOn(checkCorpusName(corpus), { kind: 'backfill', asOf });
  }

  /** Asks for a run that makes the result before the current one current. */
  async rollback(corpus: string): Promise<RunPointer> {
    const { latest_run } = await this.#pipeline.lock.read(checkCorpusName(corpus));
    if (latest_run === undefined) throw new InputError(`The corpus ${corpus} has no result yet.`);
    return this.#sendOn(corpus, { kind: 'rollback', from: latest_run });
  }

  /** Asks for a run of a small sample that also reads from every source, and leaves no result. */
  async check(): Promise<RunPointer> {
    await this.#pipeline.store.write(
      `${inputFolder(this.#deployment.bucket, CHECK_CORPUS)}/sample.jsonl`,
      sampleFile(),
    );
    return this.#sendOn(CHECK_CORPUS, { kind: 'check' });
  }

  /** Removes all that the pipeline stores of a corpus, its uploads too, for good. */
  async purge(corpus: string): Promise<Purged> {
    return purgeCorpus(this.#pipeline, checkCorpusName(corpus));
  }

  /** Resolves when the run has ended, well or badly. */
  async follow(pointer: RunPointer, { onProgress, signal }: FollowSettings = {}): Promise<RunItem> {
    for (;;) {
      const item = await this.#checked(
        (await this.#pipeline.catalog.run(pointer)) ?? { ...pointer, status: 'waiting' },
      );
      if (!isUnderWay(item)) return item;
      const started = onProgress && (await lastStarted(this.#pipeline, pointer));
      if (started) onProgress({ ...started, doing: STAGES[started.stage].doing, tasksDone: 0, taskCount: 1 });
      await sleep(POLL_MS, undefined, { signal }).catch(() => signal?.throwIfAborted());
    }
  }

  async status(corpus: string): Promise<CorpusStatus> {
    const { lock, catalog } = this.#pipeline;
    const { holder, next_run, latest_run } = await lock.read(checkCorpusName(corpus));
    const recorded = await catalog.runs(corpus, RUNS_SHOWN);
    const waiting = [...new Set([next_run, holder])].flatMap((id) =>
      id === undefined || recorded.some((run) => run.id === id) ? [] : [{ corpus, id, status: 'waiting' as const }],
    );
    const runs = await Promise.all([...waiting, ...recorded].map((run) => this.#checked(run)));
    if (runs.length === 0) throw new InputError(`Nothing has been uploaded to a corpus named ${corpus}.`);
    return { corpus, current: latest_run, runs };
  }

  /** Writes a result, by default the current one, as the folder that a local run would have written. */
  async fetch(corpus: string, { out, run }: { out: string; run?: string }): Promise<Result | Classification> {
    const { lock, catalog } = this.#pipeline;
    const { latest_run } = await lock.read(checkCorpusName(corpus));
    const id = run ?? latest_run;
    if (id === undefined) throw new InputError(`The corpus ${corpus} has no result yet.`);
    const item = await catalog.run({ corpus, id });
    if (item?.expired_at) throw new InputError(`The result of run ${id} has expired.`);
    if (id !== latest_run && !item?.result) {
      throw new InputError(`The corpus ${corpus} has no result from a run ${id}.`);
    }
    return fetchResult(this.#pipeline, { corpus, id }, out);
  }

  /** The table can be behind: a stopped execution does not record its own end. */
  async #checked(item: RunItem): Promise<RunItem> {
    if (!isUnderWay(item)) return item;
    const ending = await howExecutionEnded(this.#pipeline.deployment.stateMachine, item);
    if (!ending) return item;
    const recorded = await this.#pipeline.catalog.run(item);
    return recorded?.ended_at ? recorded : { ...item, ...ending };
  }

  /** Waits for any run that is under way. */
  async #sendOn(corpus: string, errand: Errand): Promise<RunPointer> {
    for (;;) {
      const pointer = await this.#request<RunPointer | null>({ corpus, errand });
      if (pointer) return pointer;
      await sleep(POLL_MS);
    }
  }

  async #request<Answer = RunPointer>(request: RunRequest | ErrandRequest): Promise<Answer> {
    const { Payload, FunctionError } = await this.#lambda.send(
      new InvokeCommand({ FunctionName: this.#deployment.trigger, Payload: JSON.stringify(request) }),
    );
    const answer = JSON.parse(new TextDecoder().decode(Payload));
    if (FunctionError) throw new Error(`The pipeline could not start a run: ${answer.errorMessage}`);
    return answer;
  }
}

function isUnderWay({ status }: RunItem): boolean {
  return status === 'waiting' || status === 'running';
}
