import type { Suggestion } from "../../suggest/suggestion.ts";

/** The latest evidence in the order already on show. Nothing moves or leaves; what is new goes last. */
export function inSteadyOrder(
  shown: readonly Suggestion[],
  latest: readonly Suggestion[],
): Suggestion[] {
  return [...new Map([...shown, ...latest].map((one) => [one.question, one])).values()];
}
