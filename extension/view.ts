import type { Suggested } from "./engine/job.ts";
import type { Evidence } from "./suggest/suggestion.ts";
import type { Passage } from "./text/passage.ts";

/** Where a quotation stands among a view's passages. */
export type Quote = Pick<Evidence, "passage" | "start" | "end" | "text">;

export interface SeenPassage extends Passage {
  /** False for one that was seen earlier, on another of the product's pages. */
  isHere: boolean;
}

export interface Product {
  id: string;
  title: string;
}

/** A product's questions. A passage with no text is a free place in the list. */
export interface Result extends Suggested {
  state: "ready" | "empty";
  product: Product;
  passages: SeenPassage[];
}

/** All that the panel shows of a page. The page has a panel only while loading, in error or with a result. */
export type View =
  | { state: "no-product" | "off" | "other-language" | "loading" }
  | { state: "error"; message: string }
  | Result;

/** The shop's own look, for the panel to wear. */
export interface Theme {
  background: string;
  isDark: boolean;
  fontFamily: string;
}

export interface PageState {
  view: View;
  host: string;
  isCollapsed: boolean;
  isPrivate: boolean;
  theme?: Theme;
}
