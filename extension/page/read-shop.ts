import type { PassageKind } from "../text/passage.ts";
import { elementText } from "./element-text.ts";
import { type Found, firstNumber, type Reading } from "./reading.ts";
import type { ShopRule } from "./shop-rules.ts";

function firstMatch(root: ParentNode, selectors: string[]): Element | undefined {
  for (const selector of selectors) {
    const element = root.querySelector(selector);
    if (element) return element;
  }
  return undefined;
}

/** Reads a page by one shop's rule. Null if it is not one of that shop's product pages. */
export function readShop(document: Document, rule: ShopRule): Reading | null {
  const title = elementText(document.querySelector(rule.title));
  if (!title) return null;
  const all = (selector: string): Element[] => Array.from(document.querySelectorAll(selector));
  const read = (kind: PassageKind, element?: Element): Found => ({
    kind,
    text: elementText(element, rule.skip),
    element,
  });

  const reviews = all(rule.review).map((review) => ({
    ...read("review", firstMatch(review, rule.reviewBody)),
    rating: firstNumber(elementText(review.querySelector(rule.reviewRating))),
    date: elementText(review.querySelector(rule.reviewDate)).replace(/^.*\bon /, "") || undefined,
  }));
  const others = (["answer", "bullet", "description"] as const).flatMap((kind) =>
    all(rule[kind]).map((element) => read(kind, element)),
  );
  return {
    title,
    found: [...reviews, ...others],
    panelPlace: firstMatch(document, rule.panelPlace),
  };
}
