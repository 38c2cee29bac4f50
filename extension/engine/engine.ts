import type { Generated, GenerateRequest } from "../protocol.ts";
import { fromReply, type Reply } from "../reply.ts";

const IDLE_MS = 120_000;
/** Far beyond one request on a slow machine, and within the time a browser keeps a message open. */
const TIME_LIMIT_MS = 240_000;

/** Owns the worker: one request at a time, and a fresh worker after a failure or a rest. */
export class Engine {
  readonly #onIdle: (() => void) | undefined;
  #worker: Worker | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(onIdle?: () => void) {
    this.#onIdle = onIdle;
  }

  generate(request: GenerateRequest): Promise<Generated> {
    const result = this.#queue.then(() => this.#run(request));
    this.#queue = result.catch(() => this.#release());
    return result;
  }

  async #run(request: GenerateRequest): Promise<Generated> {
    clearTimeout(this.#idleTimer);
    this.#worker ??= new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
    const { promise, resolve } = Promise.withResolvers<Reply<Generated>>();
    const limit = setTimeout(resolve, TIME_LIMIT_MS, { error: "The model took too long." });
    this.#worker.onmessage = ({ data }): void => resolve(data);
    this.#worker.onerror = (): void => resolve({ error: "The model stopped unexpectedly." });
    this.#worker.postMessage(request);

    const reply = await promise;
    clearTimeout(limit);
    this.#idleTimer = setTimeout(() => {
      this.#release();
      this.#onIdle?.();
    }, IDLE_MS);
    return fromReply(reply);
  }

  #release(): void {
    this.#worker?.terminate();
    this.#worker = undefined;
  }
}
