import { type Evidence, isFromBuyer, type Suggestion, tally } from "../suggest/suggestion.ts";
import { isAllPurpose } from "../suggest/wording.ts";
import { draftReply } from "./draft.ts";
import { buyerCount } from "./majority.ts";
import { mostRepresentative } from "./representative.ts";

/** A question that buyers keep answering and the listing does not. */
export interface Gap {
  question: string;
  buyers: number;
  quotation: string;
}

/** A claim of the listing that buyers gainsay. */
export interface Contradiction extends Gap {
  claim: string;
  /** How many buyers side with the listing. */
  agreeing: number;
}

export interface ListingReport {
  gaps: Gap[];
  contradictions: Contradiction[];
}

const MIN_BUYERS = 2;
/** Every product has its few unlucky buyers. */
const MIN_DISSENT_SHARE = 0.25;

const isClaim = (quote: Evidence): boolean => !isFromBuyer(quote);

function gapIn({ question, evidence }: Suggestion): Gap[] {
  const buyers = buyerCount(evidence);
  // No listing can settle "Is it worth the price?".
  if (buyers < MIN_BUYERS || evidence.some(isClaim) || isAllPurpose(question)) return [];
  return [{ question, buyers, quotation: draftReply(question, evidence).quotation }];
}

function contradictionIn({ question, evidence }: Suggestion): Contradiction[] {
  const claim = evidence.filter(isClaim).find(({ stance }) => stance === "yes" || stance === "no");
  if (!claim?.stance) return [];
  const opposite = claim.stance === "yes" ? "no" : "yes";
  const { [opposite]: buyers, [claim.stance]: agreeing } = tally(evidence);
  const dissent = evidence.filter((quote) => isFromBuyer(quote) && quote.stance === opposite);
  const quote = mostRepresentative(question, dissent);
  const isShared = buyers >= MIN_BUYERS && buyers >= MIN_DISSENT_SHARE * (buyers + agreeing);
  if (!quote || !(isShared || agreeing === 0)) return [];
  return [{ question, buyers, agreeing, claim: claim.text, quotation: quote.text }];
}

/** @param topics questions whose evidence was gathered from the reviews and the listing together */
export function reportOnListing(topics: readonly Suggestion[]): ListingReport {
  const mostBuyersFirst = (a: Gap, b: Gap): number => b.buyers - a.buyers;
  return {
    gaps: topics.flatMap(gapIn).sort(mostBuyersFirst),
    contradictions: topics.flatMap(contradictionIn).sort(mostBuyersFirst),
  };
}
