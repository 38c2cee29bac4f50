import type { Stance } from "../model/stance.ts";
import type { Passage, PassageKind } from "../text/passage.ts";
import type { Sentence } from "../text/sentences.ts";

/** A verbatim quotation, with the kind, rating and date of its passage. */
export interface Evidence extends Sentence, Omit<Passage, "text"> {
  /** The passage's index among those read. */
  passage: number;
  stance: Stance | null;
  confidence: number;
}

export interface Suggestion {
  question: string;
  /** Buyers' words first, then the listing's; the surest first within each. */
  evidence: Evidence[];
}

export function isFromBuyer({ kind }: { kind: PassageKind }): boolean {
  return kind === "review" || kind === "answer";
}

/** How many different passages of one kind the evidence quotes. */
export function countPassages(evidence: readonly Evidence[], kind: PassageKind): number {
  return new Set(evidence.filter((quote) => quote.kind === kind).map((quote) => quote.passage))
    .size;
}
