import type { Quote } from "../view.ts";
import type { Ledger } from "./ledger.ts";
import { Locator } from "./locate.ts";

const NAME = "good-question";

const sheet = new CSSStyleSheet();
sheet.replaceSync(`::highlight(${NAME}) { background-color: #ffe27a; color: #1b1b1b; }`);

/** Where each quotation stands in the page, if it does. */
export function rangesOf(quotes: readonly Quote[], ledger: Ledger): (Range | undefined)[] {
  const locator = new Locator();
  return quotes.map((quote) => {
    const passage = ledger.passageHere(quote);
    return passage && locator.rangeOf(passage, quote.start, quote.end);
  });
}

/** Marks the ranges without changing the page's DOM, and unmarks any earlier ones. */
export function highlight(ranges: readonly (Range | undefined)[]): void {
  const found = ranges.filter((range) => range !== undefined);
  for (const { startContainer } of found) {
    const { adoptedStyleSheets } = startContainer.getRootNode() as Document | ShadowRoot;
    if (!adoptedStyleSheets.includes(sheet)) adoptedStyleSheets.push(sheet);
  }
  if (found.length > 0) CSS.highlights.set(NAME, new Highlight(...found));
  else CSS.highlights.delete(NAME);
}

/** Centres the sentence in each box that clips it, such as a collapsed review, then in the window. */
export function scrollToRange(range: Range): void {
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
