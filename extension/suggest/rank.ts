import { isFromBuyer, type Suggestion } from "./suggestion.ts";
import { isAllPurpose, topicWords } from "./wording.ts";

const MAX_SUGGESTIONS = 24;

/** What the seller's own claim counts for, beside a buyer's word. */
const LISTING_WEIGHT = 0.5;
const ALL_PURPOSE_WEIGHT = 0.5;
/** The share of its score that a question loses to a better one on wholly the same topic. */
const REPEAT_PENALTY = 0.8;

/** Each passage votes once, with its surest sentence. */
function support({ evidence }: Suggestion): number {
  const votes = new Map<number, number>();
  for (const quote of evidence) {
    const vote = quote.confidence * (isFromBuyer(quote) ? 1 : LISTING_WEIGHT);
    votes.set(quote.passage, Math.max(vote, votes.get(quote.passage) ?? 0));
  }
  return [...votes.values()].reduce((sum, vote) => sum + vote, 0);
}

function overlap(left: Set<string>, right: Set<string>): number {
  const shared = [...left].filter((word) => right.has(word)).length;
  return shared / Math.max(1, Math.min(left.size, right.size));
}

/** The best supported first, with topics that were already asked about pushed back. */
export function rank(suggestions: readonly Suggestion[]): Suggestion[] {
  const waiting = suggestions.map((suggestion) => ({
    suggestion,
    score: support(suggestion) * (isAllPurpose(suggestion.question) ? ALL_PURPOSE_WEIGHT : 1),
    topic: topicWords(suggestion.question),
  }));
  const ranked: Suggestion[] = [];
  while (ranked.length < MAX_SUGGESTIONS) {
    const best = waiting.sort((a, b) => b.score - a.score).shift();
    if (!best) break;
    ranked.push(best.suggestion);
    for (const other of waiting)
      other.score *= 1 - REPEAT_PENALTY * overlap(best.topic, other.topic);
  }
  return ranked;
}
