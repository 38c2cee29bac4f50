import type { Found } from "../page/reading.ts";
import { isFromBuyer } from "../suggest/suggestion.ts";
import { type Passage, reviewKey } from "../text/passage.ts";
import type { Quote, SeenPassage } from "../view.ts";

/** Of the passages that the page no longer shows. */
export const MAX_EARLIER_LENGTH = 150_000;

interface Entry {
  key: string;
  found: Found;
  isHere: boolean;
  /** Whether it stays once the page stops showing it. */
  isKept: boolean;
}

const FREE_PLACE: SeenPassage = { kind: "description", text: "", isHere: false };

/** Look-alikes on one page are numbered, so that each counts. */
function keyed<Given extends Passage>(passages: readonly Given[]): Map<string, Given> {
  const counts = new Map<string, number>();
  return new Map(
    passages.map((passage) => {
      const key = isFromBuyer(passage) ? reviewKey(passage) : passage.text;
      counts.set(key, (counts.get(key) ?? 0) + 1);
      return [`${counts.get(key)} ${key}`, passage];
    }),
  );
}

/**
 * All that has been seen of one product, as reviews load, are sorted and are paged through. A
 * passage keeps its index, so a quotation on show stays good while the next search is under way.
 */
export class Ledger {
  readonly #entries: (Entry | undefined)[] = [];

  get passages(): SeenPassage[] {
    return this.#entries.map((entry) => {
      if (!entry) return FREE_PLACE;
      const { element: _, ...passage } = entry.found;
      return { ...passage, isHere: entry.isHere };
    });
  }

  /** @param isKept whether a passage is surely this product's, and worth keeping */
  setHere(found: readonly Found[], isKept: (passage: Found) => boolean): void {
    const here = keyed(found);
    for (const [index, entry] of this.#entries.entries()) {
      if (!entry) continue;
      const now = here.get(entry.key);
      here.delete(entry.key);
      entry.isHere = now !== undefined;
      // A shop cuts a review short again when "read more" is closed.
      const fullest = now && now.text.length >= entry.found.text.length ? now : entry.found;
      entry.found = { ...fullest, element: now?.element };
      if (!entry.isHere && !entry.isKept) this.#entries[index] = undefined;
    }
    this.#add(
      Array.from(here, ([key, one]) => ({ key, found: one, isHere: true, isKept: isKept(one) })),
    );
  }

  addEarlier(passages: readonly Passage[]): void {
    const earlier = keyed(passages);
    for (const entry of this.#entries) earlier.delete(entry?.key ?? "");
    this.#add(Array.from(earlier, ([key, found]) => ({ key, found, isHere: false, isKept: true })));
  }

  /** The passage of a quotation, if the page has it now. */
  passageHere({ passage, start, end, text }: Quote): Found | undefined {
    const entry = this.#entries[passage];
    return entry?.isHere && entry.found.text.slice(start, end) === text ? entry.found : undefined;
  }

  #add(added: Entry[]): void {
    let free = 0;
    for (const entry of added) {
      while (this.#entries[free]) free++;
      this.#entries[free] = entry;
    }
    let room = MAX_EARLIER_LENGTH;
    for (const [index, entry] of this.#entries.entries()) {
      if (!entry || entry.isHere) continue;
      room -= entry.found.text.length;
      if (room < 0) this.#entries[index] = undefined;
    }
  }
}
