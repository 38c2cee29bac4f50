import * as z from "zod/mini";
import { PASSAGE_KINDS, type Passage, reviewKey } from "../text/passage.ts";
import { RecentStore } from "./recent-store.ts";

/** Of all shops together. */
const MAX_STORED_REVIEWS = 10_000;
export const MAX_RECALLED_REVIEWS = 300;

export const passageFields = {
  kind: z.enum(PASSAGE_KINDS),
  text: z.string(),
  rating: z.optional(z.number()),
  date: z.optional(z.string()),
  variant: z.optional(z.string()),
};

const reviews = new RecentStore("reviews", MAX_STORED_REVIEWS, z.object(passageFields));

/** Adds what buyers wrote on one of a product's pages, and returns what its other pages showed. */
export async function rememberReviews(
  origin: string,
  productId: string,
  passages: readonly Passage[],
): Promise<Passage[]> {
  const here = new Map(passages.map((passage) => [reviewKey(passage), passage]));
  const stored = await reviews.readAll([origin, productId]);
  await reviews.write(Array.from(here, ([key, passage]) => [[origin, productId, key], passage]));
  return stored.filter((passage) => !here.has(reviewKey(passage))).slice(0, MAX_RECALLED_REVIEWS);
}
