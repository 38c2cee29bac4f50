import type { Passage } from "../text/passage.ts";

/** A passage, with the element that holds it where the reader knows one. */
export interface Found extends Passage {
  element?: Element;
}

/** What one reader made of a product page. */
export interface Reading {
  title: string;
  found: Found[];
  /** The element that the panel should stand before, where the shop's rules name one. */
  panelPlace?: Element;
}

/** The first number in a text such as "4,5 von 5". */
export function firstNumber(text: string): number | undefined {
  const digits = /\d+(?:[.,]\d+)?/.exec(text)?.[0];
  return digits === undefined ? undefined : Number(digits.replace(",", "."));
}
