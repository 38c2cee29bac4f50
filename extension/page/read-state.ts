import { dateIn } from "./dates.ts";
import { Hint, hintsOf } from "./hints.ts";
import { isJsonLd, scriptsOf } from "./json-ld.ts";
import { MAX_NODES, MAX_PASSAGES } from "./limits.ts";
import { firstNumber, outOfFive } from "./rating.ts";
import type { Page, Sighting } from "./reading.ts";
import { type Item, isItem, items, stringOf } from "./schema-item.ts";
import { jsonOfScripts } from "./script-json.ts";
import { describesSubject, type Subject } from "./subject.ts";

const BODY =
  "reviewText ReviewText review_text reviewBody body text comment comments content review description".split(
    " ",
  );
const RATING = "rating Rating ratingValue overallRating stars score".split(" ");
const DATE =
  "date reviewSubmissionTime submissionTime SubmissionTime submittedAt createdAt created_at datePublished".split(
    " ",
  );
const AUTHOR = "author authorName userNickname UserNickname nickname userName reviewer user".split(
  " ",
);
const NAME = "productName product_name productTitle product_title name title".split(" ");
const KEPT_OUT = Hint.reply | Hint.notReview | Hint.otherProducts | Hint.question;
const KEPT_OUT_KEY = /summary|draft|form$|recommend|(?:shop|store|seller|site)_?reviews/i;
const ASSIGNMENT = /^\s*(?:(?:var|let|const) )?[\w$.[\]"']{1,80}\s*=\s*(?=\{\s*")/;

/** Plain JSON, or a script that only assigns it: `window.__STATE__ = {…};`. */
function jsonIn(source: string): string {
  const start = /^\s*[{[]/.test(source) ? 0 : ASSIGNMENT.exec(source)?.[0].length;
  if (start === undefined || !/review/i.test(source)) return "";
  return source.slice(start).trim().replace(/;$/, "");
}

function hintsOfKey(key: string): number {
  if (KEPT_OUT_KEY.test(key)) return Hint.notReview;
  // By itself it is a server's, not a seller's.
  return key === "response" ? 0 : hintsOf(key);
}

function reviewIn(item: Item, list: unknown): Sighting | undefined {
  const rating = firstNumber(stringOf(item, ...RATING));
  const text = rating === undefined ? "" : stringOf(item, ...BODY);
  const author = stringOf(item, ...AUTHOR) || stringOf(items(item, ...AUTHOR)[0] ?? {}, "name");
  if (!text || "price" in item) return undefined;
  const date = dateIn(stringOf(item, ...DATE));
  return {
    kind: "review",
    text,
    rating: outOfFive(rating),
    date,
    author: author || undefined,
    list,
  };
}

/** Whether an object is, or holds, the page's product. Unset if it names no product. */
function isOwnProduct(subject: Subject, item: Item, key: string): boolean | undefined {
  const inner = item.product;
  const product = isItem(inner) && !Array.isArray(inner) ? inner : item;
  const isProduct =
    product !== item ||
    /product|item/i.test(key) ||
    ["sku", "price", "productName"].some((field) => field in item);
  const name = isProduct || "reviews" in item ? stringOf(product, ...NAME) : "";
  if (!name) return undefined;
  const isOwn = describesSubject(subject, name, [stringOf(product, "canonicalUrl", "url")]);
  // A widget's own title, such as "Customer reviews", is no product's name.
  return isOwn || (isProduct || !/review/i.test(name) ? false : undefined);
}

interface Step {
  item: Item;
  key: string;
  parent: unknown;
  isUnderReviews: boolean;
  isInList: boolean;
  isOwn: boolean;
}

function reviewsInState(subject: Subject, state: Item): Sighting[] {
  const [owned, unowned]: [Sighting[], Sighting[]] = [[], []];
  const knownHints = new Map<string, number>();
  const verdicts = new Set<boolean>();
  const steps: Step[] = [
    { item: state, key: "", parent: state, isUnderReviews: false, isInList: false, isOwn: false },
  ];
  // The loop takes in the steps that it adds.
  for (const { item, key, parent, isUnderReviews, isInList, isOwn } of steps) {
    const review = isUnderReviews ? reviewIn(item, parent) : undefined;
    if (review) {
      const name =
        stringOf(item, ...NAME.slice(0, 4)) || stringOf(items(item, "product")[0] ?? {}, ...NAME);
      if (!name || describesSubject(subject, name, []))
        (name || isOwn ? owned : unowned).push(review);
      if (owned.length + unowned.length >= MAX_PASSAGES) break;
      continue;
    }
    const verdict = isOwnProduct(subject, item, key);
    if (verdict !== undefined && !isInList) verdicts.add(verdict);
    if (verdict === false) continue;
    const isList = Array.isArray(item);
    for (const [name, value] of Object.entries(item)) {
      if (!isItem(value) || steps.length >= MAX_NODES) continue;
      const hints = isList ? 0 : (knownHints.get(name) ?? hintsOfKey(name));
      if (!isList) knownHints.set(name, hints);
      if (hints & KEPT_OUT) continue;
      steps.push({
        item: value,
        key: isList ? key : name,
        parent: item,
        isUnderReviews: isUnderReviews || (hints & Hint.review) !== 0,
        isInList: isInList || isList,
        isOwn: isOwn || verdict === true,
      });
    }
  }
  // State is written once, at the first load, so it must show that it is still this product's.
  return verdicts.has(true) && !verdicts.has(false) ? [...owned, ...unowned] : owned;
}

/** Reads reviews from the JSON that a framework embeds for its scripts. */
export function readState(page: Page): Sighting[] {
  if (!page.subject.name) return [];
  const scripts = scriptsOf(page).filter((script) => !isJsonLd(script));
  return jsonOfScripts(scripts, jsonIn)
    .filter(isItem)
    .flatMap((state) => reviewsInState(page.subject, state));
}
