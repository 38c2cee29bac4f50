import { childrenOf, runsIn, textOf } from "./boxes.ts";
import { writtenText } from "./card-body.ts";
import { Cue } from "./cues.ts";
import { Hint } from "./hints.ts";
import type { Box } from "./outline.ts";
import type { Page, Sighting } from "./reading.ts";

const NOT_LISTING =
  Hint.review | Hint.question | Hint.notReview | Hint.otherProducts | Hint.furniture;
const SELLING = Cue.price | Cue.addToCart | Cue.buy | Cue.rating | Cue.generated;
const MAX_NAME_LENGTH = 50;
const MAX_VALUE_LENGTH = 250;
const MAX_PAIR_LENGTH = 30;
const MAX_BULLET_LENGTH = 700;
const MIN_PARAGRAPH_LENGTH = 50;
/** A plain list this many runs below the title needs no heading to be the product's. */
const NEAR_TITLE = 60;
const DIRECTION_MARKS = /[\u200e\u200f]/g;

export function specText(name: string, value: string): string {
  const [plainName, plainValue] = [name, value].map((text) =>
    text.replace(DIRECTION_MARKS, "").replace(/\s+/g, " ").trim(),
  ) as [string, string];
  const fits = plainName.length <= MAX_NAME_LENGTH && plainValue.length <= MAX_VALUE_LENGTH;
  if (!fits || !/\p{L}/u.test(plainName) || !/[\p{L}\p{N}✓✔]/u.test(plainValue)) return "";
  return `${plainName.replace(/ ?:$/, "")}: ${plainValue}`;
}

/** A row of a table or a description list, or in a section of specs any box of two parts. */
export function specOf(page: Page, box: Box, isInSpecs: boolean): Sighting | undefined {
  if (box.length > MAX_NAME_LENGTH + MAX_VALUE_LENGTH) return undefined;
  let cells: Box[] = [];
  if (box.tag === "dt") {
    const value = page.boxes[box.end];
    if (value?.tag === "dd") cells = [box, value];
  } else if (box.tag === "tr" || (isInSpecs && !box.hasOwnText && box.to - box.from === 2)) {
    cells = childrenOf(page, box).filter(({ length }) => length > 0);
  }
  const [name, value, third] = cells;
  if (!name || !value || third || value.tag === "th" || (name.hints | value.hints) & Hint.heading)
    return undefined;
  if (box.tag !== "tr" && box.tag !== "dt" && name.tag === "li") return undefined;
  const text = specText(textOf(page, name), textOf(page, value));
  const element = box.tag === "dt" ? box.parent?.element : box.element;
  return text ? { kind: "spec", text, element } : undefined;
}

function isMostlyProse(page: Page, box: Box): boolean {
  const plain = runsIn(page, box).filter(({ inside }) => !(inside & (Hint.link | Hint.button)));
  return plain.reduce((sum, { text }) => sum + text.length, 0) > box.length / 2;
}

function passageOf(page: Page, box: Box, section: number): Sighting | undefined {
  const spec = section ? specOf(page, box, (section & Hint.specs) !== 0) : undefined;
  if (spec) return spec;
  const isBullet = box.tag === "li" && box.length <= MAX_BULLET_LENGTH && box.to - box.from <= 6;
  const isParagraph =
    section & Hint.description &&
    box.length >= MIN_PARAGRAPH_LENGTH &&
    (box.tag === "p" || box.hasOwnText);
  if (!(isBullet || isParagraph) || box.hints & Hint.heading || !isMostlyProse(page, box))
    return undefined;
  const inner = page.boxes.slice(box.index + 1, Math.min(box.end, box.index + 200));
  if (inner.some(({ tag }) => /^(?:li|tr|input|label)$/.test(tag))) return undefined;
  const text = writtenText(runsIn(page, box));
  if (!isBullet) return { kind: "description", text, element: box.element };
  // Out of any section, a word or two is a size, a colour or a tab.
  if (text.split(" ").length < (section ? 1 : 3) || !(box.cues & Cue.prose)) return undefined;
  const [name = "", value = "", third] = text.split("\n");
  const isPair = value !== "" && !third && Math.max(name.length, value.length) <= MAX_PAIR_LENGTH;
  if (isPair) return { kind: "spec", text: specText(name, value), element: box.element };
  const isSpec = section & Hint.specs && /^[^:]{2,40}: ./.test(text);
  return { kind: isSpec ? "spec" : "bullet", text, element: box.element };
}

/** Reads the seller's bullets, description and spec rows, on any shop. */
export function readListing(page: Page, limit: number): Sighting[] {
  const found: Sighting[] = [];
  const titleEnd = page.subject.heading?.to ?? 0;
  for (let at = 0; at < page.boxes.length && found.length < limit; at++) {
    const box = page.boxes[at] as Box;
    const hints = page.sections[box.from] ?? 0;
    if (box.length === 0 || box.cues & SELLING || hints & NOT_LISTING) continue;
    const section = hints & (Hint.description | Hint.specs);
    const isNearTitle = box.from >= titleEnd && box.from < titleEnd + NEAR_TITLE;
    if (!section && !(isNearTitle && box.tag === "li")) continue;
    const passage = passageOf(page, box, section);
    if (!passage) continue;
    found.push(passage);
    at = box.end - 1;
  }
  return found;
}
