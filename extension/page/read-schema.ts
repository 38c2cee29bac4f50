import type { PassageKind } from "../text/passage.ts";
import { isShopQuestion } from "./boilerplate.ts";
import { detailsOf } from "./card-details.ts";
import { dateIn } from "./dates.ts";
import { isKeptOut } from "./keep-out.ts";
import { MAX_PASSAGES } from "./limits.ts";
import type { OwnItems } from "./own-items.ts";
import { firstNumber, outOfFive } from "./rating.ts";
import { specText } from "./read-listing.ts";
import type { Page, Sighting } from "./reading.ts";
import { boxOf, type Item, items, propertyOf, stringOf } from "./schema-item.ts";

const MAX_DESCRIPTIONS = 3;
/** Written for search engines: "Buy the Tin Kettle online at…". */
const SEARCH_BLURB = /^(?:buy|shop) .{0,200}\b(?:online|at|from)\b/i;

function ratingOf(review: Item): number | undefined {
  const [rating = review] = items(review, "reviewRating");
  const best = firstNumber(stringOf(rating, "bestRating")) || 5;
  return outOfFive(firstNumber(stringOf(rating, "ratingValue")), best);
}

function sightingOf(kind: PassageKind, item: Item, ...properties: string[]): Sighting {
  const { text, box } = propertyOf(item, ...properties);
  const date = stringOf(item, "datePublished", "dateCreated");
  return { kind, text, element: box?.element, date: dateIn(date) ?? (date || undefined) };
}

function reviewOf(page: Page, item: Item): Sighting[] {
  const properties = ["reviewBody", "description", "text"];
  const [card, body] = [boxOf(item), propertyOf(item, ...properties).box];
  if (card && body && isKeptOut(page, card, body)) return [];
  const shown = card && body ? detailsOf(page, card, body) : {};
  const stated = sightingOf("review", item, ...properties);
  const author = stringOf(items(item, "author")[0] ?? {}, "name") || stringOf(item, "author");
  if (/^(?:ai|.*\bsummary)$|\bai[ -]/i.test(author)) return [];
  return [
    {
      ...shown,
      ...stated,
      date: stated.date ?? shown.date,
      rating: ratingOf(item) ?? shown.rating,
      author: author || shown.author,
      list: card ? "microdata" : "JSON-LD",
    },
  ];
}

/** Reads schema.org JSON-LD and microdata. */
export function readSchema(page: Page, { products, reviews, questions }: OwnItems): Sighting[] {
  const partsOf = (wholes: Item[], ...properties: string[]): Item[] =>
    wholes.flatMap((whole) => items(whole, ...properties)).slice(0, MAX_PASSAGES);
  const ofProduct = questions.filter((item) => !isShopQuestion(stringOf(item, "name", "text")));
  return [
    ...reviews.flatMap((review) => reviewOf(page, review)),
    ...partsOf(ofProduct, "acceptedAnswer", "suggestedAnswer").map((answer) =>
      sightingOf("answer", answer, "text"),
    ),
    ...products
      .slice(0, MAX_DESCRIPTIONS)
      .map((product) => ({ ...sightingOf("description", product, "description"), date: undefined }))
      .filter(({ text }) => !SEARCH_BLURB.test(text)),
    ...partsOf(products, "additionalProperty").map((row) => ({
      kind: "spec" as const,
      text: specText(stringOf(row, "name"), stringOf(row, "value")),
    })),
  ];
}
