import { labelOf } from "./boxes.ts";
import { dateIn } from "./dates.ts";
import { mayDrawStars, STAR_TEXT } from "./drawn-rating.ts";
import { Hint } from "./hints.ts";
import type { Box, Outline, Run } from "./outline.ts";
import { isBareRating, LEADING_GLYPHS, labelledRating, ratingIn } from "./rating.ts";
import { ADD_TO_CART, BUY, buttonLabel, MAX_BUTTON_LENGTH, PRICE } from "./shop-words.ts";

/** What a piece of a page is, to judge by words that all shops use. Each is one bit. */
export const Cue = {
  rating: 1 << 0,
  /** A lone digit, a row of five icons or a partly filled bar. */
  maybeRating: 1 << 1,
  date: 1 << 2,
  author: 1 << 3,
  verified: 1 << 4,
  helpful: 1 << 5,
  variant: 1 << 6,
  /** "Read more" and the like. */
  control: 1 << 7,
  /** Other words of the shop's that stand in a review. */
  notice: 1 << 8,
  /** Opens a seller's reply. */
  reply: 1 << 9,
  answer: 1 << 10,
  question: 1 << 11,
  generated: 1 << 12,
  /** Speaks of all the reviews: "Based on 12 reviews". */
  total: 1 << 13,
  price: 1 << 14,
  addToCart: 1 << 15,
  buy: 1 << 16,
  /** Only boxes have these. */
  prose: 1 << 17,
  link: 1 << 18,
  image: 1 << 19,
  /** The `maybeRating` is icons or a bar, which unlike a digit cannot be a count of votes. */
  drawn: 1 << 20,
} as const;

const MAX_CUE_LENGTH = 110;
const MAX_FIELD_LENGTH = 50;
const SELLER = "(?:seller|store|shop|owner|merchant|brand|manufacturer|vendor|company|team|our)";

const PHRASES: [number, string][] = [
  [
    Cue.verified,
    String.raw`(?:verified|certified|confirmed)(?: \w+)?(?: (?:buyer|purchaser?|owner|customer|reviewer|review|order))?$`,
  ],
  [
    Cue.helpful,
    String.raw`(?:was|is|did you find) this(?: review)? (?:helpful|useful)|(?:not |un)?(?:helpful|useful)\W*\d*\W*$|.{0,32}found (?:this|it)(?: review)? (?:helpful|useful)`,
  ],
  [
    Cue.control,
    String.raw`[.…(\[+ ]*(?:(?:read|see|show|view) (?:more|less|all|(?:the )?full \w+|original)|more|less|continue reading|expand|collapse)[.…)\]›» ]*$|(?:…|\.\.\.)$`,
  ],
  [
    Cue.notice,
    String.raw`(?:report|flag)(?: (?:abuse|review|this \w+|as \w+|inappropriate.*))?$|(?:share|reply|permalink|comments?|yes|no)\W*\d*\W*$|translate\b.{0,24}$|(?:(?:yes|no), )?(?:i )?(?:would |do )?(?:not )?recommends? this (?:product|to a friend)\.?$|(?:review )?originally posted|\[?this review (?:was collected|is from)|thanks? (?:you )?for (?:your|the)(?: \w+)? feedback\.?$|incentivi[sz]ed|[\w ]{1,24}: [1-5](?:\.\d)? ?(?:out of|/) ?5$|.{0,16}(?:did not|didn't) (?:leave|write) a(?:ny)? (?:comment|review)`,
  ],
  [
    Cue.reply,
    String.raw`(?:an? )?(?:response|reply|message) (?:from|by) .{1,50}$|${SELLER}(?:['’]s)? (?:response|reply)\b.{0,40}$|(?:store|shop) owner:?$|.{0,40}\b(?:replied|responded)(?: on .{4,24})?:?$|(?:response|reply):$`,
  ],
  [Cue.answer, String.raw`(?:a[:.]|(?:best )?answer:?)$|answered\b.{0,60}$|(?:was|is) this answer`],
  [Cue.question, String.raw`(?:q[:.]|question:?)$|asked\b.{0,60}$|answer this question`],
  [
    Cue.generated,
    String.raw`.{0,40}\b(?:ai[- ]generated|(?:generated|summari[sz]ed|powered) (?:by|with|using) ai|generated from .{0,20}reviews)|(?:ai )?(?:reviews? summary|summary of reviews)$|ai (?:summary|answer|assistant)|answered by (?:an? |our )?ai\b|customers say$`,
  ],
  [
    Cue.total,
    String.raw`based on [\d,.]+|write a (?:\w+ )?review|[\d,.]+ (?:global |customer )ratings|sort by\b`,
  ],
  [
    Cue.variant,
    `(?:colou?r|size|style|variant|flavou?r|pattern|scent|capacity)(?: name| ordered| purchased)?:.{0,60}$`,
  ],
];
const MATCHERS = PHRASES.map(([cue, phrase]) => [cue, new RegExp(`^(?:${phrase})`, "i")] as const);
const ANY_PHRASE = new RegExp(`^(?:${PHRASES.map(([, phrase]) => phrase).join("|")})`, "i");
/** "By Ann", "— Ann" or "Ann B." */
const BYLINE =
  /^(?:(?:(?:Review(?:ed)?|Posted|Written|Submitted) b|[Bb])y:?(?: \p{Lu}\S*(?: \S+){0,2})?|[—–] ?\p{Lu}\S*(?: \p{Lu}\S*){0,2}|\p{Lu}\p{Ll}+ \p{Lu}\.(?:, \p{Lu}\S*(?: \p{Lu}\S*)?)?|Anonymous)$/u;
