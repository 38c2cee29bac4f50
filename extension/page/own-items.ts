import { contains } from "./boxes.ts";
import { jsonLdItems } from "./json-ld.ts";
import { MAX_PASSAGES } from "./limits.ts";
import { microdataItems } from "./microdata.ts";
import { shareIn, wordsOf } from "./names.ts";
import type { Page } from "./reading.ts";
import { boxOf, hasType, type Item, items, stringOf } from "./schema-item.ts";
import { compareAddress, describesSubject, isOwnName, type Subject } from "./subject.ts";

const PRODUCT = /^(?:Product|ProductGroup|ProductModel|IndividualProduct)$/i;
const NOT_A_SHOP_PAGE = /(?:Article|Posting|Recipe|CollectionPage|SearchResultsPage|QAPage)$/;

/** A page's schema.org items, without those of other products or of the page shown before. */
export interface OwnItems {
  products: Item[];
  reviews: Item[];
  questions: Item[];
  /** Whether the page calls itself an article, a recipe, a thread or a list. */
  claimsOtherKind: boolean;
}

const nameOf = (item: Item): string => stringOf(item, "name");

function addressesOf(item: Item): string[] {
  const parts = [item, ...items(item, "offers").slice(0, 20)];
  return parts
    .flatMap((part) => [stringOf(part, "url"), part === item ? stringOf(part, "@id") : ""])
    .filter((address) => /^(?:https?:)?\//.test(address));
}

function isOwn(subject: Subject, product: Item): boolean {
  const box = boxOf(product);
  if (!box) return describesSubject(subject, nameOf(product), addressesOf(product));
  // Microdata is drawn with the page, so it is never stale.
  if (subject.heading && contains(box, subject.heading)) return true;
  return !nameOf(product) || isOwnName(subject, nameOf(product));
}

/** Widgets repeat the product, at times with no name, and carousels add others like it. */
function bestNamed(products: Item[], subject: Subject): Item[] {
  if (new Set(products.map(nameOf).filter(Boolean)).size <= 1) return products;
  const heading = subject.name || subject.documentTitle;
  const fits = products.map(
    (product) => shareIn(nameOf(product), heading) + shareIn(heading, nameOf(product)),
  );
  const best = Math.max(...fits);
  if (best < 1) return [];
  return products.filter(
    (product, at) =>
      fits[at] === best ||
      wordsOf(nameOf(product)).length === 0 ||
      addressesOf(product).some((address) => compareAddress(subject, address) === "same"),
  );
}

export function ownItemsOf(page: Page): OwnItems {
  const { subject } = page;
  const all = [...jsonLdItems(page), ...microdataItems(page)]
    .slice(0, 2 * MAX_PASSAGES)
    .flatMap((item) => [item, ...items(item, "mainEntity")]);
  const ofType = (type: RegExp): Item[] => all.filter((item) => hasType(item, type));
  const everyProduct = ofType(PRODUCT).slice(0, MAX_PASSAGES);
  const products = bestNamed(
    everyProduct.filter((product) => isOwn(subject, product)),
    subject,
  );

  // What names no product belongs to the head's product, and is stale if that is.
  const inHead = everyProduct.filter((product) => !boxOf(product) && nameOf(product));
  const isHeadFresh =
    inHead.length > 0
      ? inHead.some((product) => products.includes(product))
      : describesSubject(subject, "", []);
  const isFresh = (item: Item): boolean => isHeadFresh || boxOf(item) !== undefined;
  // Some shops name a review's subject by its description.
  const labels = new Set(
    products.flatMap((product) =>
      ["name", "description", "@id"].map((key) => stringOf(product, key)),
    ),
  );
  const isOwnReview = (review: Item): boolean =>
    isFresh(review) &&
    items(review, "itemReviewed").every((reviewed) => {
      const label = stringOf(reviewed, "name", "@id", "@value");
      if (hasType(reviewed, /Organization|Store|Business/)) return false;
      return !label || labels.has(label) || (subject.name !== "" && isOwnName(subject, label));
    });

  const fresh = products.filter((product) => nameOf(product) || isFresh(product));
  return {
    products: fresh,
    reviews: [
      ...fresh
        .flatMap((product) => [product, ...items(product, "hasVariant")])
        .flatMap((product) => items(product, "review", "reviews", "Review")),
      ...ofType(/^Review$/).filter(isOwnReview),
    ].slice(0, MAX_PASSAGES),
    questions: ofType(/^Question$/).filter(isFresh),
    claimsOtherKind: ofType(NOT_A_SHOP_PAGE).length > 0,
  };
}
