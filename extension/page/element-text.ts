const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
/** Form fields are here because they may hold what the user typed. */
const SEALED = new Set(
  "script style noscript template svg video audio iframe title select textarea".split(" "),
);
const BREAKS_LINE = new Set(
  `br p div li ul ol dl dt dd tr td th h1 h2 h3 h4 h5 h6 blockquote section article header footer
   aside details summary figcaption pre hr`.split(/\s+/),
);

export const isElement = (node: Node): node is Element => node.nodeType === ELEMENT_NODE;
export const isText = (node: Node): node is Text => node.nodeType === TEXT_NODE;
export const breaksLine = (tag: string): boolean => BREAKS_LINE.has(tag);

/** Whether nothing inside the element may be read. */
export function isSealed(
  element: Element,
  tag: string = element.localName,
  mayBeEditable = true,
): boolean {
  // Outside a browser, a declarative shadow root stays a template.
  if (tag === "template") return element.getAttribute("shadowrootmode") !== "open";
  return (
    SEALED.has(tag) ||
    (mayBeEditable && (element.getAttribute("contenteditable") ?? "false") !== "false")
  );
}

/**
 * The prose under `root` in reading order: text nodes, and null for a line break. An open shadow
 * root comes before its host's children. It does not recurse, as a page may nest deeper than the
 * stack, and needs no layout, so hidden text counts.
 */
export function* proseOf(root: Element): Generator<Text | null> {
  const waiting: (Node | null)[] = [root];
  for (let node = waiting.pop(); node !== undefined; node = waiting.pop()) {
    if (node === null || isText(node)) yield node;
    if (node === null || !isElement(node)) continue;
    if (node.localName === "button" || isSealed(node)) continue;
    if (breaksLine(node.localName)) {
      yield null;
      waiting.push(null);
    }
    for (const parent of [node, node.shadowRoot]) {
      for (let child = parent?.lastChild; child; child = child.previousSibling) waiting.push(child);
    }
  }
}
