import { groupBy } from "../text/group-by.ts";
import { childrenOf, closest, contains, labelOf, shapeOf } from "./boxes.ts";
import { countedCards } from "./counted-cards.ts";
import { Cue } from "./cues.ts";
import { flatCards } from "./flat-cards.ts";
import { Hint } from "./hints.ts";
import { MAX_CARD_SIZE, MAX_PASSAGES } from "./limits.ts";
import type { Box } from "./outline.ts";
import { isBareRating } from "./rating.ts";
import type { Page } from "./reading.ts";

const SIGNED = Cue.date | Cue.author | Cue.verified;
const PERSONAL = Cue.author | Cue.verified | Cue.helpful;
const STARS = Cue.rating | Cue.drawn;
const ANY_RATING = Cue.rating | Cue.maybeRating;
const NEVER_IN_A_REVIEW = Cue.addToCart | Cue.total;

const MIN_ONE_SIGN_LENGTH = 40;
const MIN_UNSIGNED_LENGTH = 90;

const countOf = (cues: number): number => (cues ? 1 + countOf(cues & (cues - 1)) : 0);

function mayBeCard(page: Page, box: Box): boolean {
  const { cues } = box;
  if (!(cues & Cue.prose) || cues & NEVER_IN_A_REVIEW || box.end - box.index > MAX_CARD_SIZE)
    return false;
  if (page.subject.heading && contains(box, page.subject.heading)) return false;
  // A product's tile has stars and words too.
  const isPost = cues & Cue.date && (cues & (Cue.verified | Cue.helpful) || !(cues & Cue.link));
  if (cues & Cue.price && !isPost) return false;
  return !(cues & (Cue.answer | Cue.question)) || (cues & Cue.rating) !== 0;
}

/** Some widgets name only the review's text, and have no title. */
function hasReviewPart(page: Page, box: Box): boolean {
  return childrenOf(page, box).some(({ hints, cues }) => hints & Hint.review && cues & Cue.prose);
}

/** In a section of reviews two signs will do, or one and a sentence. Elsewhere it takes more. */
function looksLikeReview(page: Page, box: Box): boolean {
  const { cues } = box;
  if (!(cues & (ANY_RATING | SIGNED)) || !mayBeCard(page, box)) return false;
  const section = page.sections[box.from] ?? 0;
  const signs = countOf(cues & (SIGNED | Cue.helpful));
  if (!(cues & Cue.rating) && section & Hint.question) return false;
  // A table of specs has the average rating in one row and a date in another.
  if (section & (Hint.specs | Hint.description) && !(section & Hint.review) && !(cues & PERSONAL))
    return false;
  if (section & Hint.review || (cues & Cue.rating && cues & SIGNED && hasReviewPart(page, box))) {
    const isNamed = cues & Cue.date && box.hints & Hint.review;
    if (isNamed || signs + (cues & ANY_RATING ? 1 : 0) >= 2) return true;
    // A digit alone may number a step.
    const isNumbered = !(cues & Cue.rating) && isBareRating(page.runs[box.from]?.text ?? "");
    return box.length > MIN_ONE_SIGN_LENGTH && !(cues & Cue.link) && !isNumbered;
  }
  // Stars and a name alone are how a testimonial looks.
  if (cues & STARS) return (cues & (Cue.date | Cue.verified | Cue.helpful)) !== 0;
  return cues & Cue.verified ? signs >= 2 : (cues & Cue.maybeRating) !== 0 && signs >= 2;
}

/** The cards found so far inside one box. */
interface Tally {
  count: number;
  length: number;
}

/** Sibling boxes of one shape that each look like a review. Works from the leaves up. */
function repeatedCards(page: Page): Box[][] {
  const tallies = new Map<Box, Tally>();
  const lists: Box[][] = [];
  // A review's twin headers or its replies repeat too, but they lack its rating or its length.
  const holdsList = (box: Box): boolean => {
    const { count = 0, length = 0 } = tallies.get(box) ?? {};
    return count > 2 || length > 0.6 * box.length;
  };
  for (const parent of page.boxes.toReversed()) {
    if (!(parent.cues & (ANY_RATING | SIGNED)) || !(parent.cues & Cue.prose)) continue;
    const children = childrenOf(page, parent);
    const alike = children.filter((box) => !holdsList(box) && looksLikeReview(page, box));
    for (const cards of alike.length > 1 ? groupBy(alike, shapeOf).values() : []) {
      if (!areRepeats(page, cards)) continue;
      lists.push(cards);
      for (const card of cards) tallies.set(card, { count: 1, length: card.length });
    }
    const tally = { count: 0, length: 0 };
    for (const child of children) {
      // However many replies a rated review has, they do not make it a list.
      if (parent.cues & STARS && !(child.cues & ANY_RATING)) continue;
      tally.count += tallies.get(child)?.count ?? 0;
      tally.length += tallies.get(child)?.length ?? 0;
    }
    if (tally.count > 0) tallies.set(parent, tally);
  }
  return lists;
}

/** The rows of one review may share a shape, but each has other cues. Reviews have the same. */
function areRepeats(page: Page, cards: Box[]): boolean {
  const [first, second, third] = cards;
  if (!first || !second) return false;
  // One header for wide screens and one for narrow.
  if (!third && first.length === second.length && labelOf(page, first) === labelOf(page, second))
    return false;
  // Filters and histograms repeat stars too, with a few words and nobody's name.
  if (!cards.some(({ cues, length }) => cues & SIGNED || length > MIN_UNSIGNED_LENGTH))
    return false;
  const kinds = cards.map(({ cues }) => cues & (Cue.rating | Cue.date | Cue.verified));
  return (
    cards.length > 3 ||
    kinds.reduce((one, other) => one & other) !== 0 ||
    kinds.every((kind) => !kind)
  );
}

