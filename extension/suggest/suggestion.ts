import type { Stance } from "../model/stance.ts";
import type { Passage, PassageKind } from "../text/passage.ts";
import type { Sentence } from "../text/sentences.ts";

/** A verbatim quotation, with all that is known of its passage. */
export interface Evidence extends Sentence, Omit<Passage, "text"> {
  /** The passage's index among those read. */
  passage: number;
  /** Its answer to the question as it is shown. Null unless the judge is sure. */
  stance: Stance | null;
  /** The probability that it answers the question. */
  confidence: number;
}

export interface Suggestion {
  question: string;
  /** Buyers' words first, then the listing's. Where buyers disagree, both sides come early. */
  evidence: Evidence[];
}

export type Tally = Record<Stance, number>;

export const SHOWN_AT_FIRST = 8;
/** Of a typed question. */
export const MAX_QUESTION_LENGTH = 200;

export function isFromBuyer({ kind }: { kind: PassageKind }): boolean {
  return kind === "review" || kind === "answer";
}

/** How many different passages the evidence quotes. */
export function countPassages(evidence: readonly Evidence[]): number {
  return new Set(evidence.map((quote) => quote.passage)).size;
}

/** How many buyers give each answer. */
export function tally(evidence: readonly Evidence[]): Tally {
  const answers = new Map<number, Stance>();
  for (const quote of evidence) {
    if (quote.stance && isFromBuyer(quote)) answers.set(quote.passage, quote.stance);
  }
  const counts = { yes: 0, no: 0, mixed: 0 };
  for (const stance of answers.values()) counts[stance]++;
  return counts;
}
