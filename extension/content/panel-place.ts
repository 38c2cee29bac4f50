import type { Reading } from "../page/reading.ts";
import { isFromBuyer } from "../suggest/suggestion.ts";
import { Locator } from "./locate.ts";

export type Place = [InsertPosition, Element];

const SAMPLED_REVIEWS = 6;

/** The list of reviews: the smallest element that holds two of them, short of the whole page. */
function reviewList({ found }: Reading): Element | undefined {
  const locator = new Locator();
  const [first, ...others] = found
    .filter(isFromBuyer)
    .slice(0, SAMPLED_REVIEWS)
    .flatMap((passage) => locator.elementOf(passage) ?? []);
  if (!first) return undefined;
  let list = first.closest("li, article, [itemtype$='/Review']") ?? first;
  while (others.length > 0 && !others.some((other) => list.contains(other))) {
    const parent = list.parentElement;
    if (!parent || parent === document.body || parent.querySelector("h1")) break;
    list = parent;
  }
  return list;
}

/** Whether a new child of `parent` would be displayed on a line of its own. */
function stacksChildren(parent: Element): boolean {
  if (parent.matches("ul, ol, dl, p") || !parent.checkVisibility()) return false;
  const { display, flexDirection } = getComputedStyle(parent);
  if (display === "flex") return flexDirection === "column";
  return ["block", "flow-root", "inline-block", "table-cell"].includes(display);
}

/** Just above the reviews, or after the content where the page does not display them. */
export function panelPlace(reading: Reading): Place | undefined {
  let next = reading.panelPlace ?? reviewList(reading);
  if (!next) {
    if (!reading.found.some(isFromBuyer)) return undefined;
    return ["beforeend", document.querySelector("main") ?? document.body];
  }
  while (next.parentElement && next.parentElement !== document.body) {
    if (stacksChildren(next.parentElement)) break;
    next = next.parentElement;
  }
  return ["beforebegin", next];
}
