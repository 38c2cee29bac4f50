export const ROLES = ["text", "product", "title", "status", "rating"] as const;
/** What a column is used for. `title` is the product's name, not the review's heading. */
export type Role = (typeof ROLES)[number];

/** The same for "Product Handle", "product_handle", "productHandle" and "product.handle". */
export function headerKey(header: string): string {
  return header.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
}

const keys = (list: string): string[] => list.split(/,\s*/).map(headerKey);

/** The likeliest first. Yotpo's "Comment Content" is a reply, so it must follow "Review Content". */
export const KNOWN_HEADERS: Record<Role, string[]> = {
  text: keys(`review content, review body, review text, review description, review message,
    review comment, body, body html, review, content, text, comment content, comment, comments,
    customer review, reviews, reviews text, feedback, message`),
  product: keys(`product handle, handle, product id, comment post id, product asin, asin,
    parent asin, product sku, sku, item id, listing id, product external id, product, product url,
    product title, product name, item name, item title, item`),
  title: keys("product title, product name, item name, item title, post title"),
  status: keys(`curated, review status, comment approved, moderation status, status, state,
    published, is published, approved, is approved`),
  rating: keys(`rating, review score, review rating, rating score, star rating, stars, score,
    overall, reviews rating`),
};

/** Columns in which a true value takes a review off the shop, whatever its status. */
export const HIDING_HEADERS = keys("hidden, is hidden, deleted, is deleted, archived, unpublished");
export const SPAM_HEADERS = keys("spam, is spam");
/** Columns that name the review which a row replies to. */
export const PARENT_HEADERS = keys("comment parent, parent review id, in reply to, is reply");
export const TYPE_HEADERS = keys("comment type, review type, type");

const KNOWN = new Set(Object.values(KNOWN_HEADERS).flat());
const PERSON = /name|author|reviewer|customer|user|buyer/;
const CONTACT = /mail|phone|address|location|city|country|zip|postcode|postalcode|agent|^ip|ip$/;

/** Whether a column may say who a reviewer is. Such a column can be given no role. */
export function isIdentityHeader(header: string): boolean {
  const key = headerKey(header);
  if (KNOWN.has(key) || /^product|(review|comments?|feedback|text)$/.test(key)) return false;
  return PERSON.test(key) || CONTACT.test(key);
}

export function isReplyHeader(header: string): boolean {
  return /reply|replies|response/.test(headerKey(header));
}

/** How many of a row's cells are known headers; 0 unless one of them names the review's text. */
export function headerScore(cells: readonly string[]): number {
  const found = cells.map(headerKey);
  const hasText = found.some((key) => KNOWN_HEADERS.text.includes(key));
  return hasText ? found.filter((key) => KNOWN.has(key)).length : 0;
}
