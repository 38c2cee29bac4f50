import { boxesIn, closest, contains, labelOf, runsIn } from "./boxes.ts";
import { Cue } from "./cues.ts";
import { Hint } from "./hints.ts";
import { wordsOf } from "./names.ts";
import type { Box } from "./outline.ts";
import type { Page } from "./reading.ts";
import { PRODUCT_ADDRESS, REVIEWS_ADDRESS } from "./shop-words.ts";
import { compareAddress, isOwnName } from "./subject.ts";

const NAMES_PRODUCT =
  /^(?:review(?:ed)? (?:for|of|on product):?|(?:purchased|reviewed) (?:item|product):?|(?:item|product)(?: reviewed| purchased)?:)\s*(.*)$/i;

/** Whether a card names or links to a product that is not the page's. */
function isOfAnotherProduct(page: Page, card: Box, body: Box): boolean {
  const { subject } = page;
  const isOther = (name: string): boolean => wordsOf(name).length > 1 && !isOwnName(subject, name);
  const isOutsideBody = (box: Box): boolean => body === card || !contains(body, box);
  const linksAway = boxesIn(page, card).some((box) => {
    if (box.tag !== "a" || !isOutsideBody(box) || contains(box, body) || !(box.cues & Cue.prose))
      return false;
    const address = box.element.getAttribute("href") ?? "";
    if (!PRODUCT_ADDRESS.test(address) || REVIEWS_ADDRESS.test(address)) return false;
    return compareAddress(subject, address) !== "same" && isOther(labelOf(page, box));
  });
  const runs = runsIn(page, card).filter(({ box }) => isOutsideBody(box));
  return (
    linksAway ||
    runs.some(({ text }, at) => {
      const name = NAMES_PRODUCT.exec(text)?.[1];
      return name !== undefined && isOther(name || (runs[at + 1]?.text ?? ""));
    })
  );
}

/** A review form's preview repeats what the user is typing. Some shops wrap a whole page in a form. */
function isDraft(page: Page, card: Box): boolean {
  const form = closest(card, (box) => box.tag === "form");
  if (!form || (page.subject.heading && contains(form, page.subject.heading))) return false;
  // Some put their reviews in the form too, above its "Write a review".
  const after = boxesIn(page, { ...form, index: card.end });
  const field = after.findIndex(({ tag }) => tag === "textarea");
  if (field < 0) return boxesIn(page, form).some(({ tag }) => tag === "textarea");
  return !after.slice(0, field).some(({ cues, hints }) => cues & Cue.total && hints & Hint.heading);
}

/** Whether what looks like a review is a testimonial, a summary, a draft or another product's. */
export function isKeptOut(page: Page, card: Box, body: Box): boolean {
  if ((page.sections[body.from] ?? 0) & (Hint.notReview | Hint.otherProducts)) return true;
  if (card.cues & Cue.generated && !(card.cues & Cue.verified)) return true;
  return isDraft(page, card) || isOfAnotherProduct(page, card, body);
}
