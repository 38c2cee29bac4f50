import { createHash } from "node:crypto";

/** A text without the case, spacing and punctuation in which copies of it differ. */
export function bare(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

/** Names a sentence of the corpus without quoting it. */
export function fingerprint(text: string): string {
  return createHash("sha256").update(bare(text)).digest("hex").slice(0, 12);
}

/** A random order that is the same on every run. */
export function shuffled<Item>(items: readonly Item[], textOf: (item: Item) => string): Item[] {
  return items
    .map((item) => ({ item, key: fingerprint(textOf(item)) }))
    .sort((a, b) => Number(a.key > b.key) - Number(a.key < b.key))
    .map(({ item }) => item);
}

/** Halves data that comes with no splits into a part to tune on and a part to report. */
export function splitOf(name: string): "dev" | "test" {
  return Number.parseInt(fingerprint(name).slice(-1), 16) % 2 === 0 ? "dev" : "test";
}
