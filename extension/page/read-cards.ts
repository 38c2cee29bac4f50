import { type Body, bodiesOf } from "./card-body.ts";
import { detailsOf } from "./card-details.ts";
import { findCards } from "./find-cards.ts";
import { isKeptOut } from "./keep-out.ts";
import type { Box } from "./outline.ts";
import type { Page, Sighting } from "./reading.ts";

/** A review as it stands in the page. */
export interface Card {
  box: Box;
  review: Sighting;
  isKeptOut: boolean;
}

export function cardOf(page: Page, box: Box, body: Body): Card {
  return {
    box,
    review: {
      kind: "review",
      text: body.text,
      list: box.parent,
      ...detailsOf(page, box, body.box),
    },
    isKeptOut: isKeptOut(page, box, body.box),
  };
}

/** The general reader, which knows no shop. */
export function readCards(page: Page): Card[] {
  return findCards(page).flatMap((boxes) =>
    bodiesOf(page, boxes).flatMap((body, at) =>
      body?.text ? [cardOf(page, boxes[at] as Box, body)] : [],
    ),
  );
}
