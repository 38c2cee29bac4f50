import type { PassageKind } from "../text/passage.ts";
import { countPassages, isFromBuyer, type Suggestion, tally } from "./suggestion.ts";

export const SOURCE_NAMES: Record<PassageKind, string> = {
  review: "Review",
  answer: "Q&A answer",
  bullet: "Seller's listing",
  description: "Seller's listing",
  spec: "Seller's listing",
};

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

/** Who answers a question, as in "3 reviews, 1 Q&A answer". */
export function supportCaption({ evidence }: Suggestion): string {
  const [reviews, answers] = (["review", "answer"] as const).map((kind) =>
    countPassages(evidence.filter((quote) => quote.kind === kind)),
  );
  const parts = [reviews && counted(reviews, "review"), answers && counted(answers, "Q&A answer")];
  return parts.filter(Boolean).join(", ") || SOURCE_NAMES.bullet;
}

/** As in "5 say yes, 2 say no, 1 unclear". Empty where no buyer's stance is sure. */
export function tallyCaption({ evidence }: Suggestion): string {
  const { yes, no, mixed } = tally(evidence);
  const sure = Object.entries({ yes, no, partly: mixed })
    .filter(([, count]) => count > 0)
    .sort((a, b) => b[1] - a[1])
    .map(([answer, count]) => `${count} ${count === 1 ? "says" : "say"} ${answer}`);
  // The unsure ones may well be the other side, so they are not passed over in silence.
  const unclear = countPassages(evidence.filter(isFromBuyer)) - yes - no - mixed;
  return [...sure, ...(sure.length > 0 && unclear > 0 ? [`${unclear} unclear`] : [])].join(", ");
}
