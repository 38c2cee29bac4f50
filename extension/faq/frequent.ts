import { isFromBuyer, SHOWN_AT_FIRST, type Suggestion } from "../suggest/suggestion.ts";
import { buyerCount } from "./majority.ts";

/** Among this many reviews, what only one buyer mentions is an anecdote. */
const WELL_REVIEWED = 20;

/** The suggestions that are worth a seller's time. Those that shoppers see first always are. */
export function frequentlyAsked(
  suggestions: readonly Suggestion[],
  reviewCount: number,
): Suggestion[] {
  return suggestions.filter(
    ({ evidence }, place) =>
      place < SHOWN_AT_FIRST ||
      reviewCount < WELL_REVIEWED ||
      buyerCount(evidence) > 1 ||
      !evidence.every(isFromBuyer),
  );
}
