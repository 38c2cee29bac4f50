import { childrenOf, shapeOf } from "./boxes.ts";
import { Cue } from "./cues.ts";
import type { Box, Outline } from "./outline.ts";

/** A box for siblings that have no element of their own around them. */
function spanOf(parts: Box[]): Box[] {
  const [first, last] = [parts[0], parts.at(-1)];
  if (!first || !last) return [];
  const cues = parts.reduce((all, part) => all | part.cues, 0);
  const length = parts.reduce((sum, part) => sum + part.length, 0);
  return [{ ...first, end: last.end, to: last.to, cues, length }];
}

/** Cuts a box's children where their pattern repeats: heading, text, byline, heading, text, byline. */
export function flatCards(outline: Outline, parent: Box): Box[] {
  const children = childrenOf(outline, parent);
  const kinds = children.map((box) => `${shapeOf(box)} ${box.cues & (Cue.rating | Cue.date)}`);
  const marks = children.flatMap(({ cues }, at) => (cues & Cue.date ? [at] : []));
  const [first, second] = marks;
  if (first === undefined || second === undefined || second === first + 1) return [];
  // A review begins as far before its date as the first two have the same parts.
  let lead = 0;
  while (lead < second - first - 1 && kinds[first - lead - 1] === kinds[second - lead - 1]) lead++;
  return marks.flatMap((mark, at) => {
    const next = marks[at + 1] ?? mark + second - first;
    return spanOf(children.slice(mark - lead, next - lead));
  });
}
