import { boxesIn, labelOf, runsIn } from "./boxes.ts";
import { drawnRating } from "./drawn-rating.ts";
import { Hint } from "./hints.ts";
import type { Box, Outline } from "./outline.ts";

const NUMBER = String.raw`(\d{1,3}(?:[.,]\d{1,2})?)`;
const LEAD = String.raw`^(?:[\w ]{0,24}(?:rat(?:ed|ing)|score)(?: of| is| this \w+)?:? ?)?`;
const OUT_OF = new RegExp(
  String.raw`${LEAD}${NUMBER} ?(?:stars? )?(?:out of|of|/|von|sur|de|su) ?(5|five|10|100)(?:[.,]0)?(?: [\p{L} ]{1,16})?\.?$`,
  "iu",
);
const STARS = new RegExp(`${LEAD}${NUMBER}[ -]?(?:stars?|★)(?: rating)?(?: review)?\\.?$`, "i");
const RATED = new RegExp(`^(?:rated|rating):? ${NUMBER}$`, "i");
const GLYPHS = /^(?:[★⭐☆✩]\uFE0F? ?){1,5}$/u;
const BARE = /^[1-5](?:[.,]\d)?$/;
/** Stars that share their text with a title or a name. */
export const LEADING_GLYPHS = /^[★⭐][★⭐☆✩]{4}/u;
const MAX_RATING_LENGTH = 60;

export const isBareRating = (text: string): boolean => BARE.test(text);

/** The first number in a text such as "4,5 von 5". */
export function firstNumber(text: string): number | undefined {
  const digits = /\d+(?:[.,]\d+)?/.exec(text)?.[0];
  return digits === undefined ? undefined : Number(digits.replace(",", "."));
}

export function outOfFive(value: number | undefined, best = 5): number | undefined {
  return value !== undefined && value > 0 && value <= best ? (5 * value) / best : undefined;
}

/** The rating, if a text is one and nothing more: "4 out of 5 stars", "★★★★☆". */
export function ratingIn(text: string): number | undefined {
  if (text.length > MAX_RATING_LENGTH) return undefined;
  if (GLYPHS.test(text)) return outOfFive(text.match(/[★⭐]/gu)?.length);
  const [, value, best] = OUT_OF.exec(text) ?? STARS.exec(text) ?? RATED.exec(text) ?? [];
  return value ? outOfFive(firstNumber(value), Number(best) || 5) : undefined;
}

/** A rating that an element states in an attribute. */
export function labelledRating({ element, isLabelled }: Box): number | undefined {
  if (!isLabelled) return undefined;
  for (const name of ["aria-label", "title", "alt"]) {
    const label = element.getAttribute(name);
    const rating = label && /\d/.test(label) ? ratingIn(label.trim()) : undefined;
    if (rating) return rating;
  }
  return outOfFive(firstNumber(element.getAttribute("data-rating") ?? ""));
}

function statedRating(outline: Outline, box: Box): number | undefined {
  const stated = labelledRating(box);
  if (stated || box.length === 0 || box.length > MAX_RATING_LENGTH) return stated;
  const label = labelOf(outline, box);
  // Glyphs are often a backdrop too, so words elsewhere in the review come first.
  if (GLYPHS.test(label)) return undefined;
  return (
    ratingIn(label) ??
    (box.hints & Hint.rating && BARE.test(label) ? firstNumber(label) : undefined)
  );
}

/** A custom element takes its rating as `value`. That of a form field is never read. */
function dataRating({ element, isLabelled, tag, hints }: Box): number | undefined {
  const names = isLabelled ? ["data-score"] : [];
  if (hints & Hint.rating && tag.includes("-")) names.push("rating", "score", "value");
  const value = names.map((name) => element.getAttribute(name)).find(Boolean);
  return outOfFive(firstNumber(value ?? ""));
}

function glyphRating(outline: Outline, box: Box): number | undefined {
  const label = box.length <= 10 || box.hasOwnText ? labelOf(outline, box) : "";
  return ratingIn(LEADING_GLYPHS.exec(label)?.[0] ?? label);
}

/** A review's rating, by the surest means that it offers. The overall one precedes any others. */
export function ratingOf(outline: Outline, card: Box): number | undefined {
  const boxes = boxesIn(outline, card);
  const firstOf = (read: (box: Box) => number | undefined): number | undefined => {
    const box = boxes.find(read);
    return box && read(box);
  };
  const rating =
    firstOf((box) => statedRating(outline, box) ?? dataRating(box)) ??
    drawnRating(outline, card) ??
    firstOf((box) => glyphRating(outline, box));
  if (rating) return rating;
  // Further down, a lone digit is a count of votes.
  const opening = runsIn(outline, card)[0]?.text ?? "";
  return BARE.test(opening) ? outOfFive(firstNumber(opening)) : undefined;
}
