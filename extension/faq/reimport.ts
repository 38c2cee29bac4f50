import type { Passage } from "../text/passage.ts";
import type { Entry, Faq, Project } from "./faq.ts";
import { mergeReviews, type Source } from "./source.ts";

function isSameReviews(some: readonly Passage[], others: readonly Passage[]): boolean {
  const texts = (reviews: readonly Passage[]): string[] => reviews.map(({ text }) => text).sort();
  const theirs = texts(others);
  return some.length === others.length && texts(some).every((text, at) => text === theirs[at]);
}

/** A review that the shop has taken down must not stay up in its FAQ. */
function withoutWithdrawn(entry: Entry, withdrawn: readonly string[], left: Passage[]): Entry {
  const { quotation } = entry;
  if (!quotation || !withdrawn.some((text) => text.includes(quotation))) return entry;
  if (left.some(({ text }) => text.includes(quotation))) return entry;
  const standsAlone = entry.status !== "approved" || entry.answer?.trim();
  return standsAlone ? { ...entry, quotation: "" } : { ...entry, quotation: null, status: "draft" };
}

/**
 * A product after an import.
 * @param revision a new, unique value
 * @param replacesListing whether the listing overrules one that the seller has edited
 */
export function withImport(
  held: Project | undefined,
  source: Source,
  { revision, replacesListing = false }: { revision: string; replacesListing?: boolean },
): Project {
  const { id, title } = source;
  const blank = { listing: "", reviewCount: 0, drafted: null, entries: [], unreadable: [] };
  const faq: Faq = held?.faq ?? { id, title, revision, ...blank };
  const before = held?.material ?? { reviews: [], listing: "" };
  const merged = mergeReviews(before.reviews, source);
  const isSame = isSameReviews(before.reviews, merged);
  // The findings point into the reviews by index, so the same reviews keep their order.
  const reviews = isSame ? before.reviews : merged;
  const takesListing = source.listing && (replacesListing || faq.listing === before.listing);
  const listing = takesListing ? source.listing : faq.listing;
  return {
    faq: {
      ...faq,
      listing,
      reviewCount: reviews.length,
      revision: isSame && listing === faq.listing ? faq.revision : revision,
      entries: faq.entries.map((entry) => withoutWithdrawn(entry, source.withdrawn, reviews)),
    },
    material: { reviews, listing: source.listing || before.listing },
    findings: isSame ? (held?.findings ?? []) : [],
  };
}

/** A product after a restore. The backup wins, and what was written since is kept beside it. */
export function withBackup(held: Project | undefined, backup: Project, revision: string): Project {
  if (!held) return backup;
  const since = new Map(held.faq.entries.filter((e) => e.isTouched).map((e) => [e.id, e]));
  const restored = backup.faq.entries.map((entry) => {
    const later = since.get(entry.id);
    since.delete(entry.id);
    if (!later || !entry.isTouched) return later ?? entry;
    const words = [later.question, later.answer ?? "", ...later.setAside];
    const lost = words.filter((text) => text && text !== entry.question && text !== entry.answer);
    return { ...entry, setAside: [...new Set([...entry.setAside, ...lost])] };
  });
  const faq = {
    ...backup.faq,
    listing: held.faq.listing || backup.faq.listing,
    entries: [...restored, ...since.values()],
  };
  const source = { ...faq, reviews: held.material.reviews, listing: "", withdrawn: [] };
  return withImport({ ...backup, faq }, source, { revision });
}
