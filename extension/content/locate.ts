import { proseOf } from "../page/element-text.ts";
import type { Found } from "../page/reading.ts";

const UNSEEN = /[\s\p{Cc}]/gu;
/** Enough of a passage to tell it from others, yet found in a copy that the shop cut short. */
const OPENING_LENGTH = 60;
const MAX_COPIES = 20;

const squeezed = (text: string): string => text.replace(UNSEEN, "");

/** Text in a closed `<details>` has boxes too, so they alone do not tell. */
export function isDisplayed(range: Range | undefined): boolean {
  const holder = range?.startContainer.parentElement;
  if (holder?.checkVisibility({ visibilityProperty: true }) === false) return false;
  return Boolean(range?.getClientRects().length);
}

interface IndexedNode {
  node: Text;
  start: number;
}

/** An element's prose without its white space, which differs between a reading and the page. */
class ProseIndex {
  readonly text: string = "";
  readonly #nodes: IndexedNode[] = [];

  constructor(root: Element) {
    for (const node of proseOf(root)) {
      const text = node ? squeezed(node.data) : "";
      if (node && text) this.#nodes.push({ node, start: this.text.length });
      this.text += text;
    }
  }

  /** Every place where `text` begins. */
  *places(text: string): Generator<number> {
    for (let at = this.text.indexOf(text); at >= 0; at = this.text.indexOf(text, at + 1)) yield at;
  }

  range(at: number, length: number): Range {
    const range = new Range();
    range.setStart(...this.#point(at));
    const [node, offset] = this.#point(at + length - 1);
    range.setEnd(node, offset + 1);
    return range;
  }

  #point(at: number): [Text, number] {
    const { node, start } = this.#nodes.findLast((entry) => entry.start <= at) as IndexedNode;
    let offset = at - start;
    for (const { index } of node.data.matchAll(UNSEEN)) {
      if (index > offset) break;
      offset++;
    }
    return [node, offset];
  }
}

/** Finds passages and their sentences in the page as it is now. */
export class Locator {
  readonly #indexes = new Map<Element, ProseIndex>();

  /** The first displayed copy of part of a passage, or else its first copy. */
  rangeOf(passage: Found, start: number, end: number): Range | undefined {
    const root = passage.element?.isConnected ? passage.element : document.body;
    const index = this.#indexes.get(root) ?? new ProseIndex(root);
    this.#indexes.set(root, index);

    // The colon of "Name: value" is the reader's own, so a spec is marked as its whole row.
    if (passage.kind === "spec" && root === passage.element && index.text) {
      return index.range(0, index.text.length);
    }

    // Looking from the passage's opening keeps a stock sentence in its own review.
    const wanted = squeezed(passage.text.slice(start, end));
    const offset = squeezed(passage.text.slice(0, start)).length;
    const ranges = index
      .places(squeezed(passage.text.slice(0, OPENING_LENGTH)))
      .take(MAX_COPIES)
      .flatMap((opening) => {
        const at = index.text.indexOf(wanted, opening + offset);
        return at >= 0 && at - opening <= passage.text.length
          ? [index.range(at, wanted.length)]
          : [];
      })
      .toArray();
    return ranges.find(isDisplayed) ?? ranges[0];
  }

  /** The element in which a passage begins. */
  elementOf(passage: Found): Element | undefined {
    const range = this.rangeOf(passage, 0, OPENING_LENGTH);
    return range?.startContainer.parentElement ?? undefined;
  }
}