const DATE_LINE = /^\W*(?:review(?!s)|posted|written|submitted|published|date|by |on |from )/i;
/** What may stand in lower case beside a date: a few set words, and a user name. */
const BYLINE_WORDS =
  /\b(?:on|at|am|pm|about|over|said|says|wrote|reviewed|verified|buyer|purchaser?|owner|customer)\b|\b[a-z]+[_\d]\w*|^[a-z]+(?= [-–—|·•])/g;
const LETTER = /\p{L}/u;

/** Whether a text gives a date, as against telling of something that happened on one. */
function isDateLine(text: string): boolean {
  const date = dateIn(text);
  if (!date) return false;
  if (DATE_LINE.test(text)) return true;
  const rest = text.replace(date, " ").replace(BYLINE_WORDS, "");
  return !/(?:^|\s)\p{Ll}/u.test(rest) && rest.length <= MAX_FIELD_LENGTH;
}

function buyCue(label: string): number {
  if (ADD_TO_CART.test(label)) return Cue.addToCart;
  return BUY.test(label) ? Cue.buy : 0;
}

function cuesOf(text: string): number {
  const hasDigit = /\d/.test(text);
  if (hasDigit && isBareRating(text)) return Cue.maybeRating;
  if ((hasDigit || text.length === 1) && PRICE.test(text)) return Cue.price;
  if ((hasDigit || /^[★⭐☆]/u.test(text)) && ratingIn(text)) return Cue.rating;
  if (STAR_TEXT.test(text)) return Cue.maybeRating;
  let cues = 0;
  if (ANY_PHRASE.test(text))
    for (const [cue, phrase] of MATCHERS) if (phrase.test(text)) cues |= cue;
  if (/\d\d|ago|day$|[PpLl]ast |il y a|vor |hace /.test(text) && isDateLine(text)) cues |= Cue.date;
  if (cues & Cue.date && /\bverified\b/i.test(text)) cues |= Cue.verified;
  if (cues & Cue.date && /\b[Bb]y \S/.test(text)) cues |= Cue.author;
  if (text.length <= MAX_BUTTON_LENGTH) {
    if (BYLINE.test(text)) cues |= Cue.author;
    else cues |= buyCue(text);
  }
  return cues || (LETTER.test(text) ? 0 : Cue.notice);
}

/** The cues that a box gives by its names and attributes. Its runs take on those of a field. */
function ownCues(outline: Outline, box: Box): number {
  let cues = box.hints & Hint.link ? Cue.link : 0;
  if (box.tag === "img") cues |= Cue.image;
  if (labelledRating(box)) cues |= Cue.rating;
  else if (mayDrawStars(outline, box)) cues |= Cue.maybeRating | Cue.drawn;
  if (box.tag === "input" || (box.tag === "button" && box.length === 0))
    return buyCue(buttonLabel(box.element));
  if (box.length > MAX_FIELD_LENGTH || box.to - box.from > 3) return cues;

  // "Quality:" is the name of an attribute, not of a buyer.
  const isLabel = outline.runs[box.to - 1]?.text.endsWith(":");
  let field = 0;
  if (box.hints & Hint.date) field = Cue.date;
  else if (box.hints & Hint.author && box.length > 0 && !isLabel) field = Cue.author;
  else if (box.hints & Hint.variant && box.length > 0) field = Cue.variant;
  else if (box.hints & Hint.rating) {
    cues |= Cue.rating;
    if (box.to - box.from > 1 && ratingIn(labelOf(outline, box))) field = Cue.rating;
  }
  for (let at = box.from; field && at < box.to; at++) (outline.runs[at] as Run).cues ||= field;
  return cues | field;
}

export const isProse = (run: Run): boolean => run.cues === 0 && !(run.inside & Hint.button);

/** Fills in the `cues` of every run and box. */
export function markCues(outline: Outline): void {
  const known = new Map<string, number>();
  for (const run of outline.runs) {
    if (run.text.length <= MAX_CUE_LENGTH) {
      run.cues = known.get(run.text) ?? cuesOf(run.text);
      known.set(run.text, run.cues);
    }
    if (LEADING_GLYPHS.test(run.text)) run.box.cues |= Cue.rating;
    run.box.cues |= isProse(run) ? Cue.prose : run.cues;
  }
  for (let at = outline.boxes.length - 1; at >= 0; at--) {
    const box = outline.boxes[at] as Box;
    box.cues |= ownCues(outline, box);
    if (box.parent) box.parent.cues |= box.cues;
  }
}
