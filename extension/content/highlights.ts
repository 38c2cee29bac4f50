import type { Found } from "../page/reading.ts";
import type { Evidence } from "../suggest/suggestion.ts";
import { Locator } from "./locate.ts";

const NAME = "good-question";

const sheet = new CSSStyleSheet();
sheet.replaceSync(`::highlight(${NAME}) { background-color: #ffe27a; color: #1b1b1b; }`);

/**
 * Marks the quotations without changing the page's DOM, and unmarks any earlier ones.
 * Returns, for each, whether the page displays it.
 */
export function highlight(evidence: Evidence[], found: Found[], scrollTo?: number): boolean[] {
  const locator = new Locator();
  const ranges = evidence.map(({ passage, start, end }) =>
    locator.rangeOf(found[passage] as Found, start, end),
  );
  if (!document.adoptedStyleSheets.includes(sheet)) document.adoptedStyleSheets.push(sheet);
  CSS.highlights.set(NAME, new Highlight(...ranges.filter((range) => range !== undefined)));
  const target = scrollTo === undefined ? undefined : ranges[scrollTo];
  if (target) scrollToRange(target);
  return ranges.map((range) => Boolean(range?.getClientRects().length));
}

export function clearHighlights(): void {
  CSS.highlights.delete(NAME);
}

/** Centres the sentence in each box that clips it, such as a collapsed review, then in the window. */
function scrollToRange(range: Range): void {
  const middle = (box: Range | Element): number => {
    const { top, height } = box.getBoundingClientRect();
    return top + height / 2;
  };
  const holder = range.startContainer.parentElement;
  holder?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: "instant" });
  for (let box = holder; box && box !== document.documentElement; box = box.parentElement) {
    box.scrollBy({ top: middle(range) - middle(box), behavior: "instant" });
  }
  scrollBy({ top: middle(range) - innerHeight / 2, behavior: "instant" });
}
