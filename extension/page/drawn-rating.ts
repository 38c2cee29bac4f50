import { boxesIn, labelOf } from "./boxes.ts";
import { Hint } from "./hints.ts";
import type { Box, Outline } from "./outline.ts";

/** One star as text: a glyph, or the name that an icon font draws as one. */
export const STAR_TEXT = /^(?:[★⭐☆✩]\uFE0F?|star(?:_[a-z]+)?)$/u;
const ICON_TAG = /^(?:svg|i|span|div|li|img|use)$|-icon$/;
const EMPTY =
  /empty|outline|inactive|unfilled|blank|gr[ae]y|[☆✩]|(?:-o|off|_border|\bfar)(?![\w-])/i;
const FULL = /full|fill|active|rated|checked|solid|yellow|amber|gold|(?:-on|fa-star)(?![\w-])/i;
const NUMBER_IN_NAME = /(?:stars?|rating|rated)[_-]{0,2}([1-5])(?:[_-]?([05]))?(?![\w-])/i;
const NUMBER_WORDS = ["one", "two", "three", "four", "five"];
const WORD_IN_NAME = /(?<=(?:stars?|rating)[ _-])(?:one|two|three|four|five)(?![\w-])/i;
const FILL = /(?:^|[;\s])width: ?(\d+(?:\.\d+)?)%|--(?:rating|score|stars|star-fill): ?([\d.]+)/;
const PARTLY_FILLED = /(?:^|[;\s])width: ?[2468]0%|--(?:rating|score|stars|star-fill):/;
const LOOK_ATTRIBUTES = [
  "class",
  "fill",
  "src",
  "href",
  "xlink:href",
  "style",
  "color",
  "data-icon",
];
const MAX_ICON_SIZE = 8;

/** Stars as they are drawn. `look` is the same for all that are drawn full in the same way. */
interface Drawing {
  look: string;
  rating: number;
  /** False where it may as well be a backdrop that a style sheet fills, a lone icon or any bar. */
  isSure: boolean;
}

function isIcon({ runs }: Outline, box: Box): boolean {
  if (!(box.hints & Hint.rating || ICON_TAG.test(box.tag)) || box.end - box.index > MAX_ICON_SIZE)
    return false;
  return (
    box.length === 0 || (box.to - box.from === 1 && STAR_TEXT.test(runs[box.from]?.text ?? ""))
  );
}

/** The first icons in a box that stand side by side: five, or fewer that are named stars. */
function iconsIn(outline: Outline, box: Box): Box[] {
  let row: Box[] = [];
  const { boxes } = outline;
  for (let child = boxes[box.index + 1]; child?.parent === box; child = boxes[child.end]) {
    const fits = isIcon(outline, child);
    if (fits && child.tag === row[0]?.tag) row.push(child);
    else if (row.length === 5) break;
    else row = fits ? [child] : [];
  }
  // Some shops draw only the stars that were given.
  const isShortRow =
    box.length === 0 &&
    row.length < 5 &&
    row[0]?.index === box.index + 1 &&
    row.at(-1)?.end === box.end &&
    row.every(({ tag, className }) => ICON_TAG.test(tag) && /star(?![st])/i.test(className));
  return row.length === 5 || isShortRow ? row : [];
}

/** Sprites and fills are named inside an `svg`, where the outline does not go. */
function lookOf(outline: Outline, icon: Box): string {
  const names = [icon.element, icon.element.firstElementChild].flatMap((element) =>
    LOOK_ATTRIBUTES.map((name) => element?.getAttribute(name) ?? ""),
  );
  return [...names, labelOf(outline, icon)].join(" ");
}

function rowIn(outline: Outline, box: Box): Drawing | undefined {
  const looks = iconsIn(outline, box).map((icon) => lookOf(outline, icon));
  const [look] = looks;
  if (!look || EMPTY.test(look)) return undefined;
  const rating = looks.filter((other) => other === look).length;
  if (rating === looks.length)
    return { look, rating, isSure: rating === 5 ? FULL.test(look) : rating > 1 };
  const isSplit = looks.lastIndexOf(look) === rating - 1 && new Set(looks).size <= 3;
  return looks.length === 5 && isSplit ? { look, rating, isSure: true } : undefined;
}

const styleOf = ({ element }: Box): string => element.getAttribute("style") ?? "";

function barOf(box: Box): Drawing | undefined {
  const isNamed = ((box.hints | (box.parent?.hints ?? 0)) & Hint.rating) !== 0;
  const [, percent, score] = FILL.exec(styleOf(box)) ?? [];
  const source = box.tag === "img" ? box.element.getAttribute("src") : "";
  const name = (isNamed ? box.className : "").replace(
    WORD_IN_NAME,
    (word) => `star${NUMBER_WORDS.indexOf(word.toLowerCase()) + 1}`,
  );
  const [, whole, half = 0] = NUMBER_IN_NAME.exec(`${name} ${source}`) ?? [];
  const rating = percent ? Number(percent) / 20 : Number(score ?? `${whole}.${half}`);
  if (!(rating > 0 && rating <= 5) || (percent && !isNamed && box.length > 0)) return undefined;
  const isSure = isNamed || !percent || PARTLY_FILLED.test(styleOf(box));
  return { look: `${box.tag} ${box.className}`, rating, isSure };
}

/** Whether a box is drawn as stars are, which is all there is to go by when nothing names them. */
export function mayDrawStars(outline: Outline, box: Box): boolean {
  if (box.end - box.index > 5) return iconsIn(outline, box).length === 5;
  return box.length === 0 && box.isLabelled && barOf(box)?.isSure === true;
}

/** What is in doubt in one review is settled by a neighbour that draws fewer stars the same way. */
export function drawnRating(outline: Outline, card: Box): number | undefined {
  const drawingsIn = (outer: Box): Drawing[] =>
    boxesIn(outline, outer).flatMap((box) => {
      const row = rowIn(outline, box);
      // Five alike stars may be cut short by their box's width, or filled by a style sheet.
      return (row && row.rating < 5 ? row : (barOf(box) ?? row)) ?? [];
    });
  const own = drawingsIn(card);
  const sure = own.find(({ isSure }) => isSure);
  if (sure || own.length === 0 || !card.parent) return sure?.rating;
  const known = drawingsIn(card.parent).filter(({ isSure }) => isSure);
  return own.find(({ look }) => known.some((other) => other.look === look))?.rating;
}
