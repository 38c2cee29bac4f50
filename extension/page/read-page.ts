import type { Passage } from "../text/passage.ts";
import { withoutBoilerplate } from "./boilerplate.ts";
import { markCues } from "./cues.ts";
import { distinct, keyOf } from "./distinct.ts";
import { MAX_PAGE_LENGTH, MAX_PASSAGES } from "./limits.ts";
import { outlineOf } from "./outline.ts";
import { ownItemsOf } from "./own-items.ts";
import { isProductPage } from "./page-kind.ts";
import { findElements, reviewList } from "./placement.ts";
import { parseAddress, productIdOf } from "./product-id.ts";
import { readAnswers } from "./read-answers.ts";
import { type Card, readCards } from "./read-cards.ts";
import { readListing } from "./read-listing.ts";
import { readSchema } from "./read-schema.ts";
import { readShop } from "./read-shop.ts";
import { readState } from "./read-state.ts";
import type { Page, Reading, Sighting } from "./reading.ts";
import { boxOf, stringOf } from "./schema-item.ts";
import { sectionsOf } from "./sections.ts";
import { Selection } from "./selection.ts";
import { SHOP_RULES } from "./shop-rules.ts";
import { subjectOf } from "./subject.ts";

export interface ReadOptions {
  /** The page's address. The default is the document's own, which it lacks outside a browser. */
  url?: string | URL;
  /** False switches off every shop and widget rule, to show how an unknown shop would fare. */
  useRules?: boolean;
}

const MAX_DESCRIPTION_LINES = 200;
const OPENING_LENGTH = 60;
const KINDS = ["review", "answer", "bullet", "description", "spec"] as const;

/** The reviews in the page, then those in its data that the page does not show to be another's. */
function ownReviews(cards: Card[], data: Sighting[]): Sighting[] {
  const shown = cards.filter(({ isKeptOut }) => !isKeptOut).map(({ review }) => review);
  const keptOut = new Set(
    cards.filter(({ isKeptOut }) => isKeptOut).map(({ review }) => keyOf(review.text)),
  );
  return [
    ...shown,
    ...data.filter(
      ({ text, element }) => element || keptOut.size === 0 || !keptOut.has(keyOf(text)),
    ),
  ];
}

/** The seller's text once: a description in the data repeats the page's own, bullets and all. */
function withoutRestatement(shown: Sighting[], data: Sighting[]): Sighting[] {
  const known = keyOf(
    shown
      .map(({ text }) => text)
      .join("")
      .slice(0, MAX_PAGE_LENGTH),
  );
  return data.flatMap((passage) => {
    if (passage.kind !== "description") return [passage];
    const lines = passage.text
      .split("\n")
      .slice(0, MAX_DESCRIPTION_LINES)
      .filter((line) => !known.includes(keyOf(line).slice(0, OPENING_LENGTH)));
    return [{ ...passage, text: lines.join("\n") }];
  });
}

/** Reads a product page without changing it. Null for any other page. */
export function readPage(document: Document, options: ReadOptions = {}): Reading | null {
  const rules = options.useRules === false ? [] : SHOP_RULES;
  const url = parseAddress(String(options.url ?? document.URL));
  const idPattern = rules.find(({ productId }) => url && productId?.host.test(url.hostname))
    ?.productId?.path;

  const outline = outlineOf(document);
  markCues(outline);
  const selection = new Selection(outline);
  const heading = selection.first(rules.flatMap(({ title }) => title ?? []));
  const subject = subjectOf(document, outline, { url, heading, idPattern });
  const page: Page = { ...outline, subject, sections: sectionsOf(outline, subject.heading) };
  const own = ownItemsOf(page);

  // A rule that finds something is trusted over the general reader, kind by kind.
  const byRule = rules.map((rule) => readShop(page, selection, rule));
  let cards = byRule.flatMap((shop) => shop.cards);
  const allCards = (): Card[] => {
    if (cards.length === 0) cards = readCards(page);
    return cards;
  };
  const hasReviews = (): boolean => allCards().some(({ isKeptOut }) => !isKeptOut);
  if (!heading && !isProductPage(page, own, hasReviews)) return null;

  const ruled = byRule.flatMap(({ others }) => others);
  const ruledKinds = new Set(ruled.map(({ kind }) => kind));
  const ruledTexts = new Set(ruled.map(({ text }) => keyOf(text)));
  const general = [...readAnswers(page), ...readListing(page, MAX_PASSAGES)];
  const shown = [
    ...ruled,
    ...general.filter(({ kind, text }) => !ruledKinds.has(kind) && !ruledTexts.has(keyOf(text))),
  ];
  const data = withoutRestatement(shown, [...readSchema(page, own), ...readState(page)]);
  const found = distinct(
    KINDS.flatMap((kind) => {
      const ofKind = (passage: Sighting): boolean => passage.kind === kind;
      return kind === "review"
        ? ownReviews(allCards(), data.filter(ofKind))
        : [...shown, ...data].filter(ofKind).map(withoutBoilerplate);
    }),
  );
  findElements(page, found);

  const title =
    subject.name ||
    own.products.map((product) => stringOf(product, "name")).find(Boolean) ||
    subject.documentTitle;
  const boxes = allCards()
    .filter(({ isKeptOut }) => !isKeptOut)
    .map(({ box }) => box);
  return {
    title,
    productId: productIdOf(url, title, idPattern),
    found,
    shadowRoots: outline.roots.slice(1) as ShadowRoot[],
    panelPlace:
      byRule.find(({ panelPlace }) => panelPlace)?.panelPlace ??
      reviewList(
        page,
        boxes.length > 0 ? boxes : own.reviews.flatMap((review) => boxOf(review) ?? []),
      ),
  };
}

export function passagesOf(reading: Reading | null): Passage[] {
  return (reading?.found ?? []).map(({ element: _, ...passage }) => passage);
}
