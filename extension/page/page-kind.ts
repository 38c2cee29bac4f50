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
  /\/(?:cart|basket|checkouts?|orders?|order-history|(?:my-)?account|wishlist|search|catalogsearch|blogs?|news|articles?|recipes?|forums?|threads?|topics?|community|(?:product-)?category|categories|collections)(?:[/.]|$)/i;
const OTHER_HEADING =
  /^(?:(?:your|my) )?(?:(?:shopping )?(?:cart|basket|bag)(?: is empty)?|checkout|orders|(?:order|purchase) (?:history|details|confirmation)|wish ?list)[\s(\d)]*(?:items?\))?$|^search(?: results|:|$)|\bresults for\b/i;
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

/** A page of one product's reviews links back to it. A shop's page of testimonials cannot. */
function isReviewsPage({ boxes, subject }: Page, address: string): boolean {
  if (!REVIEWS_ADDRESS.test(address)) return false;
  if (PRODUCT_ADDRESS.test(address) || /\/product-reviews\/./.test(address)) return true;
  return boxes.some(({ tag, element }) => {
    const link = tag === "a" ? (element.getAttribute("href") ?? "") : "";
    return PRODUCT_ADDRESS.test(link) && compareAddress(subject, link) === "same";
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
  if (!name) return false;

  const claimsProduct = findTag(page, "meta", PRODUCT_META) !== undefined;
  const canBuy = (offer.cues & (Cue.addToCart | Cue.buy)) !== 0;
  if ((claimsProduct || hasProductAddress) && (canBuy || hasPrice)) return true;
  const isHome = address === "/";
  if (sellsOne && hasPrice && !isHome && offer.tileCount < MIN_TILES) return true;
  if (sellsOne && offer.leadsWithPrice && !isHome) return true;
  return (
    (sellsOne || (canBuy && hasPrice) || claimsProduct || isReviewsPage(page, address)) &&
    hasReviews()
  );
}
