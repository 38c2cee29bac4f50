import PQueue from "p-queue";
import { applyEdit, type Edit } from "../../faq/edit.ts";
import type { Faq, Findings } from "../../faq/faq.ts";
import { STUDIO_CACHE, sentenceCache } from "../../storage/caches.ts";
import {
  deleteProject,
  listFaqs,
  readFaq,
  readFindings,
  updateFaq,
} from "../../storage/faq-store.ts";
import { causeOf } from "./cause.ts";
import { Observable } from "./observable.ts";

/** What tabs tell each other. Without an id, any product may have changed. */
interface Notice {
  id?: string;
  isEditOnly?: boolean;
}

/** This tab's view of the stored FAQs: what was last read, and on top of it the unsaved edits. */
export class Library extends Observable {
  unreadableCount = 0;
  /** Why storage last failed, until it works again. */
  fault: string | undefined;
  #stored = new Map<string, Faq>();
  #open: { id: string; findings?: Findings } | undefined;
  readonly #unsaved = new Map<string, Edit[]>();
  /** Reads wait for writes, so that no edit is both stored and unsaved. */
  readonly #queue = new PQueue({ concurrency: 1 });
  readonly #channel = new BroadcastChannel("faqs");

  constructor() {
    super();
    this.#channel.onmessage = ({ data }: MessageEvent<Notice>): void => void this.reload(data);
  }

  get faqs(): Faq[] {
    return Array.from(this.#stored.keys(), (id) => this.faq(id) as Faq);
  }

  get openId(): string | undefined {
    return this.#open?.id;
  }

  /** Those of the open product, once they are read. */
  get findings(): Findings | undefined {
    return this.#open?.findings;
  }

  get isSaved(): boolean {
    return this.#unsaved.size === 0;
  }

  faq(id: string): Faq | undefined {
    const stored = this.#stored.get(id);
    return stored && (this.#unsaved.get(id) ?? []).reduce(applyEdit, stored);
  }

  open(id: string | undefined): void {
    if (id === this.openId) return;
    this.#open = id === undefined ? undefined : { id };
    this.changed();
    if (id !== undefined) void this.reload({ id });
  }

  edit(id: string, edit: Edit): void {
    this.#unsaved.set(id, [...(this.#unsaved.get(id) ?? []), edit]);
    this.changed();
    void this.save();
  }

  save(): Promise<void> {
    return this.#inTurn(async () => {
      for (const [id, edits] of [...this.#unsaved]) await this.#saveEdits(id, edits);
      this.fault = undefined;
    });
  }

  remove(id: string): Promise<void> {
    return this.#inTurn(async () => {
      await deleteProject(id);
      await sentenceCache.forget([STUDIO_CACHE]);
      this.#unsaved.delete(id);
      this.#stored.delete(id);
      this.#channel.postMessage({ id } satisfies Notice);
    });
  }

  /** After something else in this tab has written to storage. */
  announce(id?: string): Promise<void> {
    this.#channel.postMessage({ id } satisfies Notice);
    return this.reload({ id });
  }

  reload({ id, isEditOnly }: Notice = {}): Promise<void> {
    return this.#inTurn(async () => {
      const open = this.#open;
      const isStale = open && !isEditOnly && (id ?? open.id) === open.id;
      const findings = isStale ? await readFindings(open.id) : undefined;
      await (id === undefined ? this.#readAll() : this.#readOne(id));
      if (open && findings) open.findings = findings;
    });
  }

  async #readAll(): Promise<void> {
    const { faqs, unreadable } = await listFaqs();
    const edited = [...this.#stored].filter(([id]) => this.#unsaved.has(id));
    this.#stored = new Map([...edited, ...faqs.map((faq) => [faq.id, faq] as const)]);
    this.unreadableCount = unreadable.length;
  }

  async #readOne(id: string): Promise<void> {
    const faq = await readFaq(id);
    if (faq) this.#stored.set(id, faq);
    else if (!this.#unsaved.has(id)) this.#stored.delete(id);
  }

  async #saveEdits(id: string, edits: Edit[]): Promise<void> {
    // If another tab has just deleted the product, this tab's copy takes the edits.
    const saved = await updateFaq(
      id,
      (stored = this.#stored.get(id)) => stored && { faq: edits.reduce(applyEdit, stored) },
    );
    if (saved) this.#stored.set(id, saved);
    const later = this.#unsaved.get(id)?.slice(edits.length) ?? [];
    if (later.length > 0) this.#unsaved.set(id, later);
    else this.#unsaved.delete(id);
    this.#channel.postMessage({ id, isEditOnly: true } satisfies Notice);
  }

  async #inTurn(work: () => Promise<void>): Promise<void> {
    try {
      await this.#queue.add(work);
    } catch (error) {
      this.fault = causeOf(error);
    }
    this.changed();
  }
}
