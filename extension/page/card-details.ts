import { boxesIn, closest, contains, labelOf } from "./boxes.ts";
import { buyersRuns } from "./card-body.ts";
import { Cue } from "./cues.ts";
import { dateIn } from "./dates.ts";
import type { Box, Outline, Run } from "./outline.ts";
import { ratingOf } from "./rating.ts";
import type { Sighting } from "./reading.ts";

const MAX_VARIANT_LENGTH = 100;
const MAX_SURROUNDINGS_LENGTH = 200;

function dateOf(outline: Outline, card: Box, runs: Run[]): string | undefined {
  for (const { cues, text } of runs) {
    const date = cues & Cue.date ? dateIn(text) : undefined;
    if (date) return date;
  }
  // Some widgets write the date into an attribute, for a style sheet or a script to show.
  for (const { cues, element } of boxesIn(outline, card)) {
    const stamp =
      cues & Cue.date && (element.getAttribute("datetime") ?? element.getAttribute("data-content"));
    if (stamp) return dateIn(stamp);
  }
  return undefined;
}

function variantOf(outline: Outline, runs: Run[]): string | undefined {
  const parts = runs
    .filter(({ cues }) => cues & Cue.variant)
    .map(({ text, box }) => {
      if (!text.endsWith(":")) return text;
      const pair = closest(box, (outer) => outer.to - outer.from > 1);
      return pair && pair.to - pair.from === 2 ? labelOf(outline, pair) : "";
    });
  return [...new Set(parts)].filter(Boolean).join(", ").slice(0, MAX_VARIANT_LENGTH) || undefined;
}

/** What a card says about its review, apart from the words in `body`. */
export function detailsOf(outline: Outline, card: Box, body: Box): Omit<Sighting, "kind" | "text"> {
  const runs = buyersRuns(outline, card).filter((run) => body === card || !contains(body, run.box));
  const names = runs
    .filter(({ cues }) => cues === Cue.author)
    .map(({ text }) => text.replace(/^(?:\w+ )?by\b:?|^[—–]/i, "").trim());
  const surroundings = body === card ? "" : runs.map(({ text }) => text).join(" ");
  return {
    element: body.element,
    rating: ratingOf(outline, card),
    date: dateOf(outline, card, runs),
    variant: variantOf(outline, runs),
    author: names.find((name) => name.length > 1),
    surroundings: surroundings.slice(0, MAX_SURROUNDINGS_LENGTH),
  };
}
