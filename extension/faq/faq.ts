import type { Suggestion } from "../suggest/suggestion.ts";
import type { Passage } from "../text/passage.ts";

/** The last two are never shown. They are kept so that they can be undone, and do not come back. */
export const ENTRY_STATUSES = ["draft", "approved", "rejected", "merged", "removed"] as const;
export type EntryStatus = (typeof ENTRY_STATUSES)[number];

/** What a seller can change of an entry. */
export interface EntryFields {
  question: string;
  /** The seller's words. Null follows the draft, as the evidence changes. */
  answer: string | null;
  /** A buyer's words. Null follows the draft, and "" is no quotation. */
  quotation: string | null;
  status: EntryStatus;
  /** The questions that were merged into this one. */
  mergedQuestions: string[];
  /** The seller's words that another tab, a merge or a backup would otherwise have overwritten. */
  setAside: string[];
}

export interface Entry extends EntryFields {
  id: string;
  /** As the model worded it. Null for the seller's own question. */
  suggestedAs: string | null;
  /** Once true, no import removes or rewords the entry. */
  isTouched: boolean;
}

/** A product's questions as the seller has them. Small enough to be saved at every key. */
export interface Faq {
  id: string;
  title: string;
  listing: string;
  reviewCount: number;
  /** Changes whenever an import changes what there is to read. */
  revision: string;
  /** What the entries were last drafted from. */
  drafted: { revision: string; listing: string } | null;
  entries: Entry[];
  /** Stored entries that could not be read, kept as they were found. */
  unreadable: unknown[];
}

/** What was imported for a product. */
export interface Material {
  reviews: Passage[];
  /** As imported, to tell whether the seller has changed it since. */
  listing: string;
}

/** The evidence for each wording that has been judged. */
export type Findings = Suggestion[];

/** All that is kept of a product. */
export interface Project {
  faq: Faq;
  material: Material;
  findings: Findings;
}

export function newEntry(id: string, question: string, suggestedAs: string | null): Entry {
  return {
    id,
    question,
    suggestedAs,
    answer: null,
    quotation: null,
    status: "draft",
    mergedQuestions: [],
    setAside: [],
    isTouched: false,
  };
}

export function isListed({ status }: Entry): boolean {
  return status === "draft" || status === "approved";
}

/** Whether an import has brought something that the model has yet to read. */
export function isWaiting({ revision, drafted }: Faq): boolean {
  return drafted?.revision !== revision;
}
