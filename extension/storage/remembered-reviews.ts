import * as z from "zod/mini";
import { PASSAGE_KINDS, type Passage, reviewKey } from "../text/passage.ts";
import { KEPT_FOR_MS, RecentStore } from "./recent-store.ts";

export const MAX_REMEMBERED_REVIEWS = 300;
const MAX_REMEMBERED_LENGTH = 150_000;
const MAX_REMEMBERED_PRODUCTS = 300;

export const passageFields = {
  kind: z.enum(PASSAGE_KINDS),
  text: z.string(),
  rating: z.optional(z.number()),
  date: z.optional(z.string()),
  variant: z.optional(z.string()),
};

const products = new RecentStore(
  "products",
  MAX_REMEMBERED_PRODUCTS,
  z.array(z.object({ passage: z.object(passageFields), seenAt: z.number() })),
);

/** Adds what buyers wrote on one of a product's pages, and returns what its other pages showed. */
export function rememberReviews(
  origin: string,
  productId: string,
  passages: readonly Passage[],
): Promise<Passage[]> {
  // Two tabs may show two pages of one product's reviews.
  return navigator.locks.request("remembered-reviews", async () => {
    const key = [origin, productId];
    const now = Date.now();
    const here = new Set(passages.map(reviewKey));
    const [stored = []] = await products.read([key]);
    const earlier = stored.filter(
      ({ passage, seenAt }) => seenAt > now - KEPT_FOR_MS && !here.has(reviewKey(passage)),
    );
    let room = MAX_REMEMBERED_LENGTH;
    const newestFirst = [...passages.map((passage) => ({ passage, seenAt: now })), ...earlier]
      .slice(0, MAX_REMEMBERED_REVIEWS)
      .filter(({ passage }) => {
        room -= passage.text.length;
        return room >= 0;
      });
    if (passages.length > 0) await products.write([[key, newestFirst]]);
    return earlier.map(({ passage }) => passage);
  });
}
