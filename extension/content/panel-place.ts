import type { Reading } from "../page/reading.ts";
import { isFromBuyer } from "../suggest/suggestion.ts";
import { Locator } from "./locate.ts";

export type Place = [InsertPosition, Element];

const SAMPLED_REVIEWS = 6;
/** A review as short as "Great" would be found anywhere. */
const MIN_SOUGHT_LENGTH = 20;
const MIN_WIDTH = 240;

/** The list of reviews: the smallest element that holds two of them, short of the whole page. */
function reviewList({ found }: Reading): Element | undefined {
  const locator = new Locator();
  const [first, ...others] = found
    .filter(isFromBuyer)
    .filter(({ element, text }) => element || text.length >= MIN_SOUGHT_LENGTH)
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
  if (parent.matches("ul, ol, dl, p") || parent.clientWidth < MIN_WIDTH) return false;
  if (!parent.checkVisibility({ visibilityProperty: true })) return false;
  const { display, flexDirection } = getComputedStyle(parent);
  if (display === "flex") return flexDirection === "column";
  return ["block", "flow-root", "inline-block", "table-cell"].includes(display);
}

/** The nearest place before or after `element` where the panel has a line of its own. */
function beside(position: "beforebegin" | "afterend", element: Element): Place {
  let neighbour = element;
  while (neighbour.parentElement && neighbour.parentElement !== document.body) {
    if (stacksChildren(neighbour.parentElement)) break;
    neighbour = neighbour.parentElement;
  }
  return [position, neighbour];
}

/** Unset while the page displays none of its reviews. */
export function placeAboveReviews(reading: Reading): Place | undefined {
  const reviews = reading.panelPlace ?? reviewList(reading);
  return reviews && beside("beforebegin", reviews);
}

export function placeAfterContent(): Place {
  const last = document.querySelector("main > :last-child");
  return last ? beside("afterend", last) : ["beforeend", document.body];
}
