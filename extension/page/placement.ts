import { groupBy } from "../text/group-by.ts";
import { closest, contains } from "./boxes.ts";
import { Hint } from "./hints.ts";
import type { Box } from "./outline.ts";
import type { Found, Page } from "./reading.ts";

const OPENING_LENGTH = 30;
/** A text as short as "Great" would be found anywhere. */
const MIN_SOUGHT_LENGTH = 15;

/** Gives an element to passages that came from JSON and stand in the page too. */
export function findElements(page: Page, found: Found[]): void {
  const openingOf = (text: string): string => text.slice(0, OPENING_LENGTH).split("\n")[0] ?? "";
  const unplaced = groupBy(
    found.filter(({ element, text }) => !element && openingOf(text).length >= MIN_SOUGHT_LENGTH),
    ({ text }) => openingOf(text),
  );
  if (unplaced.size === 0) return;
  for (const { text, box, inside } of page.runs) {
    if (text.length < MIN_SOUGHT_LENGTH || inside & Hint.button) continue;
    const passage = unplaced
      .get(text.slice(0, OPENING_LENGTH))
      ?.find(
        (sought) => !sought.element && sought.text.startsWith(text.replace(/\s*(?:…|\.\.\.)$/, "")),
      );
    if (!passage) continue;
    const holder = closest(box, ({ length }) => length >= 0.8 * passage.text.length);
    passage.element = (holder && holder.length < 2 * passage.text.length ? holder : box).element;
  }
}

/** The main list of reviews: the longest that is not in a dialog. */
export function reviewList(page: Page, cards: Box[]): Element | undefined {
  const isInDialog = (box: Box): boolean =>
    closest(
      box,
      ({ tag, element }) => tag === "dialog" || element.getAttribute("role") === "dialog",
    ) !== undefined;
  const [longest] = [...groupBy(cards, ({ parent }) => parent).values()]
    .map((list) => ({ first: list[0] as Box, size: isInDialog(list[0] as Box) ? 0 : list.length }))
    .sort((one, other) => other.size - one.size);
  const list = longest?.first.parent;
  if (!longest || !list) return undefined;
  // Cards may stand directly in the page's main column, or after their section's heading.
  const { heading } = page.subject;
  const hasMore = list.from < longest.first.from || (heading && contains(list, heading));
  const isTable = /^(?:tbody|table)$/.test(list.tag);
  if (isTable) return closest(list, ({ tag }) => tag === "table")?.element;
  return (hasMore || list.tag === "body" ? longest.first : list).element;
}
