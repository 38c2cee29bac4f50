import { boxesIn, childrenOf, labelOf, runsIn } from "./boxes.ts";
import { Hint } from "./hints.ts";
import type { Box, Outline } from "./outline.ts";

const NUMBER = String.raw`(\d{1,3}(?:[.,]\d{1,2})?)`;
const LEAD = String.raw`^(?:[\w ]{0,24}(?:rat(?:ed|ing)|score)(?: of| is| this \w+)?:? ?)?`;
const OUT_OF = new RegExp(
  String.raw`${LEAD}${NUMBER} ?(?:stars? )?(?:out of|of|/|von|sur|de|su) ?(5|10|100)(?:[.,]0)?(?: [\p{L} ]{1,16})?\.?$`,
  "iu",
);
const STARS = new RegExp(`${LEAD}${NUMBER}[ -]?(?:stars?|★)(?: rating)?(?: review)?\\.?$`, "i");
const RATED = new RegExp(`^(?:rated|rating):? ${NUMBER}$`, "i");
const GLYPHS = /^(?:[★⭐☆✩]\uFE0F? ?){1,5}$/u;
const BARE = /^[1-5](?:[.,]\d)?$/;
const EMPTY_ICON = /empty|outline|inactive|unfilled|blank|gr[ae]y|(?:-o|off|\bfar)(?![\w-])/i;
const FULL_ICON = /full|fill|active|rated|checked|solid|(?:-on|fa-star)(?![\w-])/i;
const NUMBER_IN_CLASS = /(?:stars?|rating|rated)[_-]{0,2}([1-5])(?:[_-]?([05]))?(?![\w-])/i;
const FILL_IN_STYLE = /(?:^|[;\s])width: ?(\d+(?:\.\d+)?)%|--(?:rating|score): ?([\d.]+)/;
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
  return value ? outOfFive(firstNumber(value), Number(best ?? 5)) : undefined;
}

/** A rating that an element states in an attribute. */
export function labelledRating({ element, isLabelled }: Box): number | undefined {
  if (!isLabelled) return undefined;
  for (const name of ["aria-label", "title", "alt"]) {
    const label = element.getAttribute(name);
    const rating = label && /\d/.test(label) ? ratingIn(label.trim()) : undefined;
    if (rating) return rating;
  }
  return undefined;
}

/** Five textless siblings of one tag, which is how stars look when nothing names them. */
export function iconRow(outline: Outline, box: Box): Box[] | undefined {
  const size = box.end - box.index;
  if (box.length > 0 || size < 6 || size > 21) return undefined;
  const icons = childrenOf(outline, box);
  const isRow = icons.length === 5 && icons.every(({ tag }) => tag === icons[0]?.tag);
  return isRow && /^(?:svg|i|span|img|use)$/.test(icons[0]?.tag ?? "") ? icons : undefined;
}

function filledIcons(outline: Outline, box: Box): number | undefined {
  const looks = iconRow(outline, box)?.map(({ className, element }) =>
    [className, element.getAttribute("fill"), element.getAttribute("src")].join(" "),
  );
  const [first] = looks ?? [];
  if (!looks || !first || EMPTY_ICON.test(first)) return undefined;
  const filled = looks.filter((look) => look === first).length;
  // Five alike may be a backdrop that a style sheet fills.
  if (filled === 5) return FULL_ICON.test(first) ? 5 : undefined;
  const isSplit = looks.lastIndexOf(first) === filled - 1 && new Set(looks).size <= 3;
  return isSplit ? filled : undefined;
}

function drawnRating(box: Box): number | undefined {
  if (!((box.hints | (box.parent?.hints ?? 0)) & Hint.rating)) return undefined;
  const [, percent, score] = FILL_IN_STYLE.exec(box.element.getAttribute("style") ?? "") ?? [];
  if (percent) return outOfFive(Number(percent), 100);
  if (score) return outOfFive(Number(score));
  const [, whole, half] = NUMBER_IN_CLASS.exec(box.className) ?? [];
  return whole ? outOfFive(Number(`${whole}.${half ?? 0}`)) : undefined;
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

function dataRating({ element, isLabelled }: Box): number | undefined {
  if (!isLabelled) return undefined;
  const value = element.getAttribute("data-rating") ?? element.getAttribute("data-score");
  return outOfFive(firstNumber(value ?? ""));
}

/** A review's rating, by the surest means that it offers. The overall one precedes any others. */
export function ratingOf(outline: Outline, card: Box): number | undefined {
  const boxes = boxesIn(outline, card);
  const means: ((box: Box) => number | undefined)[] = [
    (box) => statedRating(outline, box),
    dataRating,
    (box) => filledIcons(outline, box) ?? drawnRating(box),
    (box) => (box.length <= 10 ? ratingIn(labelOf(outline, box)) : undefined),
  ];
  for (const read of means) {
    for (const box of boxes) {
      const rating = read(box);
      if (rating) return rating;
    }
  }
  // Further down, a lone digit is a count of votes.
  const opening = runsIn(outline, card)[0]?.text ?? "";
  return BARE.test(opening) ? outOfFive(firstNumber(opening)) : undefined;
}
