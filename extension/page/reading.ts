import type { Passage } from "../text/passage.ts";
import type { Outline } from "./outline.ts";
import type { Sections } from "./sections.ts";
import type { Subject } from "./subject.ts";

/** A passage, with the element that holds it where its text stands in the page. */
export interface Found extends Passage {
  element?: Element;
}

/** What was made of a product page. */
export interface Reading {
  title: string;
  /** The product's id within its shop, the same on its variants' and its reviews' pages. */
  productId: string;
  found: Found[];
  /** The element that the panel should stand before, where the list of reviews is known. */
  panelPlace?: Element;
  /** The open ones, in which a change is not seen by whoever watches the document. */
  shadowRoots: ShadowRoot[];
}

/** A passage as one reader saw it, with what helps to tell a second copy from a second buyer. */
export interface Sighting extends Found {
  /** Stands for the list that it was seen in. */
  list?: unknown;
  author?: string;
  /** The other words of its card, which hold the buyer's name even where nothing marks it. */
  surroundings?: string;
}

/** All that the readers know of a page. */
export interface Page extends Outline {
  subject: Subject;
  sections: Sections;
}
