import { countPassages, type Suggestion } from "./suggestion.ts";

export type RatingFilter = "all" | "positive" | "critical";

/** As shops divide them: three stars or fewer is critical. What has no rating is neither. */
export function passes({ rating }: { rating?: number }, filter: RatingFilter): boolean {
  if (filter === "all") return true;
  return rating !== undefined && Math.round(rating) > 3 === (filter === "positive");
}

/** The questions that the chosen reviews answer, those that most of them answer first. */
export function filtered(suggestions: readonly Suggestion[], filter: RatingFilter): Suggestion[] {
  if (filter === "all") return [...suggestions];
  return suggestions
    .map(({ question, evidence }) => ({
      question,
      evidence: evidence.filter((quote) => passes(quote, filter)),
    }))
    .filter(({ evidence }) => evidence.length > 0)
    .sort((a, b) => countPassages(b.evidence) - countPassages(a.evidence));
}
