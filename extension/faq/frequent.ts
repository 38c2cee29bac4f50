import { isFromBuyer, type Suggestion } from "../suggest/suggestion.ts";
import { buyerCount } from "./majority.ts";

/** Among this many reviews, what only one buyer mentions is an anecdote. */
const WELL_REVIEWED = 20;

/** The suggestions that are worth a seller's time. */
export function frequentlyAsked(
  suggestions: readonly Suggestion[],
  reviewCount: number,
): Suggestion[] {
  return suggestions.filter(
    ({ evidence }) =>
      reviewCount < WELL_REVIEWED || buyerCount(evidence) > 1 || !evidence.every(isFromBuyer),
  );
}
