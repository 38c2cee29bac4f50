import { PRODUCT_SEGMENT } from "./shop-words.ts";

const MARKER = new RegExp(`^(?:${PRODUCT_SEGMENT}|product-reviews)$`, "i");
const REVIEWS = /^(?:(?:customer|user|all)-)?reviews?$/i;
/** A page that serves any product, and so names none. */
const GENERIC =
  /^(?:products?|items?|goods|details?|view|show|display|index|default|info|page|shop|store|catalog|main|app|[_-])*(?:\.\w+)?$|\.(?:php|aspx?|jsp|cfm|cgi|do)$/i;
/** Long enough to be unique in a shop without the words before it. */
const CODE = /^(?:\d{7,}|(?=.*\d)[A-Z\d]{10,})$/;
const ID_PARAMETER =
  /^(?:(?:products?|prod|item|goods|article|listing|p)[_-]?(?:id|no|num|number|code)?|id|id_product|asin)$/i;
/** These pick a variant where the path surely names a product, and may pick the product elsewhere. */
const CODE_PARAMETER =
  /^(?:sku|code|model|style|part|ean|upc|isbn|no|slug|handle)(?:[_-]?(?:id|no))?$/i;
const IDLE_PARAMETER =
  /^(?:utm_.*|.*clid|.*clickid|[gw]braid|gad_.*|srsltid|mc_.*|_.*|ref_?|th|psc|cjevent|ir[a-z]+|epik|igshid|mkt_tok|referr?er|source|src|tag|aff.*|campaign.*|cmpid|spm|.*sess(?:ion)?(?:id)?|sid|osCsid|variant.*|variation.*|attribute_.*|colou?r|size|qty|quantity|currency|lang|language|locale|(?:rev|review|reviews)?_?page|sort.*|filter.*|tab)$/i;
const ANCHOR = /^(?:$|:~:|top$|main|content)|review|comment|tab|question|description|detail|spec/i;

export function parseAddress(address: string | null | undefined, base?: URL): URL | undefined {
  return address && URL.canParse(address, base) ? new URL(address, base) : undefined;
}

/** A path without the parts that differ between one product's pages. */
function segmentsOf(path: string): string[] {
  const segments = path
    .replace(/;jsessionid=[^/]*|\/ref=.*|\/(?:comment-page-|page[/-])\d+\/?$/gi, "")
    .replace(/\/collections\/[^/]+(?=\/products\/)/, "")
    .split("/")
    .filter(Boolean);
  return segments.filter((segment) => !REVIEWS.test(segment));
}

function parametersOf(query: string, keep: (name: string, value: string) => boolean): string {
  const kept = new URLSearchParams([...new URLSearchParams(query)].filter((pair) => keep(...pair)));
  kept.sort();
  return kept.size > 0 ? `?${kept}` : "";
}

/** @returns the id, and whether the path is known to be a product's */
function idOfRoute(path: string, query: string): [string, boolean] {
  const segments = segmentsOf(path);
  const last = segments.at(-1) ?? "";
  const isNamed = !GENERIC.test(last) && !MARKER.test(last);
  const isMarked = isNamed && segments.some((segment) => MARKER.test(segment));
  const isSlug = isNamed && /\d{5}|\w-.*\.html?$/.test(last);
  const name =
    CODE.test(last) && MARKER.test(segments.at(-2) ?? "")
      ? last
      : segments.filter((segment) => !MARKER.test(segment)).join("/");
  const parameters = parametersOf(query, (key, value) => {
    if (!isMarked && !isSlug) return !IDLE_PARAMETER.test(key);
    if (name.split(/[/._-]/).includes(value)) return false;
    return ID_PARAMETER.test(key) || (!isMarked && CODE_PARAMETER.test(key));
  });
  return [name + parameters, isMarked || isSlug];
}

function idOfHash(hash: string, isPathEnough: boolean): string {
  const [path = "", query = ""] = hash.replace(/^#!?/, "").split("?");
  if (/^[\w-]+=/.test(path)) {
    return parametersOf(path, (key) =>
      isPathEnough ? ID_PARAMETER.test(key) : !IDLE_PARAMETER.test(key),
    );
  }
  const namesProduct = /(?:^|\/)(?:products?|items?|p)(?:\/.|[_-]?\d)/i.test(path);
  const isAnchor = !path.includes("/") && !query && ANCHOR.test(path);
  if (!namesProduct && (isPathEnough || isAnchor)) return "";
  return idOfRoute(path, query)[0];
}

/**
 * What an address says of its product, or "" if nothing. Where a part may or may not tell products
 * apart it is kept: two ids for one product lose some memory, but one id for two mixes reviews.
 *
 * @param pattern a shop's own, whose first group is the id
 */
export function idOfAddress(url: URL, pattern?: RegExp): string {
  const byRule = pattern?.exec(url.pathname)?.[1];
  if (byRule) return byRule;
  const [route, isPathEnough] = idOfRoute(url.pathname, url.search);
  // Under a path with a name of its own, a hash of plain words is a place in the page.
  const isAnchor = /^#[a-z_-]*$/i.test(url.hash) && /\w-\w/.test(url.pathname);
  const hash = isAnchor ? "" : idOfHash(url.hash, isPathEnough);
  return hash ? `${route}#${hash}` : route;
}

/** The head is never asked, since it can outlive its product on single-page navigation. */
export function productIdOf(url: URL | undefined, title: string, pattern?: RegExp): string {
  const id = url ? idOfAddress(url, pattern) : "";
  const namesNothing = !/[?#]/.test(id) && GENERIC.test(id.split("/").at(-1) ?? "");
  return namesNothing ? `${id}~${title}` : id;
}
