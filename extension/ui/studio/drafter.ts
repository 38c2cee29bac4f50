import { type Faq, isWaiting } from "../../faq/faq.ts";
import { causeOf } from "./cause.ts";
import { draftProduct, MAX_CACHED_REVIEWS } from "./draft-product.ts";
import type { Library } from "./library.ts";
import { Observable } from "./observable.ts";

export interface Progress {
  title: string;
  /** From 0 to 1, of all the products in the run. */
  share: number;
  productsDone: number;
  productCount: number;
  /** Unset until there is a pace to go by. */
  secondsLeft: number | undefined;
}

/** What a product costs beyond its reviews, counted in reviews. */
const PRODUCT_OVERHEAD = 3;
const MS_TO_FIND_PACE = 2000;

const sizeOf = (faqs: readonly Faq[]): number =>
  faqs.reduce((sum, { reviewCount }) => sum + reviewCount + PRODUCT_OVERHEAD, 0);

/** Works through the products that are waiting for the model, the open one first. */
export class Drafter extends Observable {
  /** Unset when it is not running. */
  progress: Progress | undefined;
  /** Why drafting failed, by product id. One product's failure does not stop the others. */
  readonly faults = new Map<string, string>();
  readonly #library: Library;
  #running: AbortController | undefined;

  constructor(library: Library) {
    super();
    this.#library = library;
  }

  /** A run that is under way takes up new products by itself. */
  start(): void {
    this.faults.clear();
    if (this.#running) return;
    const controller = new AbortController();
    this.#running = controller;
    void this.#run(controller.signal).finally(() => {
      if (this.#running === controller) this.cancel();
    });
  }

  cancel(): void {
    this.#running?.abort();
    this.#running = undefined;
    this.progress = undefined;
    this.changed();
  }

  async #run(signal: AbortSignal): Promise<void> {
    const library = this.#library;
    const tried = new Set<string>();
    const keyOf = ({ id, revision }: Faq): string => `${revision} ${id}`;
    // The clock starts at the first progress, since loading the model says nothing of the pace.
    let first: { time: number; done: number } | undefined;
    let finished = 0;

    while (!signal.aborted) {
      const waiting = library.faqs
        .filter((faq) => isWaiting(faq) && !tried.has(keyOf(faq)))
        .sort((a, b) => b.reviewCount - a.reviewCount);
      const next = waiting.find(({ id }) => id === library.openId) ?? waiting[0];
      if (!next) return;
      const total = finished + sizeOf(waiting);
      const counts = { productsDone: tried.size, productCount: tried.size + waiting.length };
      const report = (share: number): void => {
        if (signal.aborted) return;
        const done = finished + share * sizeOf([next]);
        if (done > 0) first ??= { time: Date.now(), done };
        const elapsed = Date.now() - (first?.time ?? Date.now());
        const pace = (done - (first?.done ?? 0)) / elapsed;
        const hasPace = elapsed >= MS_TO_FIND_PACE && pace > 0;
        const secondsLeft = hasPace ? (total - done) / pace / 1000 : undefined;
        this.progress = { title: next.title, share: done / total, secondsLeft, ...counts };
        this.changed();
      };

      report(0);
      const mayCache = total <= MAX_CACHED_REVIEWS || next.id === library.openId;
      const run = { owner: "drafter", priority: 0, signal, mayCache, onProgress: report };
      await draftProduct(library, next.id, run).catch((error) => {
        if (!signal.aborted) this.faults.set(next.id, causeOf(error));
      });
      tried.add(keyOf(next));
      finished += sizeOf([next]);
    }
  }
}
