import { decodeHTML } from "entities/decode";
import { type PassageKind, tidy } from "../text/passage.ts";
import { elementText } from "./element-text.ts";
import { jsonLdItems } from "./json-ld.ts";
import { microdataItems } from "./microdata.ts";
import { type Found, firstNumber, type Reading } from "./reading.ts";
import { ELEMENT, hasType, type Item, isItem, items, values } from "./schema-item.ts";

const PRODUCT = /^(Product|ProductGroup|ProductModel|IndividualProduct)$/i;
const NOT_A_SHOP_PAGE = /(Article|Posting|Recipe|CollectionPage|SearchResultsPage)$/;
const BLOCK_TAG = /<\/?(?:br|p|div|li|ul|ol|h\d)\b[^<>]*>/gi;
const INLINE_TAG = /<\/?(?:a|b|i|u|em|strong|span|font|img)\b[^<>]*>/gi;

/** The first of `properties` that has text. Shops put HTML in JSON-LD strings, which is undone. */
function textOf(item: Item, ...properties: string[]): Omit<Found, "kind"> {
  for (const value of values(item, ...properties)) {
    const element = isItem(value)
      ? (Reflect.get(value, ELEMENT) as Element | undefined)
      : undefined;
    const raw = isItem(value) ? value["@value"] : value;
    if (typeof raw !== "string" && typeof raw !== "number") continue;
    const text = element
      ? String(raw)
      : tidy(decodeHTML(String(raw)).replace(BLOCK_TAG, "\n").replace(INLINE_TAG, ""));
    if (text) return { text, element };
  }
  return { text: "" };
}

const nameOf = (item: Item): string => textOf(item, "name").text;
const reviewsOf = (item: Item): Item[] => items(item, "review", "reviews");
const wordsOf = (text: string): string[] => text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];

function ratingOf(review: Item): number | undefined {
  const [rating = {}] = items(review, "reviewRating");
  const value = firstNumber(textOf(rating, "ratingValue").text);
  const best = firstNumber(textOf(rating, "bestRating").text) || 5;
  return value !== undefined && value <= best ? (5 * value) / best : undefined;
}

/**
 * The items that describe the page's own product. Widgets repeat it, at times with no name, and
 * carousels add others; the page's heading tells which is which.
 */
function ownProducts(products: Item[], document: Document): Item[] {
  const names = [...new Set(products.map(nameOf).filter(Boolean))];
  if (names.length <= 1) return products;
  const heading = new Set(
    wordsOf(`${elementText(document.querySelector("h1"))} ${document.title}`),
  );
  const fit = (name: string): number => {
    const words = wordsOf(name);
    return words.filter((word) => heading.has(word)).length / (words.length + 1);
  };
  const best = Math.max(...names.map(fit));
  if (best < 0.5) return [];
  return products.filter((product) => !nameOf(product) || fit(nameOf(product)) === best);
}

/** Reads schema.org JSON-LD and microdata. Null unless they describe one product's page. */
export function readSchema(document: Document): Reading | null {
  const roots = [...jsonLdItems(document), ...microdataItems(document)];
  const all = roots.flatMap((item) => [item, ...items(item, "mainEntity")]);
  if (all.some((item) => hasType(item, NOT_A_SHOP_PAGE))) return null;
  const everyProduct = all.filter((item) => hasType(item, PRODUCT));
  const products = ownProducts(everyProduct, document);
  if (products.length === 0) return null;

  // Some shops name a review's subject by its description.
  const ownLabels = new Set(
    products.flatMap((product) =>
      ["name", "description", "@id"].map((key) => textOf(product, key).text),
    ),
  );
  const isOwn = (subject: Item): boolean => {
    const label = textOf(subject, "name", "@id").text;
    return !label || ownLabels.has(label);
  };
  const reviews = [
    ...products.flatMap((product) => [product, ...items(product, "hasVariant")]).flatMap(reviewsOf),
    ...all.filter((item) => hasType(item, /^Review$/) && items(item, "itemReviewed").every(isOwn)),
  ];
  const answers = all
    .filter((item) => hasType(item, /^Question$/))
    .flatMap((question) => items(question, "acceptedAnswer", "suggestedAnswer"));
  const read = (kind: PassageKind, item: Item, ...properties: string[]): Found => ({
    kind,
    ...textOf(item, ...properties),
    date: textOf(item, "datePublished", "dateCreated").text.replace(/T\d.*/, "") || undefined,
  });

  return {
    title: products.map(nameOf).find(Boolean) ?? elementText(document.querySelector("h1")),
    found: [
      ...reviews.map((review) => ({
        ...read("review", review, "reviewBody", "description", "text"),
        rating: ratingOf(review),
      })),
      ...answers.map((answer) => read("answer", answer, "text")),
      ...products.map((product) => read("description", product, "description")),
    ],
  };
}
