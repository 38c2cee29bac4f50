import { withImport } from "../faq/reimport.ts";
import type { Source } from "../faq/source.ts";
import { updateProjects } from "./faq-store.ts";

/** Adds what was imported to the stored products, and returns the ids of those it concerned. */
export async function saveSources(
  sources: readonly Source[],
  { replacesListing = false } = {},
): Promise<string[]> {
  const revision = crypto.randomUUID();
  const ids: string[] = [];
  await updateProjects(new Map(sources.map((source) => [source.id, source])), (held, source) => {
    if (!held && source.reviews.length === 0 && !source.listing) return undefined;
    ids.push(source.id);
    return withImport(held, source, { revision, replacesListing });
  });
  return ids;
}
