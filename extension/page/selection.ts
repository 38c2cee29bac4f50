import { MAX_PASSAGES } from "./limits.ts";
import type { Box, Outline } from "./outline.ts";

/** Finds boxes by CSS selector, in the document and its shadow roots. */
export class Selection {
  readonly #outline: Outline;
  /** All class names. Most rules fail on these alone, which spares a search of the page. */
  readonly #classNames: string;
  #boxes: Map<Element, Box> | undefined;

  constructor(outline: Outline) {
    this.#outline = outline;
    const names = new Set<string>();
    for (const { className } of outline.boxes) names.add(className);
    this.#classNames = [...names].join(" ");
  }

  all(selector: string | undefined): Box[] {
    if (!selector) return [];
    const needed = /[,(]/.test(selector) ? undefined : /\.([\w-]+)/.exec(selector)?.[1];
    if (needed && !this.#classNames.includes(needed)) return [];
    return this.#outline.roots
      .flatMap((root) => Array.from(root.querySelectorAll(selector)))
      .slice(0, MAX_PASSAGES)
      .flatMap((element) => this.#boxOf(element) ?? []);
  }

  /** The match of the first selector that has one. */
  first(selectors: string[] = [], within?: Box): Box | undefined {
    for (const selector of selectors) {
      const element = within?.element.querySelector(selector);
      const box = within ? element && this.#boxOf(element) : this.all(selector)[0];
      if (box) return box;
    }
    return undefined;
  }

  #boxOf(element: Element): Box | undefined {
    if (!this.#boxes) {
      this.#boxes = new Map();
      for (const box of this.#outline.boxes) this.#boxes.set(box.element, box);
    }
    return this.#boxes.get(element);
  }
}
