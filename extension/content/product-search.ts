import { CANCELLED, type Suggested } from "../engine/job.ts";
import { send, tell, Unanswered } from "../protocol.ts";
import { messageOf } from "../reply.ts";
import type { Evidence } from "../suggest/suggestion.ts";
import type { Passage } from "../text/passage.ts";
import type { Product, View } from "../view.ts";
import { Ledger } from "./ledger.ts";
import type { Attributed } from "./ownership.ts";

const MIN_ENGLISH_SHARE = 0.5;
/** Many shops declare English whatever they are written in, and many English shops have foreign reviews. */
const MIN_ENGLISH_SHARE_IF_DECLARED = 0.1;

export function declaresEnglish(): boolean {
  return /^(en|$)/i.test(document.documentElement.lang);
}

/**
 * The service worker may be stopped at any time, and the next message starts it again. A cancellation
 * may be meant for the tab's last page.
 */
async function persistently<Result>(request: () => Promise<Result>): Promise<Result> {
  try {
    return await request();
  } catch (error) {
    if (error instanceof Unanswered || messageOf(error) === CANCELLED) return request();
    throw error;
  }
}

/** The questions of one product, kept up with its page until that shows another. */
export class ProductSearch {
  readonly ledger = new Ledger();
  product: Product;
  readonly #onChange: () => void;
  #outcome: Suggested | { message: string } | undefined;
  #own: Passage[] = [];
  #shownFor: string | undefined;
  #searches = 0;
  #asks = 0;

  constructor(product: Product, onChange: () => void) {
    this.product = product;
    this.#onChange = onChange;
  }

  get view(): View {
    const outcome = this.#outcome;
    if (!outcome) return { state: "loading" };
    if ("message" in outcome) return { state: "error", ...outcome };
    const needed = declaresEnglish() ? MIN_ENGLISH_SHARE_IF_DECLARED : MIN_ENGLISH_SHARE;
    if (outcome.englishShare < needed) return { state: "other-language" };
    const state = outcome.suggestions.length > 0 ? "ready" : "empty";
    return { state, ...outcome, product: this.product, passages: this.ledger.passages };
  }

  /** The questions on show stay there while new reviews are read. */
  update({ product, found, own }: Attributed): void {
    this.product = product;
    this.ledger.setHere(found, (passage) => own.has(passage));
    this.#own = Array.from(own, ({ element: _, ...passage }) => passage);
    if (this.#signature() === this.#shownFor) return;
    if (this.view.state === "empty") this.retry();
    else void this.#search();
  }

  retry(): void {
    this.#outcome = undefined;
    this.#onChange();
    this.resume();
  }

  resume(): void {
    void this.#search();
  }

  ask(typed: string): Promise<Evidence[]> {
    const ask = ++this.#asks;
    const passages = this.#passages();
    return persistently(async () =>
      ask === this.#asks ? send("search", { typed, passages }) : [],
    );
  }

  end(): void {
    this.#searches++;
    tell("cancel", undefined);
  }

  #signature(): string {
    return JSON.stringify(this.ledger.passages);
  }

  #passages(): Passage[] {
    return this.ledger.passages.map(({ isHere: _, ...passage }) => passage);
  }

  async #search(): Promise<void> {
    const search = ++this.#searches;
    this.#shownFor = this.#signature();
    const outcome = await persistently(async () => {
      if (search !== this.#searches) return undefined;
      const earlier = await send("remember", { id: this.product.id, passages: this.#own });
      if (search !== this.#searches) return undefined;
      this.ledger.addEarlier(earlier);
      this.#shownFor = this.#signature();
      return send("suggest", this.#passages());
    }).catch((error) => ({ message: messageOf(error) }));
    if (search !== this.#searches) return;
    this.#outcome = outcome;
    this.#onChange();
  }
}
