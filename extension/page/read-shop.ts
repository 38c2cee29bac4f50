import { runsIn } from "./boxes.ts";
import { writtenText } from "./card-body.ts";
import type { Box } from "./outline.ts";
import { withoutLabel } from "./read-answers.ts";
import { type Card, cardOf } from "./read-cards.ts";
import { specOf } from "./read-listing.ts";
import type { Page, Sighting } from "./reading.ts";
import type { Selection } from "./selection.ts";
import type { ShopRule } from "./shop-rules.ts";

export interface ShopReading {
  cards: Card[];
  others: Sighting[];
  panelPlace?: Element;
}

/** Reads what one rule finds in a page. A rule with a title applies only where that is found. */
export function readShop(page: Page, selection: Selection, rule: ShopRule): ShopReading {
  if (rule.title && !selection.first([rule.title])) return { cards: [], others: [] };
  let skipped: Uint8Array | undefined;
  const textIn = (box: Box): string => {
    if (!skipped) {
      skipped = new Uint8Array(page.boxes.length);
      for (const { index, end } of selection.all(rule.skip)) skipped.fill(1, index, end);
    }
    return writtenText(runsIn(page, box).filter((run) => !skipped?.[run.box.index]));
  };

  const cards = selection.all(rule.review).flatMap((box) => {
    const body = selection.first(rule.reviewBody, box);
    const text = body && textIn(body);
    if (!text) return [];
    const card = cardOf(page, box, { text, box: body });
    if (rule.otherProduct) card.isKeptOut = selection.first([rule.otherProduct], box) !== undefined;
    return [card];
  });
  const prose = (["answer", "bullet", "description"] as const).flatMap((kind) =>
    selection.all(rule[kind]).map((box) => ({
      kind,
      text: kind === "answer" ? withoutLabel(textIn(box)) : textIn(box),
      element: box.element,
    })),
  );
  const specs = selection.all(rule.spec).flatMap((box) => specOf(page, box, true) ?? []);
  return {
    cards,
    others: [...prose, ...specs].filter(({ text }) => text),
    panelPlace: selection.first(rule.panelPlace)?.element,
  };
}
