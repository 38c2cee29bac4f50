import { proseOf } from "../page/element-text.ts";
import type { Found } from "../page/reading.ts";

const UNSEEN = /[\s\p{Cc}]/gu;
/** Enough of a passage to tell it from others, yet found in a copy that the shop cut short. */
const OPENING_LENGTH = 60;

const squeezed = (text: string): string => text.replace(UNSEEN, "");

/** An element's prose without its white space, which differs between a reading and the page. */
class ProseIndex {
  readonly text: string = "";
  readonly #nodes: { node: Text; start: number }[] = [];

  constructor(root: Element) {
    for (const node of proseOf(root)) {
      const text = node ? squeezed(node.data) : "";
      if (node && text) this.#nodes.push({ node, start: this.text.length });
      this.text += text;
    }
  }

  /** Every place where `text` stands, from `from` on. */
  *places(text: string, from: number = 0): Generator<{ at: number; range: Range }> {
    for (let at = this.text.indexOf(text, from); at >= 0; at = this.text.indexOf(text, at + 1)) {
      const range = new Range();
      range.setStart(...this.#point(at));
      const [node, offset] = this.#point(at + text.length - 1);
      range.setEnd(node, offset + 1);
      yield { at, range };
    }
  }

  #point(at: number): [Text, number] {
    const { node, start } = this.#nodes.findLast((entry) => entry.start <= at) as {
      node: Text;
      start: number;
    };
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

    // Looking from the passage's opening keeps a stock sentence in its own review.
    const wanted = squeezed(passage.text.slice(start, end));
    const offset = squeezed(passage.text.slice(0, start)).length;
    const ranges: Range[] = [];
    for (const { at } of index.places(squeezed(passage.text.slice(0, OPENING_LENGTH)))) {
      const [place] = index.places(wanted, at + offset);
      if (place && place.at - at <= passage.text.length) ranges.push(place.range);
    }
    return ranges.find((range) => range.getClientRects().length > 0) ?? ranges[0];
  }

  /** The element in which a passage begins. */
  elementOf(passage: Found): Element | undefined {
    const range = this.rangeOf(passage, 0, OPENING_LENGTH);
    return range?.startContainer.parentElement ?? undefined;
  }
}
