import { isFromBuyer } from "../suggest/suggestion.ts";
import { type Passage, tidy } from "../text/passage.ts";
import { maskContactDetails } from "./mask.ts";
import { plainText } from "./plain-text.ts";

/** What one import says about one product. */
export interface Source {
  id: string;
  title: string;
  /** Reviews and Q&A answers, with contact details masked. */
  reviews: Passage[];
  /** Empty where the import has none. */
  listing: string;
  /** The texts of reviews that the shop does not publish, which an earlier import may have had. */
  withdrawn: string[];
}

/** The id of a product that has only a name. */
export function idFromName(name: string): string {
  return name
    .trim()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

export function sourceFromPage(
  { id, title }: { id: string; title: string },
  passages: readonly Passage[],
): Source {
  const read = passages.filter(({ text }) => text);
  const reviews = read
    .filter(isFromBuyer)
    .map(({ kind, text, rating }) => ({ kind, text: maskContactDetails(text), rating }));
  const listing = read.filter((passage) => !isFromBuyer(passage)).map(({ text }) => text);
  return { id, title, reviews, listing: listing.join("\n"), withdrawn: [] };
}

/** Blank lines part the reviews; where there are none, each line is one. */
export function sourceFromText(title: string, listing: string, pasted: string): Source {
  const blankLine = /\n\s*\n/;
  const reviews = pasted
    .split(blankLine.test(pasted.trim()) ? blankLine : "\n")
    .map((text): Passage => ({ kind: "review", text: maskContactDetails(plainText(text)) }))
    .filter(({ text }) => text);
  const id = idFromName(title);
  return { id, title: tidy(title), reviews, listing: plainText(listing), withdrawn: [] };
}

/** Adds an import's reviews to those already held. An export may be whole or only the latest. */
export function mergeReviews(
  held: readonly Passage[],
  { reviews, withdrawn }: Pick<Source, "reviews" | "withdrawn">,
): Passage[] {
  const gone = new Set(withdrawn);
  const unmatched = new Map<string, number>();
  for (const { text } of reviews) unmatched.set(text, (unmatched.get(text) ?? 0) + 1);
  const older = held.filter(({ text }) => {
    const twins = unmatched.get(text) ?? 0;
    unmatched.set(text, twins - 1);
    return twins <= 0 && !gone.has(text);
  });
  return [...older, ...reviews];
}

/** All that the model reads for a product. */
export function passagesFor(reviews: readonly Passage[], listing: string): Passage[] {
  const text = plainText(listing);
  return text ? [...reviews, { kind: "description", text }] : [...reviews];
}
