import { isElement, isSealed, isText } from "./element-text.ts";
import { SHOP_RULES } from "./shop-rules.ts";
import {
  ADD_TO_CART,
  BUY,
  buttonLabel,
  JSON_LD,
  MAX_BUTTON_LENGTH,
  PRODUCT_ADDRESS,
  PRODUCT_META,
} from "./shop-words.ts";

/** Asked for one by one, since a lone id is found without a search. */
const MARKS = [
  ...SHOP_RULES.flatMap(({ title }) => title?.split(", ") ?? []),
  '[itemtype*="schema.org/Product"]',
];
const MAX_NODES = 700;
const MAX_BUTTONS = 120;
const PRODUCT_REVIEWS = /\/product-?reviews\/|\/reviews?\/.*\d{4}|\/[^/]+\/reviews\/?(?:[?#]|$)/i;

function isBuyLabel(text: string | null): boolean {
  const label =
    text && text.length < 10 * MAX_BUTTON_LENGTH ? text.trim().replace(/\s+/g, " ") : "";
  return label !== "" && (ADD_TO_CART.test(label) || BUY.test(label));
}

/** Looks through what follows `start`, since a buy button may be any element with any class. */
function isBuyLabelAfter(start: Node): boolean {
  const waiting: Node[] = [];
  let node: Node | null | undefined = start;
  let outer: Node | null = start.parentNode;
  for (let visits = 0; visits < MAX_NODES; visits++) {
    node ??= waiting.pop();
    if (!node) {
      if (!outer) return false;
      [node, outer] = [outer.nextSibling, outer.parentNode];
      continue;
    }
    if (isText(node) && isBuyLabel(node.data)) return true;
    const next: Node | null = node.nextSibling;
    if (isElement(node) && !isSealed(node)) {
      if (next) waiting.push(next);
      if (node.shadowRoot?.firstChild) waiting.push(node.shadowRoot.firstChild);
      node = node.firstChild;
    } else node = next;
  }
  return false;
}

function someOf(elements: ArrayLike<Element>, test: (element: Element) => boolean): boolean {
  for (let at = 0; at < MAX_BUTTONS; at++) {
    const element = elements[at];
    if (!element) break;
    if (test(element)) return true;
  }
  return false;
}

/** A cheap check that runs on every page, the cheapest signs first. The reader has the last word. */
export function mayBeProductPage(document: Document, url: string = document.URL ?? ""): boolean {
  if (PRODUCT_ADDRESS.test(url) || PRODUCT_REVIEWS.test(url)) return true;
  if ((document.querySelector("head") ?? document).querySelector(PRODUCT_META)) return true;
  if (
    someOf(document.querySelectorAll(JSON_LD), (script) => script.textContent.includes("Product"))
  )
    return true;
  if (MARKS.some((mark) => document.querySelector(mark))) return true;
  const start = document.querySelector("h1") ?? document.querySelector("main, body");
  return (
    (start !== null && isBuyLabelAfter(start)) ||
    someOf(
      document.querySelectorAll(
        "button, input[type=submit], input[type=button], input[type=image]",
      ),
      (button) => isBuyLabel(button.textContent.trim() || buttonLabel(button)),
    )
  );
}
