// The gate needs these too, so this file stays small.

export const ADD_TO_CART =
  /^(?:\+ ?)?(?:add(?: (?!ingredients|all\b)\w+)? to (?:my |your |shopping )?(?:cart|bag|basket|trolley|order)|in den (?:warenkorb|einkaufswagen)|ajouter au panier|añadir a(?:l carrito| la cesta)|aggiungi al carrello|in winkelwagen)\b/i;
/** Weaker than adding to a cart: articles have such buttons too. */
export const BUY =
  /^(?:buy(?: it)? now|buy|add|(?:put in(?:to)?|to) (?:cart|basket)|purchase|order now|pre-?order(?: now)?|sold out|out of stock|currently unavailable|(?:notify|email) me(?: when .{1,20})?|(?:select|choose)(?: a| your)? size)[.!]?$/i;
export const MAX_BUTTON_LENGTH = 48;

/** What a button with no text says. The value of any other field is the user's. */
export function buttonLabel(element: Element): string {
  const isButton =
    element.localName === "button" ||
    /^(?:submit|button|image)$/i.test(element.getAttribute("type") ?? "");
  const names = isButton ? ["aria-label", "alt", "title", "value"] : [];
  const label = names.map((name) => element.getAttribute(name)).find(Boolean);
  return (label ?? "").slice(0, MAX_BUTTON_LENGTH);
}

const CURRENCY = String.raw`(?:[A-Z]{0,2} ?[$£€¥₹₱]|RM|Rs\.?|USD|EUR|GBP|CAD|AUD|NZD|CHF|AED|kr\.?|zł)`;
const AMOUNT = String.raw`\d[\d.,]*`;
/** A price by itself, as opposed to a sentence that mentions one. */
export const PRICE = new RegExp(
  `^(?:(?:[Ff]rom|[Nn]ow|[Ww]as|[Oo]nly|[\\w ]{0,12}[Pp]rice):? ?)?` +
    `(?:${CURRENCY} ?${AMOUNT}|${AMOUNT} ?${CURRENCY}|[$£€₹])` +
    `(?: ?(?:${CURRENCY}|each|/ ?\\w+|[-–] ?${CURRENCY}${AMOUNT}))?` +
    String.raw`(?: ?\*| \(?(?:[Ii]n|[Ee]x)c?l?\.? (?:VAT|GST|[Tt]ax)\)?)?$`,
);

/** A path segment that a product's name or number follows. */
export const PRODUCT_SEGMENT = "products?|product-page|items?|itm|listing|dp|ip|pd|pdp|prd|p";
export const PRODUCT_ADDRESS = new RegExp(
  `/(?:${PRODUCT_SEGMENT})/[^/?#]|[?&](?:products?_?id|item_?id|pid|sku)=`,
  "i",
);
export const REVIEWS_ADDRESS = /(?:[/_-]|product)reviews?(?:[/.?#]|$)/i;
export const JSON_LD = 'script[type="application/ld+json" i]';
export const PRODUCT_META =
  'meta[property="og:type"][content*="product" i]:not([content*="group" i]), meta[property="product:price:amount"]';
