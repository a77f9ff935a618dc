import { Worker } from 'node:worker_threads';
import { InputError } from '../../errors.ts';
import type { Run } from '../run.ts';
import type { StageName } from '../workflows.ts';
import { type Batch, type Report, workOn } from './batch.ts';

/** A quarter of the usual room for young objects is as fast here. */
const YOUNG_MEGABYTES = 12;

/** Runs stages on the calling thread and on workers, which start only when a stage has tasks for them. */
export class ThreadPool {
  #size: number;
  readonly #workers: Worker[] = [];
  #ownWork: Promise<unknown> = Promise.resolve();
  #listener = { done: () => {}, failed: (_error: unknown) => {} };

  constructor(size: number) {
    this.#size = size;
  }

  /** Settles when every task has ended, or at the first failure or abort. Given other work, this thread does that if it can. */
  runStage(
    stage: StageName,
    run: Run,
    taskCount: number,
    onDone: (done: number) => void,
    signal?: AbortSignal,
    otherWork?: () => Promise<unknown>,
  ): Promise<void> {
    const batch: Batch = { stage, run, taskCount, cursor: new Int32Array(new SharedArrayBuffer(4)) };
    const abort = () => this.#listener.failed(signal?.reason);
    const ended = new Promise<void>((resolve, reject) => {
      let done = 0;
      this.#listener = {
        done: () => {
          onDone(++done);
          if (done === taskCount) resolve();
        },
        failed: (error) => {
          Atomics.store(batch.cursor, 0, taskCount);
          reject(error);
        },
      };
    });
    signal?.addEventListener('abort', abort);
    this.#hire(taskCount - 1);
    const instead = this.#workers.length >= taskCount ? otherWork : undefined;
    for (const worker of this.#workers.slice(0, instead ? taskCount : taskCount - 1)) worker.postMessage(batch);
    const { done, failed } = this.#listener;
    // Afterwards it takes any task that is left, as one is if its worker died before the stage began.
    this.#ownWork = (instead ? instead().then(() => workOn(batch, done)) : workOn(batch, done)).catch(failed);
    return ended.finally(() => signal?.removeEventListener('abort', abort));
  }

  /** Starts workers ahead of a stage that will need them, and has them load it. */
  prepare(stage: StageName, workerCount: number): void {
    this.#hire(workerCount);
    for (const worker of this.#workers) worker.postMessage(stage);
  }

  /** Leaves all later tasks to this thread and to the workers that there are. */
  stopHiring(): void {
    this.#size = 1;
  }

  /** Lets idle workers go, with all that they have loaded. */
  dismiss(): void {
    for (const worker of this.#workers.splice(0)) void worker.terminate();
  }

  /** Once this settles, no task is writing. */
  async close(): Promise<void> {
    await Promise.all([this.#ownWork, ...this.#workers.map((worker) => worker.terminate())]);
  }

  #hire(count: number): void {
    while (this.#workers.length < Math.min(this.#size - 1, count)) this.#workers.push(this.#startWorker());
  }

  #startWorker(): Worker {
    // The build puts the worker's bundle beside every other. Flags such as --input-type must not reach it.
    const worker = new Worker(new URL('./worker.js', import.meta.url), {
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MEGABYTES },
    });
    worker.on('error', (error) => this.#listener.failed(error));
    worker.on('message', (report: Report) => {
      if (!report.failure) this.#listener.done();
      else this.#listener.failed(report.isInputError ? new InputError(report.failure.message) : report.failure);
    });
    return worker;
  }
}
