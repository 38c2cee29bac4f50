import { boxesIn } from "./boxes.ts";
import { MAX_PASSAGES } from "./limits.ts";
import type { Box, Outline } from "./outline.ts";

/** The class or id that a selector begins with, after any tag. */
const LEADING_NAME = /^\w*([.#])([\w-]+)/;

/** Finds boxes by CSS selector, in the document and its shadow roots. */
export class Selection {
  readonly #outline: Outline;
  readonly #classNames: string;

  constructor(outline: Outline) {
    this.#outline = outline;
    const names = new Set<string>();
    for (const { className } of outline.boxes) names.add(className);
    this.#classNames = [...names].join(" ");
  }

  all(selector: string | undefined): Box[] {
    const possible = selector
      ?.split(", ")
      .filter((part) => this.#mayMatch(part))
      .join();
    if (!possible) return [];
    const { roots, boxes } = this.#outline;
    const matches = new Set(roots.flatMap((root) => Array.from(root.querySelectorAll(possible))));
    if (matches.size === 0) return [];
    return boxes.filter(({ element }) => matches.has(element)).slice(0, MAX_PASSAGES);
  }

  /** The match of the first selector that has one. */
  first(selectors: string[] = [], within?: Box): Box | undefined {
    for (const selector of selectors) {
      const box = within ? this.#firstWithin(within, selector) : this.all(selector)[0];
      if (box) return box;
    }
    return undefined;
  }

  #firstWithin(outer: Box, selector: string): Box | undefined {
    const match = outer.element.querySelector(selector);
    return match
      ? boxesIn(this.#outline, outer).find(({ element }) => element === match)
      : undefined;
  }

  /** Most rules fail on their first class or id, which spares a search of the whole page. */
  #mayMatch(selector: string): boolean {
    const [, mark, name] = LEADING_NAME.exec(selector) ?? [];
    if (!name) return true;
    if (mark === ".") return this.#classNames.includes(name);
    return this.#outline.roots.some((root) => root.getElementById(name));
  }
}