/** Reviews whose parts are siblings, such as a table's rows, with no element around each. */
function flatLists(page: Page): Box[][] {
  return page.boxes
    .filter(
      ({ cues, to }) =>
        cues & Cue.date && (cues & Cue.rating || (page.sections[to - 1] ?? 0) & Hint.review),
    )
    .map((parent) => flatCards(page, parent).filter((box) => looksLikeReview(page, box)))
    .filter((cards) => areRepeats(page, cards));
}

/** The whole of a review that has no neighbour, grown from its rated and signed part. */
function loneCards(page: Page, isTaken: (box: Box) => boolean): Box[] {
  // A buy box has stars and a date of delivery too, but no buyer.
  const isInPlace = ({ from, cues }: Box): boolean =>
    ((page.sections[from] ?? 0) & Hint.review) !== 0 ||
    [STARS, Cue.date, PERSONAL].every((cue) => cues & cue);
  const isCore = (box: Box): boolean =>
    (box.cues & ANY_RATING) !== 0 &&
    (box.cues & (Cue.date | Cue.verified) || (box.cues & Cue.rating && box.cues & Cue.author)) !==
      0 &&
    isInPlace(box) &&
    looksLikeReview(page, box) &&
    !isTaken(box);
  const cores = page.boxes.filter(isCore);
  const smallest = cores.filter(
    (box, at) => !contains(box, cores[at + 1] ?? (page.boxes[0] as Box)),
  );
  return smallest.map((core, at) => {
    const others = [smallest[at - 1], smallest[at + 1]].filter((other) => other !== undefined);
    const canGrow = ({ parent }: Box): boolean =>
      parent !== undefined &&
      isCore(parent) &&
      !others.some((other) => contains(parent, other)) &&
      !/reviews\b/i.test(page.runs[parent.from]?.text.slice(0, 40) ?? "");
    return closest(core, (box) => !canGrow(box) || /^(?:li|article)$/.test(box.tag)) ?? core;
  });
}

/** Adds to each list the cards of its kind that stand alone, as in the last row of a grid. */
function adoptStrays(page: Page, lists: Box[][], isTaken: (box: Box) => boolean): void {
  const kindOf = (box: Box): string => `${shapeOf(box)} in ${box.parent && shapeOf(box.parent)}`;
  const listOfKind = new Map(lists.map((cards) => [kindOf(cards[0] as Box), cards]));
  const listOfParent = new Map(lists.map((cards) => [cards[0]?.parent, cards]));
  // Among its like, a rating and a few words are enough.
  const isShortSibling = (box: Box): boolean =>
    (box.cues & STARS) !== 0 &&
    listOfParent.get(box.parent)?.[0]?.className === box.className &&
    mayBeCard(page, box);
  for (let at = 0; at < page.boxes.length && lists.length > 0; at++) {
    const box = page.boxes[at] as Box;
    if (!(isShortSibling(box) || looksLikeReview(page, box)) || isTaken(box)) continue;
    // A featured review may have a shape of its own.
    const isComplete = box.cues & Cue.rating && box.cues & (Cue.date | Cue.verified);
    const list =
      listOfKind.get(kindOf(box)) ?? (isComplete ? listOfParent.get(box.parent) : undefined);
    list?.push(box);
    if (list) at = box.end - 1;
  }
  for (const cards of lists) cards.sort((one, other) => one.index - other.index);
}

/** Finds reviews by their structure alone. Returns lists of cards, in the page's order. */
export function findCards(page: Page): Box[][] {
  const covered = new Uint8Array(page.boxes.length);
  const lists: Box[][] = [];
  // Outer lists come first, and take in any that lie inside their cards.
  const repeated = repeatedCards(page).reverse();
  for (const list of repeated.length > 0 ? repeated : flatLists(page)) {
    const cards = list.filter((card) => !covered[card.index]);
    for (const card of cards) covered.fill(1, card.index, card.end);
    if (cards.length > 0) lists.push(cards);
  }
  const isTaken = (box: Box): boolean => covered.subarray(box.index, box.end).includes(1);
  adoptStrays(page, lists, isTaken);
  const lone = lists.length > 0 ? [] : loneCards(page, isTaken);
  if (lists.length + lone.length === 0) {
    const hasSign = (box: Box): boolean =>
      (box.cues & (Cue.rating | SIGNED)) !== 0 && mayBeCard(page, box);
    lone.push(...countedCards(page, hasSign));
  }

  // Beside rated reviews, signed and dated text with no rating is comments or answers.
  const isRated = (cards: Box[]): boolean => cards.some(({ cues }) => cues & ANY_RATING);
  const reviews = lists.some(isRated) ? lists.filter(isRated) : lists;

  reviews.sort(([one], [other]) => (one as Box).index - (other as Box).index);

  let room = MAX_PASSAGES;
  return [...reviews, ...groupBy(lone, shapeOf).values()].flatMap((cards) => {
    const kept = cards.slice(0, room);
    room -= kept.length;
    return kept.length > 0 ? [kept] : [];
  });
}
