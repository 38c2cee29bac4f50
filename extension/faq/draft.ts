import type { Stance } from "../model/stance.ts";
import { type Evidence, isFromBuyer, tally } from "../suggest/suggestion.ts";
import type { Entry } from "./faq.ts";
import { isTallyTelling, majorityOf } from "./majority.ts";
import { mostRepresentative } from "./representative.ts";

/** The two parts of what a shopper reads under a question. Either may be empty. */
export interface Reply {
  answer: string;
  quotation: string;
}

const VERDICTS: Record<Stance, string> = { yes: "Yes", no: "No", mixed: "Partly" };

const DIVIDED = "Buyers' experiences differ.";
const OF_ONE = ", going by one review.";
const OF_MOST = ", according to most buyers who mention it.";

/** Holds no count, which would go stale in an approved answer. */
function verdictOf(evidence: readonly Evidence[]): string {
  if (!isTallyTelling(evidence)) return "";
  const majority = majorityOf(evidence);
  if (!majority) return DIVIDED;
  const counts = tally(evidence);
  const isUnanimous = counts[majority] === counts.yes + counts.no + counts.mixed;
  if (!isUnanimous) return VERDICTS[majority] + OF_MOST;
  return VERDICTS[majority] + (counts[majority] === 1 ? OF_ONE : ".");
}

/** Whether an answer says no more than a draft's opening would. */
export function isBareVerdict(answer: string): boolean {
  const verdicts = Object.values(VERDICTS).flatMap((word) =>
    [".", OF_ONE, OF_MOST].map((ending) => word + ending),
  );
  return ["", DIVIDED, ...verdicts].includes(answer);
}

/** A buyer's words are only ever quoted. The listing's are the seller's own, and can answer. */
export function draftReply(question: string, evidence: readonly Evidence[]): Reply {
  const buyers = evidence.filter(isFromBuyer);
  if (buyers.length === 0) {
    const claim = mostRepresentative(question, evidence);
    const verdict = claim?.stance ? `${VERDICTS[claim.stance]}. ` : "";
    return { answer: verdict + (claim?.text ?? ""), quotation: "" };
  }
  const majority = majorityOf(buyers);
  const agreeing = majority ? buyers.filter(({ stance }) => stance === majority) : buyers;
  return {
    answer: verdictOf(buyers),
    quotation: mostRepresentative(question, agreeing)?.text ?? "",
  };
}

/** The seller's choices, and the draft where they have made none. */
export function replyOf(entry: Entry, draft: Reply): Reply {
  return { answer: entry.answer ?? draft.answer, quotation: entry.quotation ?? draft.quotation };
}
