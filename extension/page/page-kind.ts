import { groupBy } from "../text/group-by.ts";
import { childrenOf, findTag, shapeOf } from "./boxes.ts";
import { Cue } from "./cues.ts";
import type { Box } from "./outline.ts";
import type { OwnItems } from "./own-items.ts";
import type { Page } from "./reading.ts";
import { hasType, items } from "./schema-item.ts";
import { PRODUCT_ADDRESS, PRODUCT_META, REVIEWS_ADDRESS } from "./shop-words.ts";
import { compareAddress } from "./subject.ts";

const OTHER_PATH =
  /\/(?:cart|basket|checkouts?|orders?|order-history|(?:my-)?account|wishlist|compare|search|catalogsearch|blogs?|journal|magazine|news|articles?|recipes?|forums?|threads?|topics?|community|(?:product-)?category|categories|collections)(?:[/.]|$)/i;
const OTHER_HEADING =
  /^(?:(?:your|my) )?(?:(?:shopping )?(?:cart|basket|bag)(?: is empty)?|checkout|orders|(?:order|purchase) (?:history|details|confirmation)|wish ?list)[\s\d]*(?:\(.*\))?$|^search(?: results| ?[:–-] |:|$)|\bresults? for\b/i;
const HOME = /^\/(?:[a-z]{2}(?:[-_][a-z]{2})?\/?)?(?:index\.\w+|home)?(?:\?utm_.*)?$/i;
const MIN_ARTICLE_LENGTH = 500;
const MAX_ID_LENGTH = 200;
const TILE = Cue.price | Cue.link | Cue.prose | Cue.image;
const MIN_TILES = 3;
const MAX_TILE_LENGTH = 700;

/** What a page offers for sale, apart from its tiles of other products. */
interface Offer {
  tileCount: number;
  /** The cues outside the tiles. */
  cues: number;
  /** Whether a price stands between the heading and the first tile after it. */
  leadsWithPrice: boolean;
}

/** The panels of a buy box share a shape too, but unlike tiles they differ in size. */
function isGrid(alike: Box[]): boolean {
  const sizes = alike.map(({ index, end }) => end - index).sort((one, other) => one - other);
  const median = sizes[sizes.length >> 1] ?? 0;
  return sizes.filter((size) => size >= median / 1.5 && size <= median * 1.5).length >= MIN_TILES;
}

function offerOf(page: Page): Offer {
  const isTile = ({ cues, length, from, to }: Box): boolean =>
    (cues & TILE) === TILE && length < MAX_TILE_LENGTH && !(from < start && start <= to);
  const start = page.subject.heading?.to ?? 0;
  const offer: Offer = { tileCount: 0, cues: 0, leadsWithPrice: false };
  const tiles = new Set<Box>();
  for (let at = 0; at < page.boxes.length; at++) {
    const box = page.boxes[at] as Box;
    const sells = box.cues & (Cue.price | Cue.addToCart | Cue.buy);
    if (!sells || tiles.has(box)) {
      if (sells && box.from >= start) offer.tileCount++;
      at = box.end - 1;
      continue;
    }
    const children = childrenOf(page, box);
    for (const alike of groupBy(children.filter(isTile), shapeOf).values()) {
      if (isGrid(alike)) for (const tile of alike) tiles.add(tile);
    }
    const own = sells & ~children.reduce((cues, child) => cues | child.cues, 0);
    offer.cues |= own;
    if (own & Cue.price && box.from >= start && offer.tileCount === 0) offer.leadsWithPrice = true;
  }
  return offer;
}

/** An article has its date under its heading, and much to say before any price. */
function readsAsArticle({ runs, subject }: Page): boolean {
  const after = runs.slice(subject.heading?.to ?? runs.length);
  if (!after.slice(0, 4).some(({ cues }) => cues & Cue.date)) return false;
  const priceAt = after.findIndex(({ cues }) => cues & (Cue.price | Cue.addToCart));
  const lead = after.slice(0, Math.max(priceAt, 0));
  return lead.reduce((sum, { text }) => sum + text.length, 0) > MIN_ARTICLE_LENGTH;
}

/** A page of one product's reviews links back to it. A shop's page of testimonials cannot. */
function isReviewsPage({ boxes, subject }: Page, address: string): boolean {
  if (!REVIEWS_ADDRESS.test(address)) return false;
  if (PRODUCT_ADDRESS.test(address) || /\/product-?reviews\/./.test(address)) return true;
  return boxes.some(({ tag, element }) => {
    const link = tag === "a" ? (element.getAttribute("href") ?? "") : "";
    if (!PRODUCT_ADDRESS.test(link)) return false;
    const id = /([^/]{4,}?)\/?$/.exec(link.slice(-MAX_ID_LENGTH))?.[1] ?? link;
    return compareAddress(subject, link) === "same" || address.split(/[/?=&]/).includes(id);
  });
}

/**
 * Whether this is one product's page, or the page of its reviews.
 *
 * @param hasReviews asked only where the other signs leave a doubt
 */
export function isProductPage(page: Page, own: OwnItems, hasReviews: () => boolean): boolean {
  const { name, url } = page.subject;
  const address = url ? url.pathname + url.search + url.hash : "";
  // What follows "/products/" is a name, which may be "cart" or "blog".
  const hasProductAddress =
    PRODUCT_ADDRESS.test(address) && !/\/(?:search|category)[/?]/.test(address);
  const offer = offerOf(page);
  const sellsOne = (offer.cues & Cue.addToCart) !== 0;
  const hasPrice = (offer.cues & Cue.price) !== 0;
  const isDescribed = own.products.length > 0;

  // A product may be called "Shopping Bag", and its page may claim to be an article by default.
  const isSurelyProduct = sellsOne && name !== "" && (isDescribed || hasProductAddress);
  const isOtherPath = !hasProductAddress && OTHER_PATH.test(url?.pathname ?? "");
  if (!isSurelyProduct && (isOtherPath || OTHER_HEADING.test(name))) return false;
  if (own.claimsOtherKind && !isSurelyProduct) return false;
  const isArticle = findTag(page, "meta", '[property="og:type"][content="article"]') !== undefined;
  if (isArticle && !sellsOne && !hasProductAddress) return false;

  // Categories describe themselves as a product with a range of prices, to get stars in searches.
  const hasOneOffer = own.products.some(
    (product) =>
      "sku" in product || items(product, "offers").some((item) => hasType(item, /^Offer$/)),
  );
  const isListing = offer.tileCount >= MIN_TILES && !sellsOne && !offer.leadsWithPrice;
  if (isListing && !(hasProductAddress && isDescribed) && !hasOneOffer) {
    return isReviewsPage(page, address) && hasReviews();
  }
  if (isDescribed) return true;
  const isHome = HOME.test(address);
  if (!name || (isHome && offer.tileCount >= MIN_TILES)) return false;

  const claimsProduct = findTag(page, "meta", PRODUCT_META) !== undefined;
  const canBuy = (offer.cues & (Cue.addToCart | Cue.buy)) !== 0;
  const isOnSale =
    (claimsProduct || hasProductAddress) && (canBuy || REVIEWS_ADDRESS.test(address));
  if (!isOnSale && readsAsArticle(page)) return false;
  if ((claimsProduct || hasProductAddress) && (canBuy || hasPrice)) return true;
  if (sellsOne && !isHome && (offer.leadsWithPrice || (hasPrice && offer.tileCount < MIN_TILES)))
    return true;
  return (
    (sellsOne || (canBuy && hasPrice) || claimsProduct || isReviewsPage(page, address)) &&
    hasReviews()
  );
}
