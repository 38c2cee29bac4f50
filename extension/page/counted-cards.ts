import { groupBy } from "../text/group-by.ts";
import { shapeOf } from "./boxes.ts";
import { Hint } from "./hints.ts";
import type { Box } from "./outline.ts";
import type { Page } from "./reading.ts";

const COUNT = /^(?:\w+ )?reviews? ?\((\d\d?)\)$|^(\d\d?) (?:\w+ )?reviews?(?: for .*)?$/i;

/**
 * Reviews with too few signs to be known by, where the page says how many there are and just so
 * many siblings have any sign. The innermost such siblings come last, and are taken.
 */
export function countedCards(page: Page, hasSign: (box: Box) => boolean): Box[] {
  const isInReviews = (at: number): boolean => ((page.sections[at] ?? 0) & Hint.review) !== 0;
  const titleAt = page.runs.findLastIndex(({ text }, at) => isInReviews(at) && COUNT.test(text));
  const [, after, before] = COUNT.exec(page.runs[titleAt]?.text ?? "") ?? [];
  const count = Number(after ?? before);
  if (!count) return [];
  const boxes = page.boxes.filter(
    (box) => box.from > titleAt && isInReviews(box.from) && hasSign(box),
  );
  const groups = groupBy(boxes, (box) => `${box.parent?.index} ${shapeOf(box)}`);
  return [...groups.values()].findLast(({ length }) => length === count) ?? [];
}
