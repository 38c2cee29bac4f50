import type { Stance } from "../model/stance.ts";
import { type Evidence, isFromBuyer, tally } from "../suggest/suggestion.ts";
import type { Entry } from "./faq.ts";
import { buyerCount, isTallyTelling, majorityOf } from "./majority.ts";
import { mostRepresentative } from "./representative.ts";

/** The two parts of what a shopper reads under a question. Either may be empty. */
export interface Reply {
  answer: string;
  quotation: string;
}

const VERDICTS: Record<Stance, string> = { yes: "Yes", no: "No", mixed: "Partly" };

/** Holds no count, which would go stale in an approved answer. */
function verdictOf(evidence: readonly Evidence[]): string {
  if (!isTallyTelling(evidence)) return "";
  const majority = majorityOf(evidence);
  if (!majority) return "Buyers' experiences differ.";
  if (buyerCount(evidence) === 1) return `${VERDICTS[majority]}, according to one buyer.`;
  const isUnanimous = Object.values(tally(evidence)).filter(Boolean).length === 1;
  return `${VERDICTS[majority]}, according to ${isUnanimous ? "" : "most "}buyers who mention it.`;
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
