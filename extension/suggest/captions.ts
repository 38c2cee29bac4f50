import type { PassageKind } from "../text/passage.ts";
import { countPassages, type Suggestion } from "./suggestion.ts";

export const SOURCE_NAMES: Record<PassageKind, string> = {
  review: "Review",
  answer: "Q&A answer",
  bullet: "Seller's listing",
  description: "Seller's listing",
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Who answers a question, as in "3 reviews, 1 Q&A answer". */
export function supportCaption({ evidence }: Suggestion): string {
  const reviews = countPassages(evidence, "review");
  const answers = countPassages(evidence, "answer");
  const parts = [reviews && counted(reviews, "review"), answers && counted(answers, "Q&A answer")];
  return parts.filter(Boolean).join(", ") || SOURCE_NAMES.bullet;
}
