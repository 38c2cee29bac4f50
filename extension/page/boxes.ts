import { tidy } from "../text/passage.ts";
import { Hint } from "./hints.ts";
import { MAX_CARD_SIZE, MAX_CLIMB, MAX_PASSAGE_LENGTH } from "./limits.ts";
import type { Box, Outline, Run } from "./outline.ts";

export function contains(outer: Box, inner: Box): boolean {
  return outer.index <= inner.index && inner.index < outer.end;
}

export function childrenOf({ boxes }: Outline, box: Box): Box[] {
  const children: Box[] = [];
  for (let child = boxes[box.index + 1]; child?.parent === box; child = boxes[child.end]) {
    children.push(child);
  }
  return children;
}

/** The box and its descendants, as many as a review can have. */
export function boxesIn({ boxes }: Outline, box: Box): Box[] {
  return boxes.slice(box.index, Math.min(box.end, box.index + MAX_CARD_SIZE));
}

export function runsIn({ runs }: Outline, { from, to }: Pick<Box, "from" | "to">): Run[] {
  return runs.slice(from, Math.min(to, from + MAX_CARD_SIZE));
}

/** Faster than a search of the DOM, for a tag that pages have few of. */
export function findTag({ boxes }: Outline, tag: string, selector: string): Element | undefined {
  return boxes.find((box) => box.tag === tag && box.element.matches(selector))?.element;
}

/** The nearest of the box and its close ancestors that passes `test`. */
export function closest(box: Box | undefined, test: (box: Box) => unknown): Box | undefined {
  for (let steps = 0; box && steps <= MAX_CLIMB; steps++, box = box.parent) {
    if (test(box)) return box;
  }
  return undefined;
}

/** Items of one list have the same shape. Later classes and digits often tell position or state. */
export function shapeOf({ tag, className }: Box): string {
  return `${tag} ${/[^\s\d]+/.exec(className)?.[0] ?? ""}`;
}

/** @param keep which of the runs to use; the others leave only their gaps */
export function joinRuns(runs: Run[], keep: (run: Run) => boolean = () => true): string {
  let text = "";
  for (const run of runs) {
    text += run.gap;
    if (!(run.inside & Hint.button) && keep(run)) text += run.text;
    if (text.length > MAX_PASSAGE_LENGTH) break;
  }
  return tidy(text.slice(0, MAX_PASSAGE_LENGTH));
}

export function textOf(outline: Outline, box: Box | undefined): string {
  return box ? joinRuns(runsIn(outline, box)) : "";
}

/** A short box's words on one line, for matching. Style sheets part what the markup does not. */
export function labelOf(outline: Outline, box: Box): string {
  return runsIn(outline, box)
    .map(({ text }) => text)
    .join(" ");
}
