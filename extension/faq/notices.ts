import { counted } from "../suggest/captions.ts";
import { ENOUGH_REVIEWS } from "./limits.ts";

/** Why a product's draft is thin, if it is. */
export function thinDraftNotice(reviewCount: number, questionCount: number): string | undefined {
  if (reviewCount === 0) return "No reviews yet, so any questions come from the listing alone.";
  if (reviewCount < ENOUGH_REVIEWS) {
    return `Only ${counted(reviewCount, "review")}: too few to tell what most buyers find.`;
  }
  if (questionCount > 0) return undefined;
  return "These reviews answer no question clearly. Only reviews in English are read.";
}
