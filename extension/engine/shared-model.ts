import type PQueue from "p-queue";
import type { Generator } from "../model/generator.ts";
import type { EncodedQuestion } from "../model/judge.ts";
import type { Draft, Model } from "../model/model.ts";
import type { Backend, Thresholds } from "../model/model-files.ts";
import { turnsOf } from "../model/turns.ts";
import { sentenceCache } from "../storage/caches.ts";
import type { Backends } from "./backends.ts";
import type { Job, OnProgress } from "./job.ts";

export interface Shared {
  backends: Backends;
  queue: PQueue;
  thresholds: Thresholds;
}

/** One job's view of the model that all jobs share: it waits its turn, and skips what is cached. */
export class SharedModel implements Model {
  /** That of the last turn. */
  backend: Backend | undefined;
  readonly #shared: Shared;
  readonly #job: Job;
  readonly #signal: AbortSignal;
  readonly #onProgress: OnProgress;

  constructor(shared: Shared, job: Job, signal: AbortSignal, onProgress: OnProgress) {
    this.#shared = shared;
    this.#job = job;
    this.#signal = signal;
    this.#onProgress = onProgress;
  }

  get thresholds(): Thresholds {
    return this.#shared.thresholds;
  }

  async readSentences(texts: readonly string[]): Promise<Draft[]> {
    const { cacheKey } = this.#job;
    const keyOf = (text: string): string[] => [...(cacheKey ?? []), text];
    const cached = cacheKey ? await sentenceCache.read(texts.map(keyOf)) : [];
    const drafts = new Map(texts.map((text, at) => [text, cached[at]]));
    let done = 0;

    // All are queued at once, so that a less urgent job cannot slip in between them.
    const turns = turnsOf(texts.filter((_, at) => !cached[at])).map(async (turn) => {
      const read = await this.#inTurn((generator) => generator.readSentences(turn.texts));
      const entries = read.map((draft, at): [string, Draft] => [turn.texts[at] as string, draft]);
      for (const [text, draft] of entries) drafts.set(text, draft);
      done += turn.share;
      this.#onProgress(done);
      if (cacheKey) void sentenceCache.write(entries.map(([text, draft]) => [keyOf(text), draft]));
    });
    await Promise.all(turns);
    return texts.map((text) => drafts.get(text) as Draft);
  }

  readQuestions(texts: readonly string[]): Promise<EncodedQuestion[]> {
    return this.#inTurn((generator) => generator.readQuestions(texts));
  }

  /** Between turns, a more urgent job can go first and a cancellation takes effect. */
  #inTurn<Result>(use: (generator: Generator) => Promise<Result>): Promise<Result> {
    const turn = async (): Promise<Result> => {
      // Not the queue's own signal, with which the next turn would start before this one ends.
      this.#signal.throwIfAborted();
      const { backend, generator } = await this.#shared.backends.choose(this.#job.backend);
      this.backend = backend;
      const result = await use(generator);
      // WASM never lets go of the thread, so waiting messages get their moment here.
      await new Promise((resolve) => setTimeout(resolve));
      return result;
    };
    return this.#shared.queue.add(turn, { priority: this.#job.priority });
  }
}
