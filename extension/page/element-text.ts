import { tidy } from "../text/passage.ts";

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
/** Never prose. Form fields are here because they may hold what the user typed. */
const NOT_PROSE = new Set(
  "script style noscript template svg video iframe button select textarea".split(" "),
);
const BREAKS_LINE = new Set(
  "br p div li ul ol dt dd tr td h1 h2 h3 h4 h5 h6 blockquote section article hr".split(" "),
);

/**
 * The prose under `root` in reading order: text nodes, and null for a line break. It does not
 * recurse, as a page may nest deeper than the stack, and needs no layout, so hidden text counts.
 */
export function* proseOf(root: Element, skip?: string): Generator<Text | null> {
  const waiting: (Node | null)[] = [root];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (node === null || node.nodeType === TEXT_NODE) yield node as Text | null;
    if (node?.nodeType !== ELEMENT_NODE) continue;
    const element = node as Element;
    if (NOT_PROSE.has(element.localName) || element.hasAttribute("contenteditable")) continue;
    if (skip && element.matches(skip)) continue;
    if (BREAKS_LINE.has(element.localName)) {
      yield null;
      waiting.push(null);
    }
    for (let child = element.lastChild; child; child = child.previousSibling) waiting.push(child);
  }
}

/** @param skip a selector for parts to leave out */
export function elementText(root: Element | null | undefined, skip?: string): string {
  if (!root) return "";
  const parts = Array.from(proseOf(root, skip), (node) => node?.data.replace(/\s+/g, " ") ?? "\n");
  return tidy(parts.join(""));
}
