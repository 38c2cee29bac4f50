import { join } from "node:path";
import { z } from "zod";
import { tidy } from "../extension/text/passage.ts";
import { splitSentences } from "../extension/text/sentences.ts";
import { bare, shuffled } from "./fingerprint.ts";
import { readFolder } from "./rows.ts";

const review = z.object({ text: z.string() });
const listing = z.object({
  bullets: z.array(z.string()).nullish(),
  description: z.string().nullish(),
});

const END_LENGTH = 30;

/**
 * Tells whether a text begins or ends like one of `others`. Whole sentences would not do, since
 * the labelled set was split by other rules than ours.
 */
export function overlapTest(others: readonly string[]): (text: string) => boolean {
  const endsOf = (text: string): string[] => {
    const letters = bare(text);
    return [letters.slice(0, END_LENGTH), letters.slice(-END_LENGTH)];
  };
  const known = new Set(others.flatMap(endsOf));
  return (text) => endsOf(text).some((end) => known.has(end));
}

/** The distinct sentences of `reviews/` and `listings/` that overlap no labelled one, shuffled. */
export async function readUnlabelled(dataFolder: string, labelled: string[]): Promise<string[]> {
  const reviews = await readFolder(join(dataFolder, "reviews"), review);
  const listings = await readFolder(join(dataFolder, "listings"), listing);
  const passages = [
    ...reviews.map(({ text }) => text),
    ...listings.flatMap(({ bullets, description }) => [...(bullets ?? []), description ?? ""]),
  ];
  const isLabelled = overlapTest(labelled);
  const sentences = passages.flatMap((text) => splitSentences(tidy(text)).map(({ text }) => text));
  const distinct = new Map(sentences.map((text) => [bare(text), text]));
  return shuffled(
    [...distinct.values()].filter((text) => !isLabelled(text)),
    String,
  );
}
