import { Drafter } from "./drafter.ts";
import { History } from "./history.ts";
import { Library } from "./library.ts";

export const library = new Library();
export const history = new History(library);
export const drafter = new Drafter(library);

/** A product's address, so that a reload, a bookmark and the Back button all work. */
export function hashOf(id: string): string {
  return `#${new URLSearchParams({ product: id })}`;
}

export function followAddress(): void {
  library.open(new URLSearchParams(location.hash.slice(1)).get("product") ?? undefined);
}

/** Opens the first of the products that were just stored, and drafts those that need it. */
export async function showImported([first]: readonly string[]): Promise<void> {
  // Without this, a browser that is short of space may evict the seller's work.
  void navigator.storage.persist();
  await library.announce();
  if (first !== undefined) location.hash = hashOf(first);
  followAddress();
  drafter.start();
}
