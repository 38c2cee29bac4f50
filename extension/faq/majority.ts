import { STANCES, type Stance } from "../model/stance.ts";
import { countPassages, type Evidence, isFromBuyer, tally } from "../suggest/suggestion.ts";

/** Three sure buyers among thirty unsure ones do not speak for them. */
const MIN_SURE_SHARE = 1 / 3;

export function buyerCount(evidence: readonly Evidence[]): number {
  return countPassages(evidence.filter(isFromBuyer));
}

/** The stance of more than half of the buyers whose stance is sure. */
export function majorityOf(evidence: readonly Evidence[]): Stance | undefined {
  const counts = tally(evidence);
  return STANCES.find((stance) => 2 * counts[stance] > counts.yes + counts.no + counts.mixed);
}

/** Whether enough stances are sure for their tally to stand for all the evidence. */
export function isTallyTelling(evidence: readonly Evidence[]): boolean {
  const { yes, no, mixed } = tally(evidence);
  return yes + no + mixed >= Math.max(1, MIN_SURE_SHARE * buyerCount(evidence));
}

/** Whether an answer opens with a plain yes or no that most buyers gainsay. */
export function opposesMajority(answer: string, evidence: readonly Evidence[]): boolean {
  const opening = /^\s*(yes|no)\s*(?:[.,!:;–—-]|$)/i.exec(answer)?.[1]?.toLowerCase();
  if (!opening || !isTallyTelling(evidence)) return false;
  return majorityOf(evidence) === (opening === "yes" ? "no" : "yes");
}
