import { proxy, type Remote, wrap } from "comlink";
import { messageOf } from "../reply.ts";
import {
  CANCELLED,
  type Job,
  type Jobs,
  type OnProgress,
  type SearchJob,
  type SuggestJob,
} from "./job.ts";

const IDLE_MS = 120_000;
/** Far beyond one turn on a slow machine, and within the time a browser keeps a message open. */
const SILENCE_LIMIT_MS = 140_000;

interface Started {
  worker: Worker;
  jobs: Remote<Jobs>;
  /** Each fails a job that is under way. */
  waiting: Set<(error: Error) => void>;
}

/** Owns the worker: starts it when needed, replaces it when it fails, and ends it after a rest. */
export class Engine {
  readonly #onIdle: (() => void) | undefined;
  #started: Started | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  /** After any failure the GPU is the first suspect. */
  #hasFailed = false;

  constructor(onIdle?: () => void) {
    this.#onIdle = onIdle;
  }

  suggest(job: SuggestJob, onProgress?: OnProgress): ReturnType<Jobs["suggest"]> {
    return this.#run(job, (jobs, safeJob, report) => jobs.suggest(safeJob, report), onProgress);
  }

  search(job: SearchJob): ReturnType<Jobs["search"]> {
    return this.#run(job, (jobs, safeJob, report) => jobs.search(safeJob, report));
  }

  /** The owner's job, if it has one, fails with CANCELLED. */
  cancel(owner: string): void {
    void this.#started?.jobs.cancel(owner);
  }

  /** Tries twice, the second time in a fresh worker. */
  async #run<Given extends Job, Result>(
    job: Given,
    call: (jobs: Remote<Jobs>, job: Given, report: OnProgress) => Promise<Result>,
    onProgress?: OnProgress,
    isRetry = false,
  ): Promise<Result> {
    this.#started ??= this.#start();
    const started = this.#started;
    const { promise, resolve, reject } = Promise.withResolvers<Result>();
    const report = proxy((share: number) => {
      this.#watch();
      onProgress?.(share);
    });
    started.waiting.add(reject);
    this.#watch();
    const safeJob = this.#hasFailed ? { ...job, backend: "wasm" } : job;
    call(started.jobs, safeJob, report).then(resolve, reject);
    try {
      return await promise;
    } catch (error) {
      if (messageOf(error) === CANCELLED) throw error;
      this.#fail(started, messageOf(error));
      if (isRetry) throw error;
      return this.#run(job, call, onProgress, true);
    } finally {
      started.waiting.delete(reject);
      this.#watch();
    }
  }

  #start(): Started {
    const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const started: Started = { worker, jobs: wrap<Jobs>(worker), waiting: new Set() };
    worker.onerror = (): void => this.#fail(started, "The model stopped unexpectedly.");
    return started;
  }

  #fail(started: Started, message: string): void {
    this.#hasFailed = true;
    started.worker.terminate();
    if (this.#started === started) this.#started = undefined;
    for (const reject of started.waiting) reject(new Error(message));
  }

  /** A busy worker must be heard from in time, and an idle one is released. */
  #watch(): void {
    clearTimeout(this.#timer);
    const started = this.#started;
    const release = (): void => {
      started?.worker.terminate();
      this.#started = undefined;
      this.#onIdle?.();
    };
    this.#timer = started?.waiting.size
      ? setTimeout(() => this.#fail(started, "The model took too long."), SILENCE_LIMIT_MS)
      : setTimeout(release, IDLE_MS);
  }
}
