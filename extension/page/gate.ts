import { SHOP_RULES } from "./shop-rules.ts";

export const JSON_LD = 'script[type="application/ld+json" i]';

const MARKS = [...SHOP_RULES.map(({ title }) => title), '[itemtype*="schema.org/Product"]'].join();

/** A cheap check that runs on every page. The readers have the last word. */
export function mayBeProductPage(document: Document): boolean {
  if (document.querySelector(MARKS)) return true;
  return Array.from(document.querySelectorAll(JSON_LD)).some((script) =>
    script.textContent.includes("Product"),
  );
}
