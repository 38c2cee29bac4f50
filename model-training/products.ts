import { join } from "node:path";
import { z } from "zod";
import { groupBy } from "../extension/text/group-by.ts";
import { type Passage, tidy } from "../extension/text/passage.ts";
import { shuffled } from "./fingerprint.ts";
import { readFolder } from "./rows.ts";

const productReview = z.object({
  product: z.string(),
  text: z.string(),
  rating: z.number().nullish(),
});

export interface ReviewedProduct {
  id: string;
  /** Shuffled, so that the first few are a fair sample. */
  passages: Passage[];
}

/** The reviews of `products/`, which no model here is trained on. */
export async function readProducts(dataFolder: string): Promise<ReviewedProduct[]> {
  const reviews = await readFolder(join(dataFolder, "products"), productReview);
  const mixed = shuffled(reviews, ({ text }) => text);
  return Array.from(
    groupBy(mixed, ({ product }) => product),
    ([id, own]) => ({
      id,
      passages: own.map(({ text, rating }) => ({
        kind: "review",
        text: tidy(text),
        rating: rating ?? undefined,
      })),
    }),
  );
}
