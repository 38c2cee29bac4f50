import type { Evidence } from "../suggest/suggestion.ts";
import { stemsOf } from "../text/stems.ts";
import { topicStems } from "./evidence.ts";

/** What makes a sentence read badly on its own in a shop, and the share of its score it keeps. */
const BLEMISHES: [pattern: RegExp, kept: number][] = [
  [/\[(e-mail|phone|link|handle|address|name)\]/, 0.2],
  [/\b(amazon|ebay|walmart|seller|stars?|reviews?|reviewers?|refund)\b|[$£€]\d/i, 0.5],
  [/\b(crap\w*|shit\w*|fuck\w*|damn\w*|sucks?|sucked|junk|garbage)\b/i, 0.3],
  [/\?$/, 0.3],
  [/^\W*(and|but|also|so|or|however|plus|though|which|that|then|otherwise|because|yet)\b/i, 0.7],
  [/^\P{Lu}|[^.!]$/u, 0.75],
  [/\p{Lu}{4}|[!.]{2}|[():]/u, 0.8],
  [/^\S+( \S+)?$/, 0.6],
  [/\b(I|my|me|we|our)\b/i, 0.9],
  [/^.{0,20}$|^.{160}/, 0.7],
];
const OFF_TOPIC_KEPT = 0.6;
const ASKS_AMOUNT = /^how (long|many|much|big|often|tall|wide|heavy|far|deep|large)\b/i;
const AMOUNT = /\d|\b(one|two|three|four|five|six|seven|eight|nine|ten|half|once|twice|every)\b/i;
const NO_AMOUNT_KEPT = 0.6;
const MIN_STEM_LENGTH = 4;

/** The quotation that answers surely, says what the others say, and stands well alone. */
export function mostRepresentative(
  question: string,
  quotes: readonly Evidence[],
): Evidence | undefined {
  const topic = topicStems(question);
  const stemmed = quotes.map((quote) => ({ quote, stems: new Set(stemsOf(quote.text)) }));
  const users = new Map<string, number>();
  for (const { stems } of stemmed) {
    for (const stem of stems) users.set(stem, (users.get(stem) ?? 0) + 1);
  }

  const scored = stemmed.map(({ quote, stems }) => {
    const shares = [...stems]
      .filter((stem) => stem.length >= MIN_STEM_LENGTH)
      .map((stem) => (users.get(stem) as number) / quotes.length);
    const typicality = shares.reduce((sum, share) => sum + share, 0) / (shares.length + 2);
    const polish = BLEMISHES.filter(([pattern]) => pattern.test(quote.text)).reduce(
      (product, [, kept]) => product * kept,
      topic.some((stem) => stems.has(stem)) ? 1 : OFF_TOPIC_KEPT,
    );
    const directness = ASKS_AMOUNT.test(question) && !AMOUNT.test(quote.text) ? NO_AMOUNT_KEPT : 1;
    return { quote, score: quote.confidence * directness * polish * (1 + typicality) };
  });
  // The text settles a tie, so that the order of a file's rows does not.
  scored.sort((a, b) => b.score - a.score || a.quote.text.localeCompare(b.quote.text, "en"));
  return scored[0]?.quote;
}
